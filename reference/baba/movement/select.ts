import { holders, isReversed, isStuck } from "../rules/query.ts";
import type { Keys } from "../turn/keys.ts";
import { place } from "../world/edits.ts";
import { isIcon } from "../world/things.ts";
import type { World } from "../world/world.ts";

/** SELECT: the key makes an object jump to a neighbouring level icon, or to whatever an icon has become. */
export function jumpToLandings(world: World, { direction }: Keys): void {
  // Quirk `baba.move.select-running-facing`: each reversed holder turns this around, and nothing turns it back.
  let runningFacing = direction;
  for (const unit of holders(world, "select")) {
    if (isIcon(unit)) continue;
    const reversed = isReversed(world, unit);
    if (reversed) runningFacing = runningFacing.opposite;
    const tile = world.board.next(unit.tile, reversed ? direction.opposite : direction);
    world.budget.spend(tile.units.length);
    const canLand = tile.units.some((other) => other.landing && other !== unit && !world.hidden.has(other));
    if (!canLand || isStuck(world, unit, runningFacing)) continue;
    world.observer.jumping(unit, direction, runningFacing);
    place(world, unit, tile, runningFacing, "jump");
  }
}
