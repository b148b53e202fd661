import { groupBy } from "../board/collections.ts";
import { type Direction, FALLS } from "../board/direction.ts";
import type { Tile, Unit } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import { holders, isReversed, isStuck } from "../queries/query.ts";
import { WordSet } from "../table/word-set.ts";
import { place } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { settleContacts } from "./contacts.ts";
import { lookAhead } from "./look.ts";

const TOO_MANY_LOOKS = 6000;

const FALL_WORDS = new WordSet(...FALLS.keys());

interface Fall {
  readonly unit: Unit;
  readonly direction: Direction;
}

/** One FALL stage. The list of fallers is not revised on the way, so a condition that ends does not stop a fall. */
export function dropFallers(world: World): void {
  if (!world.table.usesAny(FALL_WORDS)) return;
  let falls: Fall[] = [];
  for (const [property, direction] of FALLS) {
    for (const unit of holders(world, property)) falls.push({ unit, direction });
  }
  if (world.ruleset.has["baba.fall.reverse"]) falls = withReversals(world, falls);

  fallUntilAtRest(world, uncancelled(world, falls));
  for (const { unit, direction } of falls) {
    if (!world.scratch.sinceTidy.fallDirections.get(unit)) world.scratch.sinceTidy.fallDirections.set(unit, direction);
  }
}

/** A reversed fall goes the other way, after the others of that direction. */
function withReversals(world: World, falls: readonly Fall[]): Fall[] {
  const reversed = new Set(falls.filter(({ unit }) => isReversed(world, unit)));
  const turned = [
    ...falls.filter((fall) => !reversed.has(fall)),
    ...[...reversed].map(({ unit, direction }) => ({ unit, direction: direction.opposite })),
  ];
  return [...FALLS.values()].flatMap((way) => turned.filter(({ direction }) => direction === way));
}

/** Opposite falls cancel one for one. An object that was listed by an earlier stage may only go the way it did then. */
function uncancelled(world: World, falls: readonly Fall[]): Fall[] {
  const byUnit = groupBy(falls, ({ unit }) => unit);
  return falls.filter(({ unit, direction }) => {
    world.observer?.listedFaller(unit);
    const own = byUnit.get(unit) as Fall[];
    world.budget.spend(own.length);
    const pull = (way: Direction): number => own.filter((fall) => fall.direction === way).length;
    return (
      pull(direction) > pull(direction.opposite) &&
      (world.scratch.sinceTidy.fallDirections.get(unit) ?? direction) === direction
    );
  });
}

function fallUntilAtRest(world: World, falls: readonly Fall[]): void {
  let looks = 0;
  for (let moved = true; moved; ) {
    moved = false;
    for (const { unit, direction } of falls) {
      if (unit.gone || isStuck(world, unit, direction)) continue;
      while (isOnGrid(world, world.board.next(unit.tile, direction))) {
        if (++looks >= TOO_MANY_LOOKS) {
          world.state.doom = "infinite-loop";
          return;
        }
        if (!fallOneTile(world, unit, direction)) break;
        moved = true;
      }
    }
  }
}

/** On the board or on its border. */
function isOnGrid({ board }: World, { x, y }: Tile): boolean {
  return x >= -1 && x <= board.width && y >= -1 && y <= board.height;
}

/** Nothing is pushed or swapped. Tells whether the object got to the next tile. */
function fallOneTile(world: World, unit: Unit, direction: Direction): boolean {
  const { border, walls, pushables, contacts } = lookAhead(world, unit, direction);
  if (border || walls.length > 0 || pushables.length > 0) return false;
  settleContacts(world, unit, contacts);
  if (unit.gone) return false;
  for (const { type, thing } of contacts) if (type === "crush") destroy(world, thing);
  place(world, unit, world.board.next(unit.tile, direction), unit.facing);
  return true;
}
