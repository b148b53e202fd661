import { code, list, markdownDocument, table, text } from "../markdown-syntax.ts";
import { type Comparison, describeMove, describeScore } from "./comparison.ts";

const LISTED = 200;

export function markdownComparison({ engines, warnings, suites, moves }: Comparison): string {
  const labels = engines.map(({ label }) => label);
  return markdownDocument([
    "## Runs compared",
    list(engines, LISTED, ({ label, verdict }) => `${code(label)}: **${verdict.headline}**, ${text(verdict.detail)}`),
    ...warnings.map((warning) => `> ⚠️ ${text(warning)}`),
    ...suites.map(({ suite, rows }) =>
      table(
        [`${suite}, passed`, ...labels],
        rows.map(({ area, scores }) => [area, ...scores.map(describeScore)]),
      ),
    ),
    ...moves.flatMap((group) => [
      `### ${group.title} (${group.moves.length})`,
      list(group.moves, LISTED, (move) => `${code(move.id)}: ${describeMove(move)}`),
    ]),
  ]);
}
