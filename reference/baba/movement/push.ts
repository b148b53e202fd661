import { destroy } from "../changes/destroy.ts";
import { is, isFragile } from "../rules/query.ts";
import { addNew } from "../world/collections.ts";
import type { Thing } from "../world/things.ts";
import { lookAhead, type View } from "./look.ts";
import type { Way } from "./memory.ts";
import { bookHauled, type Haul } from "./pass.ts";
import { pullablesBehind, tow } from "./pull.ts";
import { swapWithShoved } from "./swap.ts";

export const TOO_MANY_PUSHES = 10_000;

/** Whether every one of some things can be pushed. All are tested, since each result is remembered. */
export function canPushAll(haul: Haul, things: readonly Thing[]): boolean {
  return things.filter((thing) => !canPush(haul, thing)).length === 0;
}

function canPush(haul: Haul, thing: Thing): boolean {
  const { world, direction, cause } = haul;
  if (isFragile(world, thing)) return true;
  const memory = world.pushMemory.about(thing, direction);
  world.observer.testingPush(haul, thing, memory);
  if (memory.passed === undefined) {
    const { border, walls, pushables } = lookAhead(world, thing, direction, cause);
    memory.passed = canPushAll(haul, pushables) && !border && walls.length === 0;
  }
  return memory.passed;
}

/** Pushes a thing, which pushes what is ahead of it and pulls what is behind. Tells whether it gave way. */
export function shove(haul: Haul, thing: Thing, leader?: Thing): boolean {
  const { world, direction } = haul;
  swapWithShoved(haul, thing);
  if (world.pushMemory.count >= TOO_MANY_PUSHES) return true;
  world.budget.descend();
  const view = lookAhead(world, thing, direction, haul.cause);
  const followers = pullablesBehind(world, thing, direction).filter((other) => !isSame(other, leader));
  const memory = world.pushMemory.about(thing, direction);
  const isClear = clearWay(haul, thing, view, false);
  if (isClear) {
    bookHauled(haul, thing, view.contacts);
    if (!memory.pulled && followers.length > 0) {
      for (const follower of followers) tow(haul, follower, thing);
      memory.pulled = true;
    }
  }
  const gaveWay = isClear || breaksIfWeak(haul, thing);
  world.pushMemory.count++;
  world.budget.ascend();
  return gaveWay;
}

/** All empties count as the same leader. */
export function isSame(thing: Thing, leader: Thing | undefined): boolean {
  return thing === leader || (thing.sort === "empty" && leader?.sort === "empty");
}

function wayOf({ border, walls, pushables }: View): Way {
  if (border || walls.length > 0) return "blocked";
  return pushables.length > 0 ? "heavy" : "clear";
}

/** Shoves whatever is pushable ahead of a shoved or dragged thing, and tells whether the thing can then go. */
export function clearWay(haul: Haul, thing: Thing, view: View, skipsHandled: boolean): boolean {
  const memory = haul.world.pushMemory.about(thing, haul.direction);
  memory.outlook ??= wayOf(view);
  if (memory.outlook !== "heavy") return memory.outlook === "clear";
  if (memory.gaveWay === undefined) {
    // Quirk `baba.move.last-shove-decides`: only the last one's report is heeded.
    let gaveWay = true;
    for (const other of view.pushables) {
      if (addNew(haul.handled, other) || !skipsHandled) gaveWay = shove(haul, other, thing);
      haul.world.observer.shovedOneOf(view.pushables, gaveWay);
    }
    memory.gaveWay = gaveWay;
  }
  return memory.gaveWay;
}

/** A WEAK thing that is forced against an obstacle breaks, even if it is SAFE. */
export function breaksIfWeak({ world }: Haul, thing: Thing): boolean {
  const weak = is(world, thing, "weak");
  if (weak) destroy(world, thing);
  return weak;
}
