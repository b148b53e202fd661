import { LazySet } from "../board/collections.ts";
import type { Thing } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import { is } from "../queries/query.ts";
import type { Way } from "../world/push-memory.ts";
import { bookHauled, type Haul } from "./haul.ts";
import { lookAhead, lookBehind } from "./look.ts";
import { canFollow } from "./pull.ts";
import {
  reportDrag,
  reportOnwardSkipped,
  reportPull,
  reportPulled,
  reportPulledMark,
  reportPushed,
  reportShoveOfStack,
} from "./reports/hauling.ts";
import { swapWithDragged, swapWithShoved } from "./swap.ts";
import type { View } from "./view.ts";

// A shoved thing may pull, and a dragged thing may push, so the two call each other.

export const TOO_MANY_PUSHES = 10_000;

/** A mover pushes the things ahead of it, which have passed the test, and heeds no report. */
export function push(haul: Haul, pushables: readonly Thing[]): void {
  for (const thing of pushables) {
    haul.handled = new LazySet();
    shove(haul, thing);
  }
}

/** Pushes a thing, which pushes what is ahead of it and pulls what is behind. Tells whether it gave way. */
function shove(haul: Haul, thing: Thing, leader?: Thing): boolean {
  const { world, direction } = haul;
  swapWithShoved(haul, thing);
  if (world.scratch.sinceTidy.pushes >= TOO_MANY_PUSHES) return true;
  world.budget.descend();
  const view = lookAhead(world, thing, direction, haul.cause);
  const followers = without(lookBehind(world, thing, direction), leader);
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  const isClear = clearWay(haul, thing, view, false);
  if (isClear) {
    if (world.events) reportPushed(haul, world.events, thing, leader);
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
  if (haul.world.events && memory.gaveWay) reportOnwardSkipped(haul, haul.world.events, view.pushables);
  // Quirk `baba.move.onward-once`: with a result in memory, the things ahead are not shoved again.
  if (memory.gaveWay === undefined) {
    // Quirk `baba.move.last-shove-decides`: only the last one's report is heeded.
    let gaveWay = true;
    for (const other of view.pushables) {
      if (haul.handled.add(other) || !skipsHandled) gaveWay = shove(haul, other, thing);
      if (haul.world.events) reportShoveOfStack(haul.world, haul.world.events, view.pushables, gaveWay);
    }
    memory.gaveWay = gaveWay;
  }
  return memory.gaveWay;
}

/** A WEAK thing that is forced against an obstacle breaks, even if it is SAFE. */
function breaksIfWeak({ world }: Haul, thing: Thing): boolean {
  if (!is(world, thing, "weak")) return false;
  world.events?.emit("baba.move.weak-pushed", "destroyed", thing, { word: "weak" });
  destroy(world, thing);
  return true;
}

/** A mover pulls the things behind it that can follow. */
export function pull(haul: Haul, followers: readonly Thing[]): void {
  const { world, mover } = haul;
  if (world.events) reportPull(haul, world.events, followers);
  for (const follower of followers.filter((thing) => canFollow(haul, thing))) {
    haul.handled = new LazySet();
    drag(haul, follower, mover);
  }
}

/** Quirk `baba.pull.later-unblocked`: past the first of a chain, a step is booked with no test at all. */
function tow(haul: Haul, thing: Thing, leader: Thing): void {
  if (thing.sort === "object") {
    if (haul.world.events) reportPulled(haul, haul.world.events, thing, leader);
    bookHauled(haul, thing);
  }
  if (haul.handled.add(thing)) drag(haul, thing, leader);
}

/** Pulls a thing after its leader. It may push what shares the leader's tile, and it tows what is behind it. */
function drag(haul: Haul, thing: Thing, leader: Thing): void {
  const { world, direction } = haul;
  swapWithDragged(haul, thing, leader);
  if (world.scratch.sinceTidy.pushes >= TOO_MANY_PUSHES) return;
  world.budget.descend();
  const view = withoutLeader(lookAhead(world, thing, direction, haul.cause), leader);
  const isClear = clearWay(haul, thing, view, true);
  if (world.events) reportDrag(haul, world.events, thing, leader, view, isClear);
  if (isClear) bookHauled(haul, thing, view.contacts);
  else breaksIfWeak(haul, thing);
  passPullOn(haul, thing);
  world.scratch.sinceTidy.pushes++;
  world.budget.ascend();
}

function passPullOn(haul: Haul, thing: Thing): void {
  const { world, direction } = haul;
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  const wholeChain = world.ruleset.has["baba.pull.whole-chain"];
  if (world.events && memory.pulled) reportPulledMark(haul, world.events, thing);
  // Quirk `baba.pull.third-once`: this mark may be left from the step before, by another object of the kind.
  if (memory.pulled && !wholeChain) return;
  for (const follower of lookBehind(world, thing, direction)) {
    if (!wholeChain || !haul.handled.has(follower)) tow(haul, follower, thing);
  }
  memory.pulled = true;
}

function without(things: readonly Thing[], leader: Thing | undefined): readonly Thing[] {
  return things.length === 0 ? things : things.filter((thing) => thing !== leader);
}

function withoutLeader(view: View, leader: Thing): View {
  return { ...view, walls: without(view.walls, leader), pushables: without(view.pushables, leader) };
}
