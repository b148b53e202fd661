import { addNew } from "../board/collections.ts";
import type { Thing } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import { is } from "../queries/query.ts";
import type { Way } from "../world/push-memory.ts";
import { lookAhead, type View } from "./look.ts";
import { bookHauled, type Haul, isSame } from "./pass.ts";
import { canFollow, pullablesBehind } from "./pull.ts";
import { swapWithDragged, swapWithShoved } from "./swap.ts";

// A shoved thing may pull, and a dragged thing may push, so the two call each other.

export const TOO_MANY_PUSHES = 10_000;

/** Pushes a thing, which pushes what is ahead of it and pulls what is behind. Tells whether it gave way. */
export function shove(haul: Haul, thing: Thing, leader?: Thing): boolean {
  const { world, direction } = haul;
  swapWithShoved(haul, thing);
  if (world.scratch.sinceTidy.pushes >= TOO_MANY_PUSHES) return true;
  world.budget.descend();
  const view = lookAhead(world, thing, direction, haul.cause);
  const followers = pullablesBehind(world, thing, direction).filter((other) => !isSame(other, leader));
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  const isClear = clearWay(haul, thing, view, false);
  if (isClear) {
    bookHauled(haul, thing, view.contacts);
    if (!memory.pulled && followers.length > 0) {
      for (const follower of followers) tow(haul, follower, thing);
      memory.pulled = true;
    }
  }
  const gaveWay = isClear || breaksIfWeak(haul, thing);
  world.scratch.sinceTidy.pushes++;
  world.budget.ascend();
  return gaveWay;
}

function wayOf({ border, walls, pushables }: View): Way {
  if (border || walls.length > 0) return "blocked";
  return pushables.length > 0 ? "heavy" : "clear";
}

/** Shoves whatever is pushable ahead of a shoved or dragged thing, and tells whether the thing can then go. */
function clearWay(haul: Haul, thing: Thing, view: View, skipsHandled: boolean): boolean {
  const memory = haul.world.scratch.sinceTidy.pushMemory.about(thing, haul.direction);
  memory.outlook ??= wayOf(view);
  if (memory.outlook !== "heavy") return memory.outlook === "clear";
  if (memory.gaveWay === undefined) {
    // Quirk `baba.move.last-shove-decides`: only the last one's report is heeded.
    let gaveWay = true;
    for (const other of view.pushables) {
      if (addNew(haul.handled, other) || !skipsHandled) gaveWay = shove(haul, other, thing);
      haul.world.observer?.shovedOneOf(view.pushables, gaveWay);
    }
    memory.gaveWay = gaveWay;
  }
  return memory.gaveWay;
}

/** A WEAK thing that is forced against an obstacle breaks, even if it is SAFE. */
function breaksIfWeak({ world }: Haul, thing: Thing): boolean {
  const weak = is(world, thing, "weak");
  if (weak) destroy(world, thing);
  return weak;
}

/** A mover pulls the things behind it that can follow. */
export function pull(haul: Haul, mover: Thing, followers: readonly Thing[]): void {
  for (const follower of followers.filter((thing) => canFollow(haul, thing, mover))) {
    haul.handled.clear();
    drag(haul, follower, mover);
  }
}

/** Quirk `baba.pull.later-unblocked`: past the first of a chain, a step is booked with no test at all. */
function tow(haul: Haul, thing: Thing, leader: Thing): void {
  if (thing.sort === "object") bookHauled(haul, thing);
  if (addNew(haul.handled, thing)) drag(haul, thing, leader);
}

/** Pulls a thing after its leader. It may push what shares the leader's tile, and it tows what is behind it. */
function drag(haul: Haul, thing: Thing, leader: Thing): void {
  const { world, direction } = haul;
  world.observer?.dragging(haul, thing, leader);
  swapWithDragged(haul, thing, leader);
  if (world.scratch.sinceTidy.pushes >= TOO_MANY_PUSHES) return;
  world.budget.descend();
  const view = withoutLeader(lookAhead(world, thing, direction, haul.cause), leader);
  const isClear = clearWay(haul, thing, view, true);
  if (isClear) bookHauled(haul, thing, view.contacts);
  else breaksIfWeak(haul, thing);
  world.observer?.dragged(haul, thing, isClear);
  passPullOn(haul, thing);
  world.scratch.sinceTidy.pushes++;
  world.budget.ascend();
}

function passPullOn(haul: Haul, thing: Thing): void {
  const { world, direction } = haul;
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  const wholeChain = world.ruleset.has["baba.pull.whole-chain"];
  // Quirk `baba.pull.third-once`: this mark may be left from the step before, by another object of the kind.
  if (memory.pulled && !wholeChain) return;
  for (const follower of pullablesBehind(world, thing, direction)) {
    if (!wholeChain || !haul.handled.has(follower)) tow(haul, follower, thing);
  }
  memory.pulled = true;
}

function withoutLeader(view: View, leader: Thing): View {
  const isOther = (thing: Thing): boolean => !isSame(thing, leader);
  return { ...view, walls: view.walls.filter(isOther), pushables: view.pushables.filter(isOther) };
}
