import { isIcon, type Unit } from "../board/things.ts";
import { holders, isHidden, isReversed } from "../queries/query.ts";
import { jump } from "../world/edits.ts";
import type { Keys } from "../world/keyboard.ts";
import type { World } from "../world/world.ts";
import { isFreeToGo } from "./enlist.ts";
import { reportDestination, reportJump } from "./reports/map.ts";

/**
 * SELECT: the key makes an object jump to a neighbouring landing.
 * Quirks `baba.select.wait-clears-facing` and `baba.select.jump-counts`: a wait is a jump to its own tile, with no facing.
 */
export function jumpToLandings(world: World, keys: Keys): void {
  const { direction } = keys;
  // Quirk `baba.move.select-running-facing`: each reversed holder turns this around, and nothing turns it back.
  let runningFacing = direction;
  for (const unit of holders(world, "select")) {
    if (isIcon(unit)) continue;
    const reversed = isReversed(world, unit);
    if (reversed) runningFacing = runningFacing.opposite;
    const tile = world.board.next(unit.tile, reversed ? direction.opposite : direction);
    if (world.events) reportDestination(world, world.events, unit, tile, keys);
    const canLand = tile.units.some((other) => other !== unit && isLanding(world, other));
    if (!canLand || !isFreeToGo(world, unit, runningFacing, "baba.locked.carried")) continue;
    if (world.events) reportJump(world, world.events, unit, tile, runningFacing);
    world.events?.quirk(
      "baba.move.select-running-facing",
      unit,
      runningFacing !== (reversed ? direction.opposite : direction),
    );
    jump(world, unit, tile, runningFacing);
  }
}

function isLanding(world: World, unit: Unit): boolean {
  return (unit.role === "open" || unit.role === "path") && !isHidden(world, unit);
}
