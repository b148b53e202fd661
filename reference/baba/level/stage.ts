import { NOTHING } from "../board/collections.ts";
import { isGone, type Subject, type Thing, type Unit } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import type { ClauseId } from "../clauses.ts";
import { floats, isSafe } from "../queries/query.ts";
import type { Ability } from "../vocabulary.ts";
import { doom, leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";

/** The end-of-turn effects of the empties and the whole level, with what is settled once for all of them. */
export interface LevelStage {
  readonly world: World;
  readonly safe: boolean;
  readonly asleep: boolean;
  /** Stuck in the direction that the level faced as the stage began. */
  readonly held: boolean;
  /** The number of rules LEVEL IS TELE that have acted. */
  scatterings: number;
}

/** What an effect asks for. `stop` skips the rest of the stage, and `skip rules` the rest of the level's rules. */
export type Course = "go on" | "stop" | "skip rules";

export function doomAndStop(
  world: World,
  clause: ClauseId,
  word: Ability,
  culprits: readonly Subject[] = NOTHING,
): Course {
  doom(world, "destroyed", clause, [...new Set([world.level, ...culprits])], word);
  return "stop";
}

/** The parties are the player and its goal. */
export function leaveAndStop(world: World, goal: "win" | "end", clause: ClauseId, parties: readonly Subject[]): Course {
  const exit = goal === "win" ? "won" : "ended";
  world.events?.emit(clause, exit, [...new Set(parties)], { word: goal });
  leave(world, exit);
  return "stop";
}

export function onLevelLayer(world: World, units: readonly Unit[]): Unit[] {
  const floating = floats(world, world.level);
  world.events?.applied(
    "baba.level.float",
    world.level,
    units.some((unit) => floating || unit.floating),
  );
  return units.filter((unit) => unit.floating === floating);
}

/** Something is destroyed by the whole level. */
export function destroyByLevel(world: World, thing: Thing, clause: ClauseId, word: Ability): void {
  if (!isGone(thing)) world.events?.emit(clause, "destroyed", [thing, world.level], { word });
  destroy(world, thing);
}

/** Chooses all the victims first, and then destroys them. */
export function destroyUnlessSafe(world: World, units: readonly Unit[], clause: ClauseId, word: Ability): void {
  for (const unit of units.filter((other) => !isSpared(world, other, word))) destroyByLevel(world, unit, clause, word);
}

export function isSpared(world: World, unit: Unit, word: Ability): boolean {
  const safe = isSafe(world, unit);
  if (safe) world.events?.emit("baba.word.safe", "spared", [unit, world.level], { word });
  return safe;
}
