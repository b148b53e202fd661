import { type Direction, NONE } from "../board/direction.ts";
import { destroy } from "../changes/destroy.ts";
import { noteLevelPull, noteLevelPush } from "../level/moving.ts";
import { afterReverse, isFragile, isStuck } from "../queries/query.ts";
import { randomDirection } from "../world/chance.ts";
import { turn } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { pull, shove } from "./hauling.ts";
import { lookAhead, type View } from "./look.ts";
import { LAST_TRY, LATE, type Mover, PUSHING, TURNING, WAITING, WALKING } from "./mover.ts";
import type { Booking, Haul } from "./pass.ts";
import { pullablesBehind } from "./pull.ts";
import { canPushAll } from "./push.ts";
import { swaps, swapWithMover } from "./swap.ts";

/** A mover that is put off has a higher rank, and will try again in a later pass. */
export type Result = "went" | "put off" | "gave up";

/**
 * One try at one step. Whatever moves is added to the bookings of the pass.
 * Quirk `baba.move.destroyed-mover`: a mover that is gone has its try all the same, from where it stood.
 */
export function attempt(world: World, mover: Mover, bookings: Booking[]): Result {
  const { thing, cause } = mover;
  if (thing.sort === "object" && thing.keeper !== undefined) return "gave up";
  const facing = headingOf(world, mover);
  if (bouncedIntoLock(world, mover)) {
    const direction = afterReverse(world, thing, facing.opposite);
    if (lookAhead(world, thing, direction, cause).border) noteLevelPush(world, direction);
    return "gave up";
  }
  const direction = afterReverse(world, thing, cause === "nudge" ? mover.sent : facing);
  const view = lookAhead(world, thing, direction, cause);
  const followers = pullablesBehind(world, thing, direction);
  if (view.border) noteLevelPush(world, direction);

  const swapping = swaps(world, thing, direction);
  if (view.border || (view.walls.length > 0 && !swapping)) return beBlocked(world, mover);
  if (view.pushables.length > 0 && !swapping) {
    if (mover.rank === WALKING) return putOff(mover, PUSHING);
    if (!pushAhead({ world, direction, cause, bookings, handled: new Set() }, view)) return beBlocked(world, mover);
  }

  world.observer?.went(mover, direction, view);
  mover.went = direction;
  bookings.push({ thing, direction, facing, contacts: view.contacts });
  swapWithMover(world, thing, direction, view, swapping);
  noteLevelPull(world, thing, direction);
  if (followers.length > 0) pull({ world, direction, cause, bookings, handled: new Set() }, thing, followers);
  return "went";
}

export function bounces({ cause }: Mover): boolean {
  return cause === "move" || cause === "chill";
}

/** The facing that a mover will arrive with. An object is turned for good, but an empty or a destroyed one is not. */
function headingOf(world: World, mover: Mover): Direction {
  const { thing, rank } = mover;
  if (thing.sort === "object" && mover.cause === "shift" && rank === WALKING) turn(world, thing, mover.sent);
  let heading = thing.sort === "object" ? thing.facing : mover.sent;
  if (rank === TURNING && bounces(mover)) {
    if (thing.sort === "object" && !thing.gone) {
      heading = heading.opposite;
      turn(world, thing, heading);
    } else if (!isStuck(world, thing, heading.opposite)) {
      heading = heading.opposite;
    }
  }
  return heading === NONE ? randomDirection(world, "baba.facing.five", thing) : heading;
}

function bouncedIntoLock(world: World, mover: Mover): boolean {
  const { thing, rank } = mover;
  return (
    rank === TURNING && bounces(mover) && thing.sort === "object" && !thing.gone && isStuck(world, thing, thing.facing)
  );
}

function pushAhead(haul: Haul, { pushables }: View): boolean {
  if (!canPushAll(haul, pushables)) return false;
  for (const thing of pushables) {
    haul.handled.clear();
    shove(haul, thing);
  }
  return true;
}

function putOff(mover: Mover, rank: number): Result {
  mover.rank = rank;
  return "put off";
}

/** A blocked mover waits to see whether the way clears. One that is WEAK breaks when it has to give up. */
function beBlocked(world: World, mover: Mover): Result {
  if (mover.rank < WAITING) return putOff(mover, WAITING);
  if (mover.rank === WAITING) return putOff(mover, TURNING);
  if (mover.rank === TURNING && bounces(mover)) return putOff(mover, LAST_TRY);
  world.events?.quirk("baba.move.late-no-bounce", mover.thing, mover.rank === LATE && bounces(mover));
  if (isFragile(world, mover.thing)) {
    destroy(world, mover.thing);
    mover.steps = 1;
  }
  return "gave up";
}
