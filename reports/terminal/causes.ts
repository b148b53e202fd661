import type { CaseResult, Cause, Example, Results } from "../../model/results.ts";
import { printable } from "../../model/text.ts";
import { describeGain, describeShare, LEADING_CAUSES, simplestLines } from "../causes.ts";
import { failurePicture } from "../failures.ts";
import { narrationOf } from "../narration.ts";
import { sentenceLine } from "../sentences.ts";
import { passageLines } from "./explanation.ts";
import { failureText } from "./failure.ts";
import { type Colours, indent } from "./style.ts";

const WIDEST = 110;
const MOST_SENTENCES = 7;
const PASSAGE_LINES = 6;

/** A line for each of the first few causes. */
export function rankingLines(results: Results, colours: Colours): string[] {
  const leading = results.causes?.slice(0, LEADING_CAUSES) ?? [];
  if (leading.length === 0) return [];
  const widest = (cell: (cause: Cause) => string): number => Math.max(...leading.map((cause) => cell(cause).length));
  const gainOf = ({ gain }: Cause): string => `+${gain}`;
  const rows = leading.map((cause, index) => {
    const gain = colours.green(gainOf(cause).padStart(widest(gainOf)));
    const clause = colours.bold(printable(cause.clause).padEnd(widest((one) => one.clause)));
    return `${index + 1}. ${gain}  ${clause}  ${printable(cause.summary)}`;
  });
  const heading = `${colours.bold("Mend first")}: ${describeShare(results, leading)} (+N: about N would pass)`;
  return [heading, ...rows];
}

export function causeLines(
  cause: Cause,
  rank: number,
  cases: readonly CaseResult[],
  rerun: string | undefined,
  colours: Colours,
): string[] {
  const { suite, clause, summary, statement, passage, example } = cause;
  const spec = passageLines(passage, colours);
  const rest = spec.length > PASSAGE_LINES + 1 ? [colours.dim(printable(`… ruleproof explain ${clause}`))] : [];
  return [
    `${colours.bold(printable(`${rank}. ${clause}`))}: ${describeGain(cause)}`,
    ...indent([
      ...(example ? exampleLines(suite, example) : []),
      printable(summary),
      colours.italic(printable(`The rule: ${statement}`)),
      ...simplestLines(cases).map(printable),
      ...spec.slice(0, PASSAGE_LINES + 1),
      ...rest,
      ...(rerun ? [colours.dim(`rerun the example: ${printable(rerun)}`)] : []),
    ]),
  ];
}

export function exampleLines(suite: string, { failure }: Example): string[] {
  const picture = failurePicture(suite, failure);
  if (picture.length === 0 || !failure.playback) return failureText(suite, failure);
  const undrawn = failure.differences.filter(({ path }) => !path.startsWith("objects"));
  return [
    ...sideBySide(picture),
    ...undrawn.map(({ path, expected, actual }) => `${path}: expected ${expected}, actual ${actual}`),
    ...narrationOf(suite, failure.playback, MOST_SENTENCES).map((sentence) => `expected: ${sentenceLine(sentence)}`),
  ].map(printable);
}

/** A picture is a row of headings, each with indented lines below it. */
function sideBySide(picture: readonly string[]): string[] {
  const panels: string[][] = [];
  for (const line of picture) {
    if (line.startsWith(" ")) panels.at(-1)?.push(line.slice(2));
    else panels.push([line]);
  }
  const widths = panels.map((panel) => Math.max(...panel.map(({ length }) => length)));
  const rows = Array.from({ length: Math.max(...panels.map(({ length }) => length)) }, (_, y) =>
    panels
      .map((panel, x) => (panel[y] ?? "").padEnd(widths[x] ?? 0))
      .join("  │  ")
      .trimEnd(),
  );
  return rows.every(({ length }) => length <= WIDEST) ? rows : [...picture];
}
