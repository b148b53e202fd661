import type { Direction } from "../board/direction.ts";
import type { Entry } from "../board/entries.ts";
import { type Blueprint, isText, type Marks, type Tile, type Unit } from "../board/things.ts";
import { reportWord } from "./feature-reports.ts";
import { learnNoun } from "./nouns.ts";
import type { World } from "./world.ts";

// The immediate changes to objects. Each writes the history, and makes the rules stale where the game does.

/** Whether the last reading found it a word object, or named by the conditions of one. */
export function isWatched(world: World, unit: Unit): boolean {
  const { bearingOnRules } = world.derived;
  return bearingOnRules.size > 0 && bearingOnRules.has(unit.id);
}

function bearsOnRules(world: World, unit: Unit): boolean {
  return isText(unit) || isWatched(world, unit);
}

/** Puts an object on the board, last in ID order. The caller writes the history. */
export function introduce(world: World, blueprint: Blueprint, tile: Tile): Unit {
  const unit = world.board.add(blueprint, world.dictionary.meaningOf(blueprint.name), tile);
  if (world.events) reportWord(world, world.events, unit.word);
  if (!isText(unit)) return unit;
  // Any other object comes of a rule or of the history, so its noun is known already.
  if (unit.wordClass === "noun") learnNoun(world, unit.word);
  world.state.stale = true;
  return unit;
}

export function newTag(world: World): number {
  return world.state.nextTag++;
}

/** Where an object stands and how it faces, for the history. */
export function entryFor({ tag, tile, facing }: Unit, type: "move" | "turn" | "jump"): Entry {
  return { type, tag, facing, x: tile.x, y: tile.y };
}

/** Gives an object a position and a facing. If either is new, it goes last on its tile. */
export function place(world: World, unit: Unit, to: Tile, facing: Direction): void {
  if (to === unit.tile && facing === unit.facing) return;
  world.history.record(entryFor(unit, to === unit.tile ? "turn" : "move"));
  world.board.move(unit, to);
  unit.facing = facing;
  if (bearsOnRules(world, unit)) world.state.stale = true;
}

/** A move by SELECT, which counts even if it changes nothing. Quirk `baba.select.old-tile`: no list is updated. */
export function jump(world: World, unit: Unit, to: Tile, facing: Direction): void {
  world.history.record(entryFor(unit, "jump"));
  world.board.displace(unit, to);
  unit.facing = facing;
  if (bearsOnRules(world, unit)) world.state.stale = true;
}

export function turn(world: World, unit: Unit, facing: Direction): void {
  if (facing === unit.facing) return;
  if (!unit.gone) world.history.record(entryFor(unit, "turn"));
  unit.facing = facing;
  if (isText(unit)) world.state.stale = true;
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

/** DONE takes an object away too, but undo brings it back with no past, or with no more of one than an original name. */
export function removeAsDone(world: World, unit: Unit, original: string | undefined): void {
  recordLoss(world, unit, "done", {
    ...blueprintOf(unit),
    original: world.ruleset.has["baba.undo.done-original"] ? original : unit.name,
    followed: undefined,
    backMark: undefined,
  });
  world.board.remove(unit);
}

function blueprintOf({ name, facing, tag, original, role, followed, backMark }: Unit): Blueprint {
  return { name, facing, tag, original, role, followed, backMark };
}

function recordLoss(world: World, unit: Unit, type: "removal" | "done", blueprint: Blueprint): void {
  const boreOnRules = bearsOnRules(world, unit);
  world.history.record({ type, tag: unit.tag, unit: blueprint, boreOnRules, x: unit.tile.x, y: unit.tile.y });
  if (boreOnRules) world.state.stale = true;
}

/** Sets a piece of an object's hidden state, and tells whether that changed it. */
export function mark<Key extends keyof Marks>(world: World, unit: Unit, key: Key, value: Unit[Key]): boolean {
  if (unit[key] === value) return false;
  world.history.note({ type: "marks", tag: unit.tag, marks: { [key]: unit[key] } });
  unit[key] = value;
  world.state.anyMarked = true;
  return true;
}

/** Lets a carried object go. */
export function release(world: World, unit: Unit): void {
  if (unit.gone || unit.keeper === undefined) return;
  world.events?.applied("baba.hold.release", unit);
  mark(world, unit, "keeper", undefined);
}

export function collectBonus(world: World): void {
  world.state.bonus = true;
  world.history.note({ type: "bonus" });
}
