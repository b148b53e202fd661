import { printable } from "../../model/text.ts";
import { gameName } from "../../model/versions.ts";
import { coloursFor, columns, indent } from "../terminal/style.ts";
import {
  type Comparison,
  describeMove,
  describeScore,
  describeShift,
  type MoveGroup,
  SHIFT_KEY,
} from "./comparison.ts";

const LISTED = 40;

/** Engines go by number in the matrix, as their names would make it too wide. */
export function terminalComparison(comparison: Comparison, options: { colour: boolean; verbose: boolean }): string {
  const { engines, warnings, games, pairs } = comparison;
  const colours = coloursFor(options.colour);
  const key = engines.map(({ label, verdict: { exitCode, headline, detail } }, index) => {
    const paint = [colours.green, colours.red, colours.yellow][exitCode] ?? String;
    return `[${index + 1}] ${colours.bold(label)}: ${paint(headline)}, ${printable(detail)}`;
  });
  const matrices = games.map((game) => {
    const [heading = "", ...lines] = columns([
      [`${gameName(game)}, passed`, ...engines.flatMap((_, index) => [`[${index + 1}]`, ""])],
      ...game.rows.map(({ area, scores }) => [
        `  ${printable(area)}`,
        ...scores.flatMap((score) => [describeScore(score), describeShift(score)]),
      ]),
    ]);
    return [colours.bold(heading), ...lines];
  });
  const list = ({ title, moves: all }: MoveGroup): string[] => {
    const shown = options.verbose ? all : all.slice(0, LISTED);
    const more = all.length > shown.length ? [`and ${all.length - shown.length} more (--verbose lists them)`] : [];
    const lines = shown.map((move) => `${printable(move.id)}: ${describeMove(move)}`);
    return [colours.bold(`${title} (${all.length})`), ...indent([...lines, ...more])];
  };
  const lists = pairs.map(({ heading, groups }) => [colours.bold(heading), ...indent(groups.flatMap(list))]);
  const blocks = [[...key, ...warnings.map((warning) => colours.yellow(warning))], ...matrices, [SHIFT_KEY], ...lists];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
