import { NO_IDS } from "../board/collections.ts";
import type { Unit } from "../board/things.ts";
import { askAboutLooks, askAtRefresh } from "../queries/needless.ts";
import { count, holders, is } from "../queries/query.ts";
import { WordSet } from "../table/word-set.ts";
import { defer } from "../world/deferred.ts";
import { mark, release } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { applyFacingRules } from "./facing.ts";
import { reportHiddenRules } from "./reports.ts";

// BROKEN, BACK, FLOAT, HIDE and LEVEL IS AUTO are not tested when they are needed, but stored at set points.

const STORED_PROPERTIES = new WordSet("broken", "back", "float");
const AUTO = new WordSet("auto");
const FACING_PROPERTIES = new WordSet("right", "up", "left", "down", "turn", "deturn");

export function refreshStatus(world: World): void {
  refreshAll(world, false);
  askAtRefresh(world);
}

export function refreshStatusAndFacing(world: World): void {
  refreshAll(world, world.table.usesAny(FACING_PROPERTIES));
}

function refreshAll(world: World, withFacing: boolean): void {
  countAuto(world);
  const { table, board } = world;
  const storesAny = table.usesAny(STORED_PROPERTIES);
  if (!withFacing && !storesAny && !world.state.anyMarked) return;
  refresh(world, board.units, withFacing);
  world.state.anyMarked = storesAny;
}

export function refreshNewObject(world: World, unit: Unit): void {
  countAuto(world);
  const withFacing = world.table.usesAny(FACING_PROPERTIES);
  if (withFacing || unit.floating || world.table.usesAny(STORED_PROPERTIES)) refresh(world, [unit], withFacing);
}

function refresh(world: World, units: Iterable<Unit>, withFacing: boolean): void {
  refreshBroken(world, units);
  for (const unit of units) {
    if (withFacing) applyFacingRules(world, unit);
    mark(
      world,
      unit,
      "backMark",
      is(world, unit, "back") ? (unit.backMark ?? world.history.turnNumber + 1) : undefined,
    );
    refreshFloating(world, unit);
  }
}

export function countAuto(world: World): void {
  world.state.autoCount = world.table.usesAny(AUTO) ? count(world, world.level, "auto") : 0;
}

/** While an object is tested, its own flag counts as clear. */
export function refreshBroken(world: World, units: Iterable<Unit>): void {
  for (const unit of units) {
    const wasBroken = unit.broken;
    unit.broken = false;
    const isBroken = is(world, unit, "broken");
    unit.broken = wasBroken;
    if (mark(world, unit, "broken", isBroken)) world.events?.applied("baba.rules.broken-timing", unit);
  }
}

/** At the next commit, a change of layer frees an object from HOLD, and makes the rules stale if it bears on them. */
function refreshFloating(world: World, unit: Unit): void {
  if (!mark(world, unit, "floating", is(world, unit, "float"))) return;
  world.events?.applied("baba.word.float", unit);
  defer(world, { unit, carryOut: () => release(world, unit) });
}

/** At level start and after an undo, only the layers are worked out. */
export function refreshLayers(world: World): void {
  if (world.state.anyMarked || world.table.uses("float"))
    for (const unit of world.board.units) refreshFloating(world, unit);
}

export function refreshHidden(world: World): void {
  askAboutLooks(world);
  if (!world.table.uses("hide") && world.board.count("level") === 0) {
    world.state.hidden = NO_IDS;
    return;
  }
  const hiddenIcons = world.board.ofKind("level").filter(({ role }) => role === "hidden");
  world.state.hidden = new Set([...hiddenByRule(world), ...hiddenIcons].map(({ id }) => id));
  if (world.events) reportHiddenRules(world, world.events);
}

function hiddenByRule(world: World): readonly Unit[] {
  const hidesAll = is(world, world.level, "hide");
  const units = hidesAll ? world.board.units : holders(world, "hide");
  world.events?.applied("baba.word.hide", units, units.length > 0);
  world.events?.applied("baba.level.hide", world.level, hidesAll);
  return units;
}
