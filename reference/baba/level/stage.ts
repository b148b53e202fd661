import type { Unit } from "../board/things.ts";
import { floats, holders } from "../queries/query.ts";
import { isVoid } from "../table/rule.ts";
import type { Exit } from "../types.ts";
import type { Property } from "../vocabulary.ts";
import { leave } from "../world/outcome.ts";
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

export function doomAndStop(world: World): Course {
  world.state.doom = "destroyed";
  return "stop";
}

export function leaveAndStop(world: World, exit: Exit): Course {
  leave(world, exit);
  return "stop";
}

export function onLevelLayer(world: World, units: readonly Unit[]): Unit[] {
  const floating = floats(world, world.level);
  return units.filter((unit) => unit.floating === floating);
}

export function holdersOnLevelLayer(world: World, property: Property): Unit[] {
  return onLevelLayer(world, holders(world, property));
}

/** Quirk `baba.level.nominal-empty`: the rule need only be there and not cancelled outright, with no empty to fit it. */
export function emptyIsNominally(world: World, property: Property): boolean {
  const isStated = (word: Property): boolean => !world.table.withFor(word, "empty").every(isVoid);
  const nominally = isStated(property) && isStated("float") === floats(world, world.level);
  world.observer?.tookEmptyFor(property, nominally);
  return nominally;
}
