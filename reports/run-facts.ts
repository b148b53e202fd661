import type { Results } from "../model/results.ts";
import { clip, printable } from "../model/text.ts";

/** Such as `my-engine 1.2`, short and safe to print. */
export function engineLabel({ engine }: Results): string {
  return printable(`${clip(engine.name, 80)} ${clip(engine.version, 40)}`.trim()) || "unnamed engine";
}

/** How the run was narrowed from the bundled cases, in the command line's words. Empty for a whole run. */
export function narrowings({ selection }: Results): string[] {
  const { paths, suite, kind, filters, shard } = selection;
  return [
    ...paths,
    ...(suite ? [`--suite ${suite}`] : []),
    ...(kind ? [`--kind ${kind}`] : []),
    ...filters.map((filter) => `--filter ${filter}`),
    ...(shard ? [`--shard ${shard.index}/${shard.count}`] : []),
  ];
}

/** Why a map of the clauses would mislead, if it would. */
export function whyNoCoverage({ selection, stopped }: Results): string | undefined {
  if (stopped) return "Coverage is not counted, as the run stopped early.";
  return selection.shard && "Coverage is counted once the shards are merged, by ruleproof report.";
}

/** Such as `ruleproof 0.1.0, suite 3fa91c02b7de`. */
export function provenance({ ruleproof, suiteHash }: Results): string {
  return printable(`ruleproof ${clip(ruleproof, 40)}, suite ${suiteHash.slice(0, 12)}`);
}
