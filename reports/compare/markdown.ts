import { gameName } from "../../model/versions.ts";
import { code, list, markdownDocument, table, text } from "../markdown-syntax.ts";
import { type Comparison, describeMove, describeScore, describeShift, SHIFT_KEY } from "./comparison.ts";

const LISTED = 200;

export function markdownComparison({ engines, warnings, games, pairs }: Comparison): string {
  const labels = engines.map(({ label }) => label);
  return markdownDocument([
    "## Runs compared",
    list(engines, LISTED, ({ label, verdict }) => `${code(label)}: **${verdict.headline}**, ${text(verdict.detail)}`),
    ...warnings.map((warning) => `> ⚠️ ${text(warning)}`),
    ...games.map((game) =>
      table(
        [`${gameName(game)}, passed`, ...labels],
        game.rows.map(({ area, scores }) => [
          area,
          ...scores.map((score) => `${describeScore(score)} ${describeShift(score)}`.trim()),
        ]),
      ),
    ),
    SHIFT_KEY,
    ...pairs.flatMap(({ heading, groups }) => [
      `### ${text(heading)}`,
      ...groups.flatMap(({ title, moves }) => [
        `#### ${title} (${moves.length})`,
        list(moves, LISTED, (move) => `${code(move.id)}: ${describeMove(move)}`),
      ]),
    ]),
  ]);
}
