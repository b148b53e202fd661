import { floats, holders } from "../rules/query.ts";
import { isVoid } from "../rules/rule.ts";
import type { Unit } from "../world/things.ts";
import type { Exit, World } from "../world/world.ts";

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
export type Verdict = "go on" | "stop" | "skip rules";

export function doomAndStop(world: World): Verdict {
  world.doom = "destroyed";
  return "stop";
}

export function leaveAndStop(world: World, exit: Exit): Verdict {
  world.exits.add(exit);
  return "stop";
}

export function onLevelLayer(world: World, units: Iterable<Unit>): Unit[] {
  const floating = floats(world, world.level);
  const all = [...units];
  world.budget.spend(all.length);
  return all.filter((unit) => unit.floating === floating);
}

export function holdersOnLevelLayer(world: World, property: string): Unit[] {
  return onLevelLayer(world, holders(world, property));
}

/** Quirk `baba.level.nominal-empty`: the rule need only be there and not cancelled outright, with no empty to fit it. */
export function emptyIsNominally(world: World, property: string): boolean {
  const isStated = (word: string): boolean => !world.table.withFor(word, "empty").every(isVoid);
  const nominally = isStated(property) && isStated("float") === floats(world, world.level);
  world.observer.tookEmptyFor(property, nominally);
  return nominally;
}
