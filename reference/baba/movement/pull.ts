import { is, isStuck } from "../rules/query.ts";
import { addNew, NOTHING } from "../world/collections.ts";
import type { Direction } from "../world/direction.ts";
import type { Thing } from "../world/things.ts";
import type { World } from "../world/world.ts";
import { isLeaving, lookAhead, type View } from "./look.ts";
import { bookHauled, type Haul } from "./pass.ts";
import { breaksIfWeak, clearWay, isSame, TOO_MANY_PUSHES } from "./push.ts";
import { swapWithDragged } from "./swap.ts";

/** Quirk `baba.empty.pull-locked`: for an empty, the LOCKED that counts is the one opposite to the pull. */
export function pullablesBehind(world: World, puller: Thing, direction: Direction): readonly Thing[] {
  if (!world.table.uses("pull")) return NOTHING;
  const back = direction.opposite;
  const { isEmpty, empty, units } = world.board.next(puller.tile, back);
  if (isEmpty) return is(world, empty, "pull") && !isStuck(world, empty, back) ? [empty] : NOTHING;
  world.budget.spend(10 * units.length);
  return units.filter(
    (unit) => is(world, unit, "pull") && !isStuck(world, unit, direction) && !isLeaving(world, puller, unit, back),
  );
}

/** A mover pulls the things behind it that can follow. */
export function pull(haul: Haul, mover: Thing, followers: readonly Thing[]): void {
  for (const follower of followers.filter((thing) => canFollow(haul, thing, mover))) {
    haul.handled.clear();
    drag(haul, follower, mover);
  }
}

/**
 * Quirk `baba.pull.first-blocked`: a wall on the puller's tile stops the thing, even if the thing is SWAP.
 * Quirk `baba.pull.stacked-pullers`: the answer for the first puller is remembered, and serves a second one too.
 */
function canFollow(haul: Haul, thing: Thing, puller: Thing): boolean {
  const { world, direction, cause } = haul;
  const memory = world.pushMemory.about(thing, direction);
  if (memory.passed === undefined) {
    const { border, walls } = lookAhead(world, thing, direction, cause);
    memory.passed = !border && walls.every((wall) => isSame(wall, puller));
  }
  world.observer.testedPull(haul, thing, puller, memory.passed);
  return memory.passed;
}

/** Quirk `baba.pull.later-unblocked`: past the first of a chain, a step is booked with no test at all. */
export function tow(haul: Haul, thing: Thing, leader: Thing): void {
  if (thing.sort === "object") bookHauled(haul, thing);
  if (addNew(haul.handled, thing)) drag(haul, thing, leader);
}

/** Pulls a thing after its leader. It may push what shares the leader's tile, and it tows what is behind it. */
function drag(haul: Haul, thing: Thing, leader: Thing): void {
  const { world, direction } = haul;
  world.observer.dragging(haul, thing, leader);
  swapWithDragged(haul, thing, leader);
  if (world.pushMemory.count >= TOO_MANY_PUSHES) return;
  world.budget.descend();
  const view = withoutLeader(lookAhead(world, thing, direction, haul.cause), leader);
  const isClear = clearWay(haul, thing, view, true);
  if (isClear) bookHauled(haul, thing, view.contacts);
  else breaksIfWeak(haul, thing);
  world.observer.dragged(haul, thing, isClear);
  // Quirk `baba.pull.third-once`: this mark may be left from the step before, by another object of the kind.
  const memory = world.pushMemory.about(thing, direction);
  if (!memory.pulled) {
    for (const follower of pullablesBehind(world, thing, direction)) tow(haul, follower, thing);
    memory.pulled = true;
  }
  world.pushMemory.count++;
  world.budget.ascend();
}

function withoutLeader(view: View, leader: Thing): View {
  const isOther = (thing: Thing): boolean => !isSame(thing, leader);
  return { ...view, walls: view.walls.filter(isOther), pushables: view.pushables.filter(isOther) };
}
