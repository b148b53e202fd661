import { NO_IDS } from "../board/collections.ts";
import type { Unit } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { goesInRounds } from "../queries/roll.ts";
import { expandAll } from "../rules/all.ts";
import { enterBaseRules } from "../rules/enter.ts";
import { expandGroups } from "../rules/groups.ts";
import { expandMimic } from "../rules/mimic.ts";
import { applyCancellation, applyProtection } from "../rules/overrule.ts";
import { refreshBroken } from "../status/refresh.ts";
import { RuleTable } from "../table/table.ts";
import { Derived, withTable } from "../world/derived.ts";
import { reportStackedText } from "../world/feature-reports.ts";
import { doom } from "../world/outcome.ts";
import { NO_POWER_MEMORY } from "../world/scratch.ts";
import type { World } from "../world/world.ts";
import { linesOfText, recallReading, rememberReading } from "./lines.ts";
import { Page } from "./page.ts";
import { readSentences } from "./queue.ts";
import { findStarts } from "./runs.ts";
import { findWordObjects, type WordObjects } from "./word-objects.ts";
import { reportWordObjects } from "./word-reports.ts";

export const TOO_MANY_READINGS = 200;

/** Rebuilds the rule table if it is stale, and again for as long as that changes which objects are WORD. */
export function readRules(world: World): void {
  world.scratch.power = NO_POWER_MEMORY;
  if (world.state.stale) readUntilSettled(world);
}

function readUntilSettled(world: World): void {
  while (world.state.stale) {
    if (++world.scratch.readings >= TOO_MANY_READINGS) {
      doom(world, "infinite-loop", "baba.loop.word");
      break;
    }
    world.scratch.power = NO_POWER_MEMORY;
    world.state.stale = !readOnce(world);
  }
  if (namesBroken(world.table)) refreshBroken(world, world.board.units);
}

/** Tells whether the new table makes the same objects WORD as the old one did. */
function readOnce(world: World): boolean {
  const lines = linesOfText(world);
  const known = lines && recallReading(world, lines);
  if (known) {
    world.derived = known;
    world.state.dice = undefined;
    return true;
  }
  const wordObjects = findWordObjects(world);
  buildTable(world, wordObjects);
  const { bearingOnRules } = wordObjects;
  world.derived = new Derived(world.table, setOf(bearingOnRules, "id"), setOf(bearingOnRules, "tag"));
  if (lines) rememberReading(world, lines);
  return findWordObjects(world).signature === wordObjects.signature;
}

function setOf(units: readonly Unit[], field: "id" | "tag"): ReadonlySet<number> {
  return units.length === 0 ? NO_IDS : new Set(units.map((unit) => unit[field]));
}

/** The game looks only at the target here, so X WRITE BROKEN will do. */
function namesBroken(table: RuleTable): boolean {
  return table.targeting("broken").length > 0;
}

function buildTable(world: World, { units }: WordObjects): void {
  const wordsByOldTable = new Set([...units].filter(([unit, rule]) => meets(world, rule, unit)).map(([unit]) => unit));
  if (world.events) reportStackedText(world, world.events, units.keys());
  // `baba.rules.word-group-condition`: the groups are as they were until they are worked out again.
  world.derived = withTable(world.derived, new RuleTable(world.table.members));
  world.state.dice = undefined;
  enterBaseRules(world);
  // Quirk `baba.group.textless-reading`: with nothing to read, that never happens.
  if (world.board.count("text") === 0 && wordsByOldTable.size === 0) {
    world.events?.quirk(
      "baba.group.textless-reading",
      undefined,
      [...world.table.members.values()].flat().some(goesInRounds),
    );
    return;
  }
  const page = new Page(world, units, wordsByOldTable);
  readSentences(page, findStarts(page));
  deriveRules(world);
  if (world.events) reportWordObjects(world, world.events, units);
}

/** No step is repeated, so what a later one derives is never fed to an earlier one. */
function deriveRules(world: World): void {
  expandAll(world);
  expandMimic(world);
  expandGroups(world);
  applyCancellation(world);
  applyProtection(world);
}
