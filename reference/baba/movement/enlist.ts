import { type Direction, NONE } from "../board/direction.ts";
import type { Empty, Unit } from "../board/things.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { emptiesUnder, holders, is, isStuck, unitsUnder } from "../queries/query.ts";
import { isPlain, isVoid } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import { randomDirection } from "../world/chance.ts";
import { turn } from "../world/edits.ts";
import type { Keys } from "../world/keys.ts";
import type { World } from "../world/world.ts";
import { type Mover, Roster } from "./mover.ts";

const SELF_MOVING = ["move", "auto", "chill"] as const;

interface Recruiter {
  readonly object: (unit: Unit) => void;
  readonly empty: (empty: Empty) => void;
}

/**
 * Offers each holder of a property that is awake. Empties come at their rule's place among the holders.
 * Quirk `baba.empty.one-tile`: once any empty is enlisted, further rules give the empties no further steps.
 */
function recruit(world: World, roster: Roster, property: Property, recruiter: Recruiter): void {
  const lists = world.table.with(property).map((rule) => ({ rule, units: unitsUnder(world, rule) }));
  for (const { rule, units } of lists) {
    for (const unit of units) if (!is(world, unit, "sleep")) recruiter.object(unit);
    if (!isPlain(rule.subject, "empty") || roster.hasEmpties) continue;
    for (const empty of world.inHashOrder(emptiesUnder(world, rule))) {
      if (!is(world, empty, "sleep")) recruiter.empty(empty);
    }
  }
}

export function enlistPlayers(world: World, keys: Keys): readonly Mover[] {
  const roster = new Roster();
  if (keys.mode === "tick") {
    steer(world, roster, "you", keys.direction);
    steer(world, roster, "you2", keys.secondDirection);
  } else if (keys.mode === "second" && hasSecondPlayer(world)) {
    steer(world, roster, "you2", keys.direction);
  } else {
    world.observer?.steeringYou(keys);
    steer(world, roster, "you", keys.direction);
  }
  return roster.movers;
}

/** Quirk `baba.level.you2-fallback`: the whole level being YOU2 does not count. */
function hasSecondPlayer(world: World): boolean {
  return holders(world, "you2").length > 0 || !world.table.withFor("you2", "empty").every(isVoid);
}

function steer(world: World, roster: Roster, property: Property, direction: Direction): void {
  if (direction === NONE) return;
  recruit(world, roster, property, {
    object(unit) {
      const stuck = isStuck(world, unit, direction);
      turn(world, unit, direction);
      if (!stuck && !roster.has(unit)) roster.addStep(unit, "you", direction);
    },
    empty(empty) {
      if (!isStuck(world, empty, direction)) roster.addStep(empty, "you", direction);
    },
  });
}

/** MOVE, AUTO and CHILL share a phase. */
export function enlistSelfMovers(world: World): readonly Mover[] {
  const roster = new Roster();
  for (const cause of SELF_MOVING) if (world.table.uses(cause)) wander(world, roster, cause);
  return roster.movers;
}

/** Quirk `baba.locked.self-movers`: LOCKED is tested here but not before each step, and for empties not at all. */
function wander(world: World, roster: Roster, cause: (typeof SELF_MOVING)[number]): void {
  recruit(world, roster, cause, {
    object(unit) {
      if (cause === "chill") turn(world, unit, randomDirection(world, "baba.word.chill", unit));
      if (!isStuck(world, unit, unit.facing)) roster.addStep(unit, cause, unit.facing);
    },
    // Quirk `baba.empty.chill-facing`: CHILL does not turn an empty.
    empty(empty) {
      if (!is(world, empty, "still")) roster.addStep(empty, cause, facingOrRandom(world, empty));
    },
  });
}

export function enlistNudged(world: World, property: Property, direction: Direction): readonly Mover[] {
  const roster = new Roster();
  const nudge = (thing: Unit | Empty): void => {
    if (!isStuck(world, thing, direction)) roster.addStep(thing, "nudge", direction);
  };
  recruit(world, roster, property, { object: nudge, empty: nudge });
  return roster.movers;
}
