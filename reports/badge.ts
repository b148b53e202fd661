import { makeBadge } from "badge-maker";
import { isFailing, type Results } from "../model/results.ts";
import { GENERATED_MARK, printable } from "../model/text.ts";
import { totalsOf } from "../model/totals.ts";
import { verdictOf } from "../model/verdict.ts";

export function badgeSvg(results: Results): string {
  return `<!-- ${GENERATED_MARK} -->\n${makeBadge({ label: labelOf(results), ...scoreOf(results) })}\n`;
}

/** A badge travels without its report, so it says itself when it stands for less than the whole suite. */
function labelOf({ suites, selection }: Results): string {
  const { paths, filters, kind, shard, narrow = {} } = selection;
  const part = [
    ...(paths.length > 0 ? ["chosen files"] : []),
    ...(filters.length > 0 ? ["filtered"] : []),
    ...(kind ? [`${kind} cases`] : []),
    ...Object.keys(narrow).map((key) => `narrowed by --${key}`),
    ...(shard ? [`shard ${shard.index}/${shard.count}`] : []),
  ];
  const names = (selection.suite ? [selection.suite] : Object.keys(suites).sort())
    .map((name) => [name, suites[name]?.versions?.toSorted().join("/")].filter(Boolean).join(" "))
    .join(" + ");
  return printable(`ruleproof ${names}${part.length > 0 ? ` (${part.join(", ")})` : ""}`.trim());
}

/** Green is for an engine that conforms. One that only keeps to its known failures is blue. */
function scoreOf(results: Results): { message: string; color: string } {
  const { exitCode, headline } = verdictOf(results);
  const { passed, total } = totalsOf(results.cases);
  const score = `${passed}/${total} passed`;
  if (exitCode === 2) return { message: headline.toLowerCase(), color: "lightgrey" };
  if (exitCode === 1) return { message: `${headline.toLowerCase()}, ${score}`, color: "red" };
  if (passed === total) return { message: score, color: "brightgreen" };
  const hasKnownFailures = results.cases.some(({ status, advisory }) => !advisory && isFailing(status));
  return hasKnownFailures
    ? { message: `matches baseline, ${score}`, color: "blue" }
    : { message: `${score}, ${total - passed} skipped`, color: "yellowgreen" };
}
