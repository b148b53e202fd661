import { type Direction, DOWN } from "../../board/direction.ts";
import type { Tile, Unit } from "../../board/things.ts";
import { is, isReversed } from "../../queries/query.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import type { View } from "../view.ts";
import { notesOf } from "./notes.ts";

export interface Fall {
  readonly unit: Unit;
  readonly direction: Direction;
}

/** The fallers of a stage have been listed, and some of the entries are live. */
export function reportFallers(world: World, events: Events, listed: readonly Fall[], live: ReadonlySet<Fall>): void {
  const fallers = [...new Set(listed.map(({ unit }) => unit))];
  events.applied("baba.fall.order", fallers, fallers.length > 1 || listed.length > 1);
  for (const fall of listed) {
    const { unit, direction } = fall;
    const isReversedFall = (): boolean => isReversed(world, unit);
    if (world.ruleset.has["baba.fall.reverse"]) events.applied("baba.fall.reverse", unit, isReversedFall);
    else events.open("baba.move.reverse", "reverse-fall", isReversedFall);
    const isBarred = (world.scratch.sinceTidy.fallDirections.get(unit) ?? direction) !== direction;
    events.applied(isBarred ? "baba.fall.one-direction" : "baba.move.opposites-cancel", unit, !live.has(fall));
  }
}

/** A faller is about to be placed on the next tile. */
export function reportFalling(
  world: World,
  events: Events,
  { unit, direction }: Fall,
  tile: Tile,
  sweep: number,
): void {
  const word = direction === DOWN ? "fall" : (`fall${direction.name as "right" | "up" | "left"}` as const);
  events.emit(`baba.word.${word}`, "fell", unit, { tile, word, direction });
  const isAgain = world.scratch.sinceTidy.fallDirections.get(unit) !== undefined;
  events.weigh(unit, () => ({
    "baba.fall.from-border": !unit.tile.inside && tile.inside,
    "baba.fall.sweeps": sweep > 0 || (!is(world, unit, word) && !isReversed(world, unit)),
    "baba.fall.repeats": notesOf(world).fallStages > 1,
    "baba.fall.one-direction": isAgain,
    "baba.move.sleep": is(world, unit, "sleep"),
    "baba.fall.crush": tile.units.some((other) => is(world, other, "weak")),
    "baba.move.attendant": tile.units.some((other) => is(world, other, "swap")),
  }));
}

export function reportFallStage(world: World): void {
  notesOf(world).fallStages++;
}

/** A faller can go no farther. */
export function reportLanding(
  world: World,
  events: Events,
  { unit, direction }: Fall,
  view: View,
  sweep: number,
  start: Tile,
): void {
  if (sweep > 0 && unit.tile === start) return;
  const about = [unit, ...view.walls, ...view.pushables];
  events.emit("baba.fall.lands", "blocked", about, { direction, word: "fall" });
  events.weigh(about, () => ({
    "baba.move.attendant": view.pushables.length > 0 || is(world, unit, "swap"),
    "baba.fall.crush": view.contacts.some(({ type }) => type === "crush"),
  }));
}
