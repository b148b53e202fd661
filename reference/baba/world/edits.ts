import type { Direction } from "./direction.ts";
import type { Marks } from "./history.ts";
import { type Blueprint, isText, type Tile, type Unit } from "./things.ts";
import type { World } from "./world.ts";

// The immediate changes to objects. Each writes the history, and makes the rules stale where the game does.

function bearsOnRules(world: World, unit: Unit): boolean {
  return isText(unit) || world.bearingOnRules.has(unit);
}

/** Puts an object on the board, last in ID order. The caller writes the history. */
export function introduce(world: World, blueprint: Blueprint): Unit {
  const unit = world.board.add(blueprint);

  world.observer.introduced(unit);
  if (unit.wordClass === "noun") world.knownNouns.add(unit.word);
  if (isText(unit)) world.stale = true;
  return unit;
}

/** Gives an object a position and a facing. If either is new, it goes last on its tile. */
export function place(world: World, unit: Unit, to: Tile, facing: Direction, type: "move" | "jump" = "move"): void {
  if (to === unit.tile && facing === unit.facing) return;
  world.history.record({ type, tag: unit.tag, from: unit.tile, to, facing: unit.facing });
  world.board.move(unit, to);
  world.observer.placed(unit);
  unit.facing = facing;
  if (bearsOnRules(world, unit)) world.stale = true;
}

export function turn(world: World, unit: Unit, facing: Direction): void {
  if (facing === unit.facing) return;
  if (!unit.gone) {
    world.history.record({ type: "move", tag: unit.tag, from: unit.tile, to: unit.tile, facing: unit.facing });
  }
  unit.facing = facing;
  if (isText(unit)) world.stale = true;
}

/** Takes an object away, with no drop. */
export function remove(world: World, unit: Unit): void {
  if (unit.gone) return;
  recordRemoval(world, unit);
  world.board.remove(unit);
}

export function recordRemoval(world: World, unit: Unit): void {
  recordLoss(world, unit, "removal", blueprintOf(unit));
}

/** DONE takes an object away too, but undo brings it back with no past. */
export function removeAsDone(world: World, unit: Unit): void {
  recordLoss(world, unit, "done", {
    ...blueprintOf(unit),
    original: unit.name,
    followed: undefined,
    backMark: undefined,
  });
  world.board.remove(unit);
}

function blueprintOf({ name, tile, facing, tag, original, landing, followed, backMark }: Unit): Blueprint {
  return { name, tile, facing, tag, original, landing, followed, backMark };
}

function recordLoss(world: World, unit: Unit, type: "removal" | "done", blueprint: Blueprint): void {
  const boreOnRules = bearsOnRules(world, unit);
  world.history.record({ type, tag: unit.tag, unit: blueprint, boreOnRules });
  if (boreOnRules) world.stale = true;
}

/** Sets a piece of an object's hidden state, and tells whether that changed it. */
export function mark<Key extends keyof Marks>(world: World, unit: Unit, key: Key, value: Unit[Key]): boolean {
  if (unit[key] === value) return false;
  world.history.note({ type: "marks", tag: unit.tag, marks: { [key]: unit[key] } });
  unit[key] = value;
  world.anyMarked = true;
  return true;
}

export function collectBonus(world: World): void {
  world.bonus = true;
  world.history.note({ type: "bonus" });
}
