import { DIRECTIONS, type Direction } from "../board/direction.ts";
import type { Subject } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import type { World } from "./world.ts";

/**
 * A whole number from 0 up to, but not including, the bound. The caller reports the draw.
 * The source is a 32-bit linear congruential generator, whose state is hashed for each draw.
 */
export function drawBelow({ state }: World, bound: number): number {
  state.chance = (Math.imul(state.chance, 1_664_525) + 1_013_904_223) | 0;
  return Math.floor((scramble(state.chance) / 2 ** 32) * bound);
}

export function drawOneOf<Item>(world: World, items: readonly Item[]): Item {
  return items[drawBelow(world, items.length)] as Item;
}

export function randomDirection(world: World, clause: ClauseId, subject: Subject): Direction {
  world.events?.chance(clause, subject);
  return drawOneOf(world, DIRECTIONS);
}

/** Spreads neighbouring 32-bit numbers far apart. */
function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  return Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b) >>> 0;
}
