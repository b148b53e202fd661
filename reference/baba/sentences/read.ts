import { meets } from "../queries/meets.ts";
import { expandAll } from "../rules/all.ts";
import { enterBaseRules } from "../rules/enter.ts";
import { expandGroups } from "../rules/groups.ts";
import { expandMimic } from "../rules/mimic.ts";
import { applyCancellation, applyProtection } from "../rules/overrule.ts";
import { refreshBroken } from "../status/refresh.ts";
import { RuleTable } from "../table/table.ts";
import { reportStackedText } from "../world/features.ts";
import { NO_POWER_MEMORY } from "../world/scratch.ts";
import type { World } from "../world/world.ts";
import { Page } from "./page.ts";
import { readSentences } from "./queue.ts";
import { findStarts } from "./runs.ts";
import { findWordObjects, type WordObjects } from "./word-objects.ts";

export const TOO_MANY_READINGS = 200;

/** Rebuilds the rule table if it is stale, and again for as long as that changes which objects are WORD. */
export function readRules(world: World): void {
  world.scratch.power = NO_POWER_MEMORY;
  if (!world.state.stale) return;
  while (world.state.stale) {
    if (++world.scratch.readings >= TOO_MANY_READINGS) {
      world.state.doom = "infinite-loop";
      break;
    }
    world.scratch.power = NO_POWER_MEMORY;
    const wordObjects = findWordObjects(world);
    buildTable(world, wordObjects);
    world.derived = {
      table: world.table,
      bearingOnRules: new Set(wordObjects.bearingOnRules.map(({ id }) => id)),
      tagsBearingOnRules: new Set(wordObjects.bearingOnRules.map(({ tag }) => tag)),
    };
    world.state.stale = findWordObjects(world).signature !== wordObjects.signature;
  }
  if (world.table.uses("broken")) refreshBroken(world, world.board.units);
}

/** No step is repeated, so what a later one derives is never fed to an earlier one. */
function buildTable(world: World, { units }: WordObjects): void {
  const wordsByOldTable = [...units].filter(([unit, rule]) => meets(world, rule, unit)).map(([unit]) => unit);
  if (world.events) reportStackedText(world, world.events, units.keys());
  world.derived = { ...world.derived, table: new RuleTable() };
  world.state.dice = undefined;
  enterBaseRules(world);
  const page = new Page(world, units);
  readSentences(page, findStarts(page, wordsByOldTable));
  expandAll(world);
  expandMimic(world);
  expandGroups(world);
  applyCancellation(world);
  applyProtection(world);
  world.observer?.builtTable();
  world.observer?.usedWordObjects(units);
}
