import { isIcon, type Subject, type Unit } from "../board/things.ts";
import { floats, holders, is, isPlayer, players } from "../queries/query.ts";
import { isVoid } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import type { World } from "../world/world.ts";
import { reportNominalEmpty } from "./reports.ts";
import { onLevelLayer } from "./stage.ts";

// What the whole level touches: the objects on its layer, itself, and its empties.

/** The holders of a property on the level's layer, other than icons. */
export function objectsWith(world: World, property: Property): Unit[] {
  return onLevelLayer(world, holders(world, property)).filter((unit) => !isIcon(unit));
}

/** What has a property and touches the level, if anything does. The level stands in for its empties. */
export function touchedWith(world: World, property: Property): Subject | undefined {
  const { level } = world;
  return (
    objectsWith(world, property)[0] ??
    (is(world, level, property) || emptyIsNominally(world, property) ? level : undefined)
  );
}

export function playersInLevel(world: World): Unit[] {
  return onLevelLayer(world, players(world));
}

export function isItselfPlayed(world: World): boolean {
  return isPlayer(world, world.level) || emptyIsNominally(world, "you") || emptyIsNominally(world, "you2");
}

/** Quirk `baba.level.nominal-empty`: the rule need only be there and not cancelled outright, with no empty to fit it. */
export function emptyIsNominally(world: World, property: Property): boolean {
  const isStated = (word: Property): boolean => !world.table.withFor(word, "empty").every(isVoid);
  const nominally = isStated(property) && isStated("float") === floats(world, world.level);
  if (world.events) reportNominalEmpty(world, world.events, property, nominally);
  return nominally;
}
