import { type Direction, NONE } from "../board/direction.ts";
import { isPresentObject, type Thing } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import { noteLevelPull, noteLevelPush } from "../level/moving.ts";
import { afterReverse, isFragile } from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import { face } from "../status/facing.ts";
import { randomDirection } from "../world/chance.ts";
import { turn } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { type Bookings, newHaul } from "./haul.ts";
import { pull, push } from "./hauling.ts";
import { lookAhead, lookBehind } from "./look.ts";
import { bounces, LAST_TRY, type Mover, PUSHING, TURNING, WAITING, WALKING } from "./mover.ts";
import { canPushAll } from "./push.ts";
import { reportStuck } from "./reports/enlisting.ts";
import { reportBounce, reportBreaking, reportGivingUp, reportPutOff, reportStep } from "./reports/steps.ts";
import { swaps, swapWithMover } from "./swap.ts";
import type { Effort } from "./view.ts";

/** A mover that is put off has a higher rank, and will try again in a later pass. */
type Progress = "went" | "put off" | "gave up";

/**
 * One try at one step. Whatever moves is added to the bookings of the pass.
 * Quirk `baba.move.destroyed-mover`: a mover that is gone has its try all the same, from where it stood.
 */
export function attempt(world: World, mover: Mover, bookings: Bookings): Progress {
  const { thing, cause } = mover;
  if (thing.sort === "object" && thing.keeper !== undefined) {
    world.events?.emit("baba.hold.no-own-steps", "stuck", thing, { word: "hold" });
    return "gave up";
  }
  const facing = headingOf(world, mover);
  if (bouncedIntoLock(world, mover)) return lookInVain(world, mover, facing);
  const direction = afterReverse(world, thing, cause === "nudge" ? mover.sent : facing);
  const view = lookAhead(world, thing, direction, cause);
  const followers = lookBehind(world, thing, direction);
  if (view.border) noteLevelPush(world, direction);

  const swapping = swaps(world, thing, direction);
  const isBlocked = view.border || (view.walls.length > 0 && !swapping);
  const isHeavy = view.pushables.length > 0 && !swapping;
  if (isBlocked || (isHeavy && (mover.rank === WALKING || !canPushAll({ world, direction, cause }, view.pushables)))) {
    const rank = nextRank(mover, isBlocked);
    if (rank === undefined) return giveUp({ world, direction, cause }, mover, followers);
    if (world.events) reportPutOff(world, world.events, mover, view);
    mover.rank = rank;
    return "put off";
  }

  if (world.events) reportStep({ world, direction, cause }, world.events, mover, view, followers);
  if (isHeavy) push(newHaul(world, mover, direction, bookings), view.pushables);
  mover.went = direction;
  bookings.add({ thing, direction, facing, contacts: view.contacts });
  swapWithMover(world, thing, direction, view, swapping);
  noteLevelPull(world, thing, direction);
  if (followers.length > 0) pull(newHaul(world, mover, direction, bookings), followers);
  return "went";
}

/** The facing that a mover will arrive with. An object is turned for good, but an empty or a destroyed one is not. */
function headingOf(world: World, mover: Mover): Direction {
  const { thing, rank } = mover;
  if (thing.sort === "object" && mover.cause === "shift" && rank === WALKING) {
    face(world, "baba.shift.carries", [thing], mover.sent, "shift");
  }
  let heading = thing.sort === "object" ? thing.facing : mover.sent;
  if (rank === TURNING && bounces(mover) && (isPresentObject(thing) || !isStuck(world, thing, heading.opposite))) {
    if (world.events) reportBounce(world, world.events, mover, heading);
    heading = heading.opposite;
    if (isPresentObject(thing)) turn(world, thing, heading);
  }
  return heading === NONE ? randomDirection(world, "baba.facing.five", thing) : heading;
}

function bouncedIntoLock(world: World, mover: Mover): boolean {
  const { thing, rank } = mover;
  return rank === TURNING && bounces(mover) && isPresentObject(thing) && isStuck(world, thing, thing.facing);
}

/** A mover that has turned into its lock still looks both ways as before, and so can push the whole level. */
function lookInVain(world: World, { thing, cause }: Mover, facing: Direction): Progress {
  if (world.events) reportStuck(world, world.events, "baba.locked.mover", thing, facing);
  const direction = afterReverse(world, thing, facing.opposite);
  if (lookAhead(world, thing, direction, cause).border) noteLevelPush(world, direction);
  lookBehind(world, thing, direction);
  return "gave up";
}

/** A mover that cannot simply walk waits to see whether the way clears, until it has no rank left to go to. */
function nextRank(mover: Mover, isBlocked: boolean): number | undefined {
  if (mover.rank === WALKING && !isBlocked) return PUSHING;
  if (mover.rank < WAITING) return WAITING;
  if (mover.rank === WAITING) return TURNING;
  return mover.rank === TURNING && bounces(mover) ? LAST_TRY : undefined;
}

/** A mover that is WEAK breaks, and loses its remaining steps. */
function giveUp(effort: Effort, mover: Mover, followers: readonly Thing[]): Progress {
  const { world } = effort;
  if (world.events) reportGivingUp(effort, world.events, mover, followers);
  if (isFragile(world, mover.thing)) {
    if (world.events) reportBreaking(world.events, mover.thing);
    destroy(world, mover.thing);
    mover.steps = 1;
  }
  return "gave up";
}
