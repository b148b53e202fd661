import { NOTHING } from "../board/collections.ts";
import { type Direction, NONE } from "../board/direction.ts";
import type { Empty, Unit } from "../board/things.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { emptiesUnder, holders, is, isStuck, unitsUnder } from "../queries/query.ts";
import { isPlain, isVoid } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import { randomDirection } from "../world/chance.ts";
import { turn } from "../world/edits.ts";
import { isWait, type Keys } from "../world/keys.ts";
import type { World } from "../world/world.ts";
import { type Cause, type Mover, newMover, Roster } from "./mover.ts";

const SELF_MOVING = ["move", "auto", "chill"] as const;

/** What one rule holds for: objects, or else empties. */
interface Holders {
  readonly units: readonly Unit[];
  readonly empties: readonly Empty[];
  /** For empties, the rule's place among the holders of its word. */
  readonly place: number;
}

interface Recruiter {
  readonly object: (unit: Unit) => void;
  /** The way that an empty is sent, if it can go. */
  readonly empty: (empty: Empty) => Direction | undefined;
}

/** The list is complete before anybody is turned. */
function listHolders(world: World, property: Property): Holders[] {
  let place = 0;
  return world.table.with(property).map((rule) => {
    if (isPlain(rule.subject, "empty") && !isVoid(rule)) {
      return { units: NOTHING, empties: world.inHashOrder(emptiesUnder(world, rule)), place: ++place };
    }
    const units = unitsUnder(world, rule);
    place += units.length;
    return { units, empties: NOTHING, place };
  });
}

/**
 * Offers each holder that is awake.
 * Quirk `baba.empty.same-place`: once a rule has enlisted empties, a later one with the same place is skipped.
 * Quirk `baba.empty.one-tile`: in the YOU phase, and in any without `baba.empty.every-rule`, all have the same place.
 */
function recruit(world: World, roster: Roster, cause: Cause, lists: readonly Holders[], recruiter: Recruiter): void {
  for (const { units, empties, place: ownPlace } of lists) {
    for (const unit of units) if (!is(world, unit, "sleep")) recruiter.object(unit);
    const place = cause !== "you" && world.ruleset.has["baba.empty.every-rule"] ? ownPlace : 0;
    if (roster.placesTaken.has(place)) continue;
    for (const empty of empties) {
      const direction = is(world, empty, "sleep") ? undefined : recruiter.empty(empty);
      if (!direction) continue;
      roster.movers.push(newMover(empty, cause, direction));
      roster.placesTaken.add(place);
    }
  }
}

export function enlistPlayers(world: World, keys: Keys): readonly Mover[] {
  if (isWait(keys)) return NOTHING;
  const roster = new Roster();
  if (keys.mode === "tick") {
    const [first, second] = [listHolders(world, "you"), listHolders(world, "you2")];
    steer(world, roster, first, keys.direction);
    steer(world, roster, second, keys.secondDirection);
  } else if (keys.mode === "second" && hasSecondPlayer(world)) {
    steer(world, roster, listHolders(world, "you2"), keys.direction);
  } else {
    world.observer?.steeringYou(keys);
    steer(world, roster, listHolders(world, "you"), keys.direction);
  }
  return roster.movers;
}

/** Quirk `baba.level.you2-fallback`: the whole level being YOU2 does not count. */
function hasSecondPlayer(world: World): boolean {
  return holders(world, "you2").length > 0 || !world.table.withFor("you2", "empty").every(isVoid);
}

function steer(world: World, roster: Roster, players: readonly Holders[], direction: Direction): void {
  if (direction === NONE) return;
  recruit(world, roster, "you", players, {
    object(unit) {
      const stuck = isStuck(world, unit, direction);
      turn(world, unit, direction);
      if (!stuck && !roster.has(unit)) roster.addStep(unit, "you", direction);
    },
    empty: (empty) => (isStuck(world, empty, direction) ? undefined : direction),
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
  recruit(world, roster, cause, listHolders(world, cause), {
    object(unit) {
      if (cause === "chill") turn(world, unit, randomDirection(world, "baba.word.chill", unit));
      if (!isStuck(world, unit, unit.facing)) roster.addStep(unit, cause, unit.facing);
    },
    empty(empty) {
      if (isStuck(world, empty, NONE)) return undefined;
      const strays = cause === "chill" && world.ruleset.has["baba.empty.chill-random"];
      return strays ? randomDirection(world, "baba.empty.chill-random", empty) : facingOrRandom(world, empty);
    },
  });
}

export function enlistNudged(world: World, property: Property, direction: Direction): readonly Mover[] {
  const roster = new Roster();
  recruit(world, roster, "nudge", listHolders(world, property), {
    object(unit) {
      if (!isStuck(world, unit, direction)) roster.addStep(unit, "nudge", direction);
    },
    empty: (empty) => (isStuck(world, empty, direction) ? undefined : direction),
  });
  return roster.movers;
}
