import { NOTHING } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Thing } from "../board/things.ts";
import { is, isStuck } from "../queries/query.ts";
import type { World } from "../world/world.ts";
import { isLeaving, lookAhead } from "./look.ts";
import { type Haul, isSame } from "./pass.ts";

/** Quirk `baba.empty.pull-locked`: for an empty, the LOCKED that counts is the one opposite to the pull. */
export function pullablesBehind(world: World, puller: Thing, direction: Direction): readonly Thing[] {
  if (!world.table.uses("pull")) return NOTHING;
  const back = direction.opposite;
  const { isEmpty, empty, units } = world.board.next(puller.tile, back);
  if (isEmpty) return is(world, empty, "pull") && !isStuck(world, empty, back) ? [empty] : NOTHING;
  return units.filter(
    (unit) => is(world, unit, "pull") && !isStuck(world, unit, direction) && !isLeaving(world, puller, unit, back),
  );
}

/**
 * Quirk `baba.pull.first-blocked`: a wall on the puller's tile stops the thing, even if the thing is SWAP.
 * Quirk `baba.pull.stacked-pullers`: the answer for the first puller is remembered, and serves a second one too.
 */
export function canFollow(haul: Haul, thing: Thing, puller: Thing): boolean {
  const { world, direction, cause } = haul;
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  if (memory.passed === undefined) {
    const { border, walls } = lookAhead(world, thing, direction, cause);
    memory.passed = !border && walls.every((wall) => isSame(wall, puller));
  }
  world.observer?.testedPull(haul, thing, puller, memory.passed);
  return memory.passed;
}
