import { groupBy } from "./collections.ts";
import { RunError } from "./errors.ts";
import { equals } from "./patterns/match.ts";
import { playbackRationer } from "./playbacks.ts";
import type { Results } from "./results.ts";

export interface SavedResults {
  file: string;
  results: Results;
}

/** What the shards of one run have in common. */
const SHARED: Record<string, (results: Results) => unknown> = {
  "release of ruleproof": ({ ruleproof }) => ruleproof,
  "set of cases": ({ suiteHash }) => suiteHash,
  engine: ({ engine }) => engine,
  declaration: ({ suites }) => suites,
  "number of shards": ({ selection }) => selection.shard?.count,
  selection: ({ selection: { filters, kind, suite, recorded, narrow = {} } }) => [
    filters,
    kind,
    suite,
    recorded,
    narrow,
  ],
  "use of a baseline": ({ baseline, cases, stopped }) =>
    stopped || cases.length === 0 ? undefined : baseline !== undefined,
};

/** The results that one whole run would have given. Refuses shards that do not make up exactly one run. */
export function mergeShards([first, ...others]: readonly [SavedResults, ...SavedResults[]]): Results {
  if (others.length === 0 && !first.results.selection.shard) return first.results;
  const saved = [first, ...others];
  checkShards(first, saved);
  const shards = saved.map(({ results }) => results).sort((a, b) => indexOf(a) - indexOf(b));
  // Cases were dealt to the shards in turn, so gathering them in turn restores their order.
  const rounds = Math.max(...shards.map(({ cases }) => cases.length));
  const cases = Array.from({ length: rounds }, (_, round) =>
    shards.flatMap((shard) => shard.cases[round] ?? []),
  ).flat();
  const stopped = shards.find((shard) => shard.stopped)?.stopped;
  if (!stopped) checkDealtEvenly(saved);

  const positions = new Map(cases.map(({ id }, position) => [id, position]));
  const position = ({ id }: { id: string }): number => positions.get(id) ?? cases.length;
  const baseline = shards.find((shard) => shard.baseline)?.baseline;
  const changes = new Map(
    shards.flatMap((shard) => shard.baseline?.changes ?? []).map((change) => [change.id, change]),
  );
  return {
    ...first.results,
    selection: { ...first.results.selection, shard: undefined },
    stopped,
    baseline: baseline && { ...baseline, changes: [...changes.values()].sort((a, b) => position(a) - position(b)) },
    cases: cases.map(playbackRationer(({ id }) => changes.has(id))),
  };
}

function indexOf({ selection }: Results): number {
  return selection.shard?.index ?? 0;
}

function checkShards(first: SavedResults, saved: readonly SavedResults[]): void {
  for (const { file, results } of saved) {
    if (!results.selection.shard)
      throw new RunError(`${file} is a whole run, not a shard`, "to set runs side by side, use `ruleproof compare`");
    for (const [what, read] of Object.entries(SHARED)) {
      const [one, other] = [read(first.results), read(results)];
      if (one === undefined || other === undefined || equals(one, other)) continue;
      throw new RunError(
        `${file} and ${first.file} are not shards of one run: they differ in their ${what}`,
        "run every shard with the same engine, cases and options",
      );
    }
  }
  const count = first.results.selection.shard?.count ?? 0;
  const byIndex = groupBy(saved, ({ results }) => indexOf(results));
  for (let index = 1; index <= count; index++) {
    const files = byIndex.get(index)?.map(({ file }) => file) ?? [];
    if (files.length === 0) throw new RunError(`shard ${index}/${count} is missing`, "give the results of every shard");
    if (files.length > 1)
      throw new RunError(`shard ${index}/${count} is given twice: ${files.join(" and ")}`, "give each shard once");
  }
}

function checkDealtEvenly(saved: readonly SavedResults[]): void {
  const total = saved.reduce((sum, { results }) => sum + results.cases.length, 0);
  const odd = saved.find(
    ({ results }) => results.cases.length !== Math.ceil((total - indexOf(results) + 1) / saved.length),
  );
  if (odd) throw new RunError(`${odd.file} does not hold its share of the ${total} cases`, "run that shard again");
}
