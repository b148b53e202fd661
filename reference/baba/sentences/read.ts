import { meets } from "../conditions/list.ts";
import { expandAll } from "../rules/all.ts";
import { enterBaseRules } from "../rules/enter.ts";
import { expandGroups } from "../rules/groups.ts";
import { expandMimic } from "../rules/mimic.ts";
import { applyCancellation, applyProtection } from "../rules/overrule.ts";
import { RuleTable } from "../rules/table.ts";
import { refreshBroken } from "../turn/status.ts";
import { forget } from "../world/collections.ts";
import type { World } from "../world/world.ts";
import { Page } from "./page.ts";
import { readSentences } from "./queue.ts";
import { findStarts } from "./runs.ts";
import { findWordObjects, type WordObjects } from "./word-objects.ts";

export const TOO_MANY_READINGS = 200;

/** Rebuilds the rule table if it is stale, and again for as long as that changes which objects are WORD. */
export function readRules(world: World): void {
  while (world.stale) {
    if (++world.readings >= TOO_MANY_READINGS) {
      world.doom = "infinite-loop";
      return;
    }
    const wordObjects = findWordObjects(world);
    buildTable(world, wordObjects);
    world.bearingOnRules = wordObjects.bearingOnRules;
    world.tagsBearingOnRules = new Set([...wordObjects.bearingOnRules].map(({ tag }) => tag));
    world.stale = findWordObjects(world).signature !== wordObjects.signature;
    if (!world.stale && world.table.uses("broken")) refreshBroken(world, world.board.units);
  }
}

/** No step is repeated, so what a later one derives is never fed to an earlier one. */
function buildTable(world: World, { units }: WordObjects): void {
  const wordsByOldTable = [...units].filter(([unit, rule]) => meets(world, rule, unit)).map(([unit]) => unit);
  world.budget.spend(10 * world.board.ofKind("text").size);
  world.observer.boardSettled(units);
  world.table = new RuleTable();
  forget(world.dice);
  enterBaseRules(world);
  const page = new Page(world, units);
  readSentences(page, findStarts(page, wordsByOldTable));
  expandAll(world);
  expandMimic(world);
  expandGroups(world);
  applyCancellation(world);
  applyProtection(world);
  world.observer.builtTable();
  world.observer.usedWordObjects(units);
}
