import { groupBy } from "../board/collections.ts";
import { type Direction, FALLS } from "../board/direction.ts";
import type { Tile } from "../board/things.ts";
import { holders, isReversed } from "../queries/query.ts";
import { WordSet } from "../table/word-set.ts";
import { place } from "../world/edits.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { destroyOnContact, settleContacts } from "./contacts.ts";
import { isFreeToGo } from "./enlist.ts";
import { lookAhead } from "./look.ts";
import { type Fall, reportFallers, reportFalling, reportFallStage, reportLanding } from "./reports/falls.ts";
import { isOnGrid } from "./view.ts";

const TOO_MANY_LOOKS = 6000;

const FALL_WORDS = new WordSet(...FALLS.keys());

/** One FALL stage. The list of fallers is not revised on the way, so a condition that ends does not stop a fall. */
export function dropFallers(world: World): void {
  if (world.events) reportFallStage(world);
  if (!world.table.usesAny(FALL_WORDS)) return;
  let falls: Fall[] = [];
  for (const [property, direction] of FALLS) {
    for (const unit of holders(world, property)) falls.push({ unit, direction });
  }
  if (world.ruleset.has["baba.fall.reverse"]) falls = withReversals(world, falls);

  const live = uncancelled(world, falls);
  if (world.events) reportFallers(world, world.events, falls, new Set(live));
  fallUntilAtRest(world, live);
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
  for (let sweep = 0, moved = true; moved; sweep++) {
    moved = false;
    for (const fall of falls) {
      const { unit, direction } = fall;
      if (unit.gone || !isFreeToGo(world, unit, direction, "baba.locked.carried")) continue;
      const start = unit.tile;
      while (isOnGrid(world, world.board.next(unit.tile, direction))) {
        if (++looks >= TOO_MANY_LOOKS) {
          doom(world, "infinite-loop", "baba.loop.fall", unit);
          return;
        }
        if (!fallOneTile(world, fall, sweep, start)) break;
        moved = true;
      }
    }
  }
}

/** Nothing is pushed or swapped. Tells whether the object got to the next tile. */
function fallOneTile(world: World, fall: Fall, sweep: number, start: Tile): boolean {
  const { unit, direction } = fall;
  const view = lookAhead(world, unit, direction);
  const { border, walls, pushables, contacts } = view;
  if (border || walls.length > 0 || pushables.length > 0) {
    if (world.events) reportLanding(world, world.events, fall, view, sweep, start);
    return false;
  }
  world.events?.applied(
    "baba.destroy.fall",
    unit,
    contacts.some(({ type }) => type !== "crush"),
  );
  settleContacts(world, unit, contacts);
  if (unit.gone) return false;
  const tile = world.board.next(unit.tile, direction);
  if (world.events) reportFalling(world, world.events, fall, tile, sweep);
  for (const { type, thing } of contacts) if (type === "crush") destroyOnContact(world, type, thing, unit);
  place(world, unit, tile, unit.facing);
  return true;
}
