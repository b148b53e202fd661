import { CLAUSE_STATE_LABELS, CLAUSE_STATES, countInState, coverageOf } from "../model/clause-coverage.ts";
import { groupBy } from "../model/collections.ts";
import { type CaseResult, type Cause, isFailing, type Results, STATUSES } from "../model/results.ts";
import { clip, plural } from "../model/text.ts";
import { type Section, sectionsOf, totalsOf } from "../model/totals.ts";
import { casesAgainst, isDeclined, verdictOf } from "../model/verdict.ts";
import {
  describeGain,
  describeShare,
  exampleArguments,
  examplesFile,
  LEADING_CAUSES,
  simplestLines,
} from "./causes.ts";
import { changeGroups } from "./changes.ts";
import { type FailureGroup, failureGroups, placeOfFailure, shownInFull } from "./failures.ts";
import { code, codeBlock, folded, list, markdownDocument, table, text } from "./markdown-syntax.ts";
import { describeAspects, engineLabel, narrowings, omissions, provenance, whyNoCoverage } from "./run-facts.ts";
import { commandFor } from "./shell.ts";
import { describeSkip, describeUnlock, skipReasons } from "./skips.ts";
import { exampleLines } from "./terminal/causes.ts";
import { failureText } from "./terminal/failure.ts";

const SHOWN_IN_FULL = 25;
const LINES_OF_ONE_FAILURE = 80;
const LISTED = 100;
const UNLOCKS_SHOWN = 5;

/** A summary for a CI job or a pull request. What matters most comes first, as the end may be cut. */
export function markdownSummary(results: Results): string {
  return markdownDocument([
    ...verdictBlocks(results),
    ...rankingBlocks(results),
    ...totalsBlocks(results),
    ...changeBlocks(results),
    ...coverageBlocks(results),
    ...failureBlocks(results),
    ...asideBlocks(results),
  ]);
}

function verdictBlocks(results: Results): string[] {
  const { exitCode, headline, detail } = verdictOf(results);
  const selection = narrowings(results).join(" ");
  return [
    `## ${["✅", "❌", "⚠️"][exitCode]} ${headline}`,
    `${code(engineLabel(results))}: ${text(detail)}.`,
    `${text(provenance(results))}${selection ? `, narrowed to ${code(selection)}` : ""}.`,
  ];
}

function totalsBlocks(results: Results): string[] {
  const sections = sectionsOf(results);
  const rows = sections.map(({ label, cases }) => {
    const totals = totalsOf(cases);
    return [label, ...[totals.total, ...STATUSES.map((status) => totals[status]), totals.advisory].map(String)];
  });
  const notes = [...sections.flatMap(sectionNotes), ...omissions(results).map(text)];
  return [rows.length > 0 ? table(["", "total", ...STATUSES, "advisory"], rows) : "", list(notes, LISTED, String)];
}

function sectionNotes({ label, cases }: Section): string[] {
  const unlocks = skipReasons(cases).filter(({ unlocks }) => unlocks > 0);
  return [
    ...describeAspects(cases),
    ...(unlocks.length > 0 ? [`to add next: ${unlocks.slice(0, UNLOCKS_SHOWN).map(describeUnlock).join("; ")}`] : []),
  ].map((note) => `**${text(label)}**, ${text(note)}`);
}

function changeBlocks({ baseline }: Results): string[] {
  return changeGroups(baseline?.changes ?? []).flatMap(({ title, advice, changes }) => [
    `### ${title} (${changes.length})`,
    advice,
    list(changes, LISTED, ({ id, was, now }) => `${code(id)}: was ${text(was)}, now ${text(now)}`),
  ]);
}

function coverageBlocks(results: Results): string[] {
  const excuse = whyNoCoverage(results);
  if (excuse) return [excuse];
  return [...groupBy(coverageOf(results), ({ suite }) => suite)].flatMap(([suite, areas]) => {
    const all = areas.flatMap(({ clauses }) => clauses);
    const states = CLAUSE_STATES.filter((state) => state === "passed" || countInState(all, state) > 0);
    const rows = areas.map(({ area, clauses }) => [area, ...states.map((state) => `${countInState(clauses, state)}`)]);
    const untestable = all.filter(({ state }) => state === "untestable").map(({ clause }) => clause);
    const reasons = list(untestable, LISTED, ({ id, note }) => `${code(id)} is untestable. ${text(note ?? "")}`);
    const matrix = table(["area", ...states.map((state) => CLAUSE_STATE_LABELS[state])], rows);
    return [
      `**${text(suite)} clauses**: ${countInState(all, "passed")} of ${all.length - untestable.length} pass.`,
      folded("By area", `${matrix}\n\n${reasons}`.trimEnd()),
    ];
  });
}

function failureBlocks(results: Results): string[] {
  const groups = failureGroups(results, casesAgainst(results));
  const all = groups.flatMap(({ cases }) => cases);
  if (all.length === 0) return [];
  const shown = shownInFull(groups, SHOWN_IN_FULL);
  const rest = all.filter((result) => !shown.has(result));
  const listing = list(rest, LISTED, ({ id, status }) => `${status} ${code(id)}`);
  return [
    `### Failures (${all.length})`,
    ...groups.flatMap((group) => groupBlocks(group, shown)),
    rest.length > 0 ? folded(`${plural(rest.length, "more failure")}, shown in full in index.html`, listing) : "",
  ];
}

function groupBlocks({ heading, clause, cause, cases }: FailureGroup, shown: ReadonlySet<CaseResult>): string[] {
  const full = cases.filter((result) => shown.has(result));
  if (full.length === 0) return [];
  const about = cause ? causeBlocks(cause, cases) : [clause ? `> ${text(clause.statement)}` : ""];
  return [`#### ${code(heading)}`, ...about, ...full.flatMap(caseBlocks)];
}

function rankingBlocks(results: Results): string[] {
  const leading = results.causes?.slice(0, LEADING_CAUSES) ?? [];
  const rows = leading.map(
    (cause, index) => `${index + 1}. **+${cause.gain}** ${code(cause.clause)}: ${text(cause.summary)}`,
  );
  const [first] = leading;
  if (!first) return [];
  return [
    `### Mend first: ${describeShare(results, leading)}`,
    rows.join("\n"),
    first.example ? codeBlock(exampleLines(first.suite, first.example)) : "",
  ];
}

function causeBlocks(cause: Cause, cases: readonly CaseResult[]): string[] {
  const { suite, summary, statement, passage, example } = cause;
  const rerun = example && commandFor("posix", ["ruleproof", ...exampleArguments(examplesFile(suite), example)]);
  return [
    `${text(summary)} (${describeGain(cause)})`,
    `> ${text(statement)}`,
    ...simplestLines(cases).map(text),
    example ? codeBlock(exampleLines(suite, example)) : "",
    rerun ? `To run it, give your engine to ${code(rerun)}. That file is among the reports.` : "",
    passage ? folded("From the spec", [passage.place, ...passage.lines].map(text).join("\n\n")) : "",
  ];
}

function caseBlocks(result: CaseResult): string[] {
  const { id, suite, status, title, failure } = result;
  const lines = [placeOfFailure(result), ...(failure ? failureText(suite, failure) : [])];
  const cut = lines.length > LINES_OF_ONE_FAILURE ? [`and ${lines.length - LINES_OF_ONE_FAILURE} more lines`] : [];
  return [
    `**${status}** ${code(id)}${title ? `: ${text(title)}` : ""}`,
    codeBlock([...lines.slice(0, LINES_OF_ONE_FAILURE).map((line) => clip(line, 240)), ...cut]),
  ];
}

function asideBlocks({ cases }: Results): string[] {
  const advisory = cases.filter((result) => result.advisory && isFailing(result.status));
  const declined = cases.filter(isDeclined);
  const aside = (summary: string, items: CaseResult[], draw: (result: CaseResult) => string): string =>
    items.length > 0 ? folded(`${summary} (${items.length})`, list(items, LISTED, draw)) : "";
  return [
    aside("Declined, though declared", declined, (result) => `${code(result.id)}: ${code(describeSkip(result))}`),
    aside("Advisory cases that differ, which are not judged", advisory, ({ id }) => code(id)),
  ];
}
