import type { Source } from "../../model/case.ts";
import { type CaseResult, type Cause, isFailing, type Results } from "../../model/results.ts";
import { clip, plural, printable } from "../../model/text.ts";
import { casesAgainst, isDeclined, verdictOf } from "../../model/verdict.ts";
import { changeGroups, describeChange } from "../changes.ts";
import { type FailureGroup, failureGroups, placeOfFailure, shownInFull } from "../failures.ts";
import { engineLabel, narrowings } from "../run-facts.ts";
import { describeSkip } from "../skips.ts";
import { causeLines, rankingLines } from "./causes.ts";
import { failureText } from "./failure.ts";
import { type Colours, coloursFor, indent, paintHeadline } from "./style.ts";
import { coverageBlocks, totalsLines } from "./summary.ts";

export interface TerminalOptions {
  colour: boolean;
  /** Show every failure in full, and list the skips. */
  verbose: boolean;
  /** The command that runs one case again. */
  rerun(result: CaseResult): string;
  /** The command that runs its example, if that has been saved. */
  rerunExample?(cause: Cause): string | undefined;
  /** The path at which the reader finds a case's file. */
  locate(source: Source): string;
}

const SHOWN_IN_FULL = 10;
const NAMED_IN_A_GROUP = 3;
const LISTED = 40;

/** What to mend first, then the failures, totals and coverage, and the verdict last, where the eye lands. */
export function terminalReport(results: Results, options: TerminalOptions): string {
  const colours = coloursFor(options.colour);
  const blocks = [
    rankingLines(results, colours),
    ...failureBlocks(results, options, colours),
    ...asideBlocks(results, options, colours),
    ...changeBlocks(results, options, colours),
    totalsLines(results, colours),
    ...coverageBlocks(results, colours),
    [...narrowingLines(results), verdictLine(results, colours)],
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function failureBlocks(results: Results, options: TerminalOptions, colours: Colours): string[][] {
  const groups = failureGroups(results, options.verbose ? results.cases : casesAgainst(results));
  const shown = shownInFull(groups, options.verbose ? Number.POSITIVE_INFINITY : SHOWN_IN_FULL);
  const detailed = groups.filter(({ cases }) => cases.some((result) => shown.has(result)));
  const blocks = detailed.flatMap((group) => {
    const [full, others] = [group.cases.filter((one) => shown.has(one)), group.cases.filter((one) => !shown.has(one))];
    const ids = others.slice(0, NAMED_IN_A_GROUP).map(({ id }) => id);
    const more = `and ${others.length} more${others.length > ids.length ? ", such as" : ":"} ${ids.join(", ")}`;
    return [
      headLines(group, results, options, colours),
      ...full.map((result) => indent(caseLines(result, options, colours))),
      others.length > 0 ? indent([printable(more)]) : [],
    ];
  });
  const rest = groups
    .filter((group) => !detailed.includes(group))
    .map(({ heading, cause, cases }) =>
      `${heading}: ${plural(cases.length, "failure")}. ${cause?.summary ?? ""}`.trim(),
    );
  const hidden = groups.flatMap(({ cases }) => cases).length - shown.size;
  return [
    ...blocks,
    listing("Other failures", rest, options, colours),
    hidden > 0 ? [`--verbose shows ${plural(hidden, "more failure")} in full.`] : [],
  ];
}

function headLines(
  group: FailureGroup,
  { causes = [] }: Results,
  options: TerminalOptions,
  colours: Colours,
): string[] {
  const { heading, clause, cause } = group;
  if (cause) return causeLines(cause, causes.indexOf(cause) + 1, group.cases, options.rerunExample?.(cause), colours);
  return [colours.bold(printable(heading)), ...(clause ? [colours.italic(printable(clause.statement))] : [])];
}

function caseLines(result: CaseResult, options: TerminalOptions, colours: Colours): string[] {
  const { id, suite, status, title, advisory, source, failure } = result;
  const place = placeOfFailure(result, options.locate(source));
  return [
    `${colours.red(colours.bold(status.toUpperCase()))} ${printable(id)}${advisory ? " (advisory)" : ""}`,
    ...indent([
      ...(title ? [printable(title)] : []),
      colours.cyan(printable(place)),
      ...(failure ? failureText(suite, failure) : []),
      colours.dim(`rerun: ${printable(options.rerun(result))}`),
    ]),
  ];
}

function asideBlocks({ cases }: Results, options: TerminalOptions, colours: Colours): string[][] {
  const advisory = cases.filter((result) => result.advisory && isFailing(result.status)).map(({ id }) => id);
  const skips = cases.filter((result) => result.skip && (options.verbose || isDeclined(result)));
  return [
    listing(
      "Advisory cases that differ (the original varies here, so they are not judged)",
      advisory,
      options,
      colours,
    ),
    listing(
      "Skipped",
      skips.map((result) => `${result.id}: ${describeSkip(result)}`),
      options,
      colours,
    ),
  ];
}

function changeBlocks({ baseline }: Results, options: TerminalOptions, colours: Colours): string[][] {
  return changeGroups(baseline?.changes ?? []).map(({ title, advice, changes }) => {
    const items = changes.map(describeChange);
    return [...listing(`${title} (${changes.length})`, items, options, colours), advice];
  });
}

function listing(heading: string, items: string[], { verbose }: TerminalOptions, colours: Colours): string[] {
  if (items.length === 0) return [];
  const shown = verbose ? items : items.slice(0, LISTED);
  const more = items.length > shown.length ? [`and ${items.length - shown.length} more`] : [];
  return [colours.bold(heading), ...indent([...shown.map(printable), ...more])];
}

function narrowingLines(results: Results): string[] {
  const narrowing = narrowings(results).join(" ");
  return narrowing ? [printable(`Narrowed to ${clip(narrowing, 600)}`)] : [];
}

function verdictLine(results: Results, colours: Colours): string {
  const verdict = verdictOf(results);
  return `${paintHeadline(verdict, colours)}: ${printable(verdict.detail)} (${engineLabel(results)})`;
}
