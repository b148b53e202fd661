import { CLAUSE_STATE_LABELS, CLAUSE_STATES, countInState, coverageOf } from "../../model/clause-coverage.ts";
import { groupBy } from "../../model/collections.ts";
import type { Results } from "../../model/results.ts";
import { plural, printable } from "../../model/text.ts";
import { describeTotals, type Section, sectionsOf, totalsOf } from "../../model/totals.ts";
import { describeAspects, omissions, whyNoCoverage } from "../run-facts.ts";
import { describeUnlock, skipReasons } from "../skips.ts";
import { type Colours, columns, indent } from "./style.ts";

const REASONS_SHOWN = 8;
const UNLOCKS_SHOWN = 3;

export function totalsLines(results: Results, colours: Colours): string[] {
  return [
    ...sectionsOf(results).flatMap((section) => sectionLines(section, colours)),
    ...omissions(results).map(printable),
  ];
}

function sectionLines({ label, cases }: Section, colours: Colours): string[] {
  const reasons = skipReasons(cases);
  const counts = reasons.toSorted((a, b) => b.skipped - a.skipped).map(({ label, skipped }) => `${label} ${skipped}`);
  const more = counts.length > REASONS_SHOWN ? `, and ${plural(counts.length - REASONS_SHOWN, "more reason")}` : "";
  const unlocks = reasons.filter(({ unlocks }) => unlocks > 0).slice(0, UNLOCKS_SHOWN);
  const details = [
    ...describeAspects(cases),
    ...(counts.length > 0 ? [`skipped for want of: ${counts.slice(0, REASONS_SHOWN).join(", ")}${more}`] : []),
    ...(unlocks.length > 0 ? [`next: ${unlocks.map(describeUnlock).join("; ")}`] : []),
  ];
  return [`${colours.bold(printable(label))}: ${describeTotals(totalsOf(cases))}`, ...indent(details.map(printable))];
}

/** For each suite, its areas with their clauses counted by state. */
export function coverageBlocks(results: Results, colours: Colours): string[][] {
  const whyNot = whyNoCoverage(results);
  if (whyNot) return [[whyNot]];
  return [...groupBy(coverageOf(results), ({ suite }) => suite)].map(([suite, areas]) => {
    const all = areas.flatMap(({ clauses }) => clauses);
    const always = ["passed", "failed", "skipped", "no-case"];
    const states = CLAUSE_STATES.filter((state) => always.includes(state) || countInState(all, state) > 0);
    const rows = [...areas, { area: "all", clauses: all }].map(({ area, clauses }) => [
      `  ${printable(area)}`,
      ...states.map((state) => String(countInState(clauses, state) || "·")),
    ]);
    const [heading = "", ...lines] = columns([
      [`${suite} clauses`, ...states.map((state) => CLAUSE_STATE_LABELS[state])],
      ...rows,
    ]);
    const named = (["no-case", "untestable"] as const).flatMap((wanted) => {
      const ids = all.filter(({ state }) => state === wanted).map(({ clause }) => clause.id);
      return ids.length > 0 ? [colours.dim(printable(`  ${CLAUSE_STATE_LABELS[wanted]}: ${ids.join(", ")}`))] : [];
    });
    return [colours.bold(heading), ...lines, ...named];
  });
}
