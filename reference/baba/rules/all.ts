import { derive, isPlain, plain } from "../table/rule.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { enterDerived } from "./enter.ts";
import { invertEach } from "./invert.ts";
import { reportRange } from "./reports.ts";

/**
 * Copies each rule about ALL for every ordinary noun. X IS ALL stays as it is.
 * Quirk `baba.rules.all-twice`: the copies are gone through too, so ALL HAS ALL reaches each pair by two ways.
 */
export function expandAll(world: World): void {
  for (const rule of world.table.rules) {
    const { subject, verb, target } = rule;
    const fromAll = isPlain(subject, "all");
    const toAll = isPlain(target, "all");
    if (!fromAll && !toAll) continue;
    if (world.events) reportRange(world, world.events, rule);
    const unless = toAll ? invertEach(world.table.denials(subject, verb, "all")) : [];
    if (toAll && verb !== "is") {
      for (const noun of ordinaryNouns(world))
        enterDerived(world, derive(rule, subject, plain(noun), unless), "baba.rules.all-target");
    }
    if (fromAll) {
      for (const noun of ordinaryNouns(world))
        enterDerived(world, derive(rule, plain(noun), target, unless), "baba.rules.all-subject");
    }
  }
}
