import { isText, type Unit } from "../board/things.ts";
import { amongGhosts } from "../queries/ghosts.ts";
import { does, is, isPlayer, isSafe, stackOf, touching } from "../queries/query.ts";
import type { Property } from "../vocabulary.ts";
import type { World } from "../world/world.ts";

/**
 * The game's guess at whether an end-of-turn effect will destroy an object that touches another. It overlooks some,
 * such as BOOM.
 */
export function isAboutToDie(world: World, unit: Unit): boolean {
  return amongGhosts(isThreatened, world, unit);
}

function isThreatened(world: World, unit: Unit): boolean {
  if (isSafe(world, unit)) return false;
  const others = touching(world, unit);
  const meets = (property: Property): boolean => stackOf(world, unit).some((other) => is(world, other, property));
  return (
    (isEaten(world, unit) && !overlooksEater(world, unit)) ||
    others.some((other) => is(world, other, "sink")) ||
    (isPlayer(world, unit) && meets("defeat")) ||
    (is(world, unit, "melt") && meets("hot")) ||
    (is(world, unit, "shut") && meets("open")) ||
    (is(world, unit, "open") && meets("shut")) ||
    is(world, unit, "weak")
  );
}

export function isEaten(world: World, unit: Unit): boolean {
  return unit.tile.units.some((other) => other !== unit && does(world, other, "eat", unit.kind));
}

/** Quirks `baba.tele.eaten-text` and `baba.tele.eaten-text-doomed`: only one version foresees that text is eaten. */
function overlooksEater(world: World, unit: Unit): boolean {
  if (!isText(unit)) return false;
  const overlooks = world.ruleset.has["baba.tele.eaten-text"];
  world.events?.quirk(overlooks ? "baba.tele.eaten-text" : "baba.tele.eaten-text-doomed", unit);
  return overlooks;
}
