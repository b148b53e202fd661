/** How well the ranking of causes finds faults that are planted one, three and six at a time. */

import { run } from "../harness/run/run.ts";
import type { Cause } from "../model/results.ts";
import { casesAgainst } from "../model/verdict.ts";
import { report } from "./measure.ts";
import { faultyEngine, PLANTED, type PlantedFault } from "./planted-faults.ts";

/** A third of the cases and recordings is enough, and takes a third of the time. */
const PART = { recorded: true, shard: { index: 1, count: 3 } };
/** An entry counts if it is no further down than this, beyond one for each fault. */
const SLACK = 2;

/** What each fault fails when it is alone. */
const failing = new Map<PlantedFault, Set<string>>();

/** An entry is a fault's own if that fault fails most of its cases, and more of them than any other fault does. */
function ownerOf({ cases }: Cause, faults: readonly PlantedFault[]): PlantedFault | undefined {
  const share = (fault: PlantedFault): number =>
    cases.filter((id) => failing.get(fault)?.has(id)).length / cases.length;
  const [best] = faults.toSorted((a, b) => share(b) - share(a));
  return best && share(best) >= 0.75 ? best : undefined;
}

let [missed, planted] = [0, 0];
const gains: number[] = [];
for (const [suite, all] of Object.entries(PLANTED)) {
  for (const count of [1, 3, 6]) {
    console.log(`${suite}, ${count} at a time`);
    for (let first = 0; first < all.length; first += count) {
      const faults = all.slice(first, first + count);
      const results = await run({ engine: await faultyEngine(suite, faults), suite, ...PART });
      if (count === 1 && faults[0]) failing.set(faults[0], new Set(casesAgainst(results).map(({ id }) => id)));
      const leading = (results.causes ?? []).slice(0, count + SLACK);
      for (const fault of faults) {
        const cause = leading.find((one) => ownerOf(one, faults) === fault);
        const others = faults.filter((other) => other !== fault);
        const gain = [...(failing.get(fault) ?? [])].filter(
          (id) => !others.some((other) => failing.get(other)?.has(id)),
        ).length;
        const entry = cause ? `${leading.indexOf(cause) + 1}. ${cause.clause}, +${cause.gain} for ${gain}` : "no entry";
        console.log(`  ${fault.name.padEnd(44)}${entry}${cause && !cause.example ? ", no example" : ""}`);
        [missed, planted] = [missed + Number(!cause), planted + 1];
        if (cause) gains.push(Math.max(cause.gain / gain, gain / cause.gain));
      }
    }
  }
}
report(`Share of ${planted} faults with no entry of their own`, missed / planted, 0.2);
report(
  "Share of gains that are off by more than 1.5 times",
  gains.filter((ratio) => ratio > 1.5).length / gains.length,
);
