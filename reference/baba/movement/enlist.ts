import { NOTHING, plus } from "../board/collections.ts";
import { type Direction, NONE } from "../board/direction.ts";
import type { Empty, Thing, Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { askOnWait } from "../queries/needless.ts";
import { emptiesUnder, holders, is, unitsUnder } from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import { face } from "../status/facing.ts";
import { isPlain, isVoid } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import { randomDirection } from "../world/chance.ts";
import { turn } from "../world/edits.ts";
import type { Keys } from "../world/keyboard.ts";
import type { World } from "../world/world.ts";
import { type Cause, isSteered, type Mover, newMover, Roster, SELF_MOVING } from "./mover.ts";
import { reportAsleep, reportEmptyRule, reportPlayer, reportSecondKey, reportStuck } from "./reports/enlisting.ts";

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
function listHolders(world: World, property: Property): readonly Holders[] {
  let lists: readonly Holders[] = NOTHING;
  let place = 0;
  for (const rule of world.table.with(property)) {
    const ofEmpties = isPlain(rule.subject, "empty") && !isVoid(rule);
    const units = ofEmpties ? NOTHING : unitsUnder(world, rule);
    const empties = ofEmpties ? world.inHashOrder(emptiesUnder(world, rule)) : NOTHING;
    place += ofEmpties ? 1 : units.length;
    lists = plus(lists, { units, empties, place });
  }
  return lists;
}

/**
 * Offers each holder that is awake.
 * Quirk `baba.empty.same-place`: once a rule has enlisted empties, a later one with the same place is skipped.
 * Quirks `baba.empty.one-tile` in the YOU phase and `baba.empty.first-rule-only` in others: all have the same place.
 */
function recruit(world: World, roster: Roster, cause: Cause, lists: readonly Holders[], recruiter: Recruiter): void {
  for (const { units, empties, place: ownPlace } of lists) {
    for (const unit of units) if (isAwake(world, unit)) recruiter.object(unit);
    if (empties.length === 0) continue;
    const place = !isSteered(cause) && world.ruleset.has["baba.empty.every-rule"] ? ownPlace : 0;
    const isSkipped = roster.placesTaken.has(place);
    if (world.events) reportEmptyRule(world, world.events, roster, cause, empties, isSkipped);
    if (isSkipped) continue;
    for (const empty of empties) {
      const direction = isAwake(world, empty) && recruiter.empty(empty);
      if (!direction) continue;
      roster.add(newMover(empty, cause, direction));
      roster.placesTaken.add(place);
    }
  }
}

export function isAwake(world: World, thing: Thing): boolean {
  const sleeps = is(world, thing, "sleep");
  if (world.events && sleeps) reportAsleep(world.events, thing);
  return !sleeps;
}

/** Whether a thing is not stuck. The clause is the one under which LOCKED holds it back. */
export function isFreeToGo(world: World, thing: Thing, direction: Direction, clause: ClauseId): boolean {
  const stuck = isStuck(world, thing, direction);
  if (world.events && stuck) reportStuck(world, world.events, clause, thing, direction);
  return !stuck;
}

export function enlistPlayers(world: World, keys: Keys): readonly Mover[] {
  const roster = new Roster();
  if (keys.mode === "tick") {
    const first = listPlayers(world, "you", keys.direction);
    const second = listPlayers(world, "you2", keys.secondDirection);
    steer(world, roster, "you", first, keys.direction);
    steer(world, roster, "you2", second, keys.secondDirection);
  } else {
    const word = keys.mode === "second" && hasSecondPlayer(world) ? "you2" : "you";
    if (world.events && keys.mode === "second") reportSecondKey(world, world.events, word === "you");
    steer(world, roster, word, listPlayers(world, word, keys.direction), keys.direction);
  }
  return roster.movers;
}

/** With no key, nobody is enlisted or turned. */
function listPlayers(world: World, word: "you" | "you2", direction: Direction): readonly Holders[] {
  if (direction !== NONE) return listHolders(world, word);
  askOnWait(world, word);
  return NOTHING;
}

/** Quirk `baba.level.you2-fallback`: the whole level being YOU2 does not count. */
function hasSecondPlayer(world: World): boolean {
  return holders(world, "you2").length > 0 || !world.table.withFor("you2", "empty").every(isVoid);
}

function steer(
  world: World,
  roster: Roster,
  word: "you" | "you2",
  players: readonly Holders[],
  direction: Direction,
): void {
  recruit(world, roster, word, players, {
    object(unit) {
      const stuck = isStuck(world, unit, direction);
      if (world.events) reportPlayer(world, world.events, unit, word, direction, stuck);
      turn(world, unit, direction);
      if (!stuck && !roster.has(unit)) roster.addStep(unit, word, direction);
    },
    empty: (empty) => (isFreeToGo(world, empty, direction, "baba.locked.you") ? direction : undefined),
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
      if (cause === "chill")
        face(world, "baba.word.chill", [unit], randomDirection(world, "baba.word.chill", unit), "chill");
      if (isFreeToGo(world, unit, unit.facing, "baba.locked.mover")) roster.addStep(unit, cause, unit.facing);
    },
    empty(empty) {
      if (!isFreeToGo(world, empty, NONE, "baba.locked.mover")) return undefined;
      // Quirk `baba.empty.chill-facing`: where it does not stray, it goes the way that it faces.
      const strays = cause === "chill" && world.ruleset.has["baba.empty.chill-random"];
      return strays ? randomDirection(world, "baba.empty.chill-random", empty) : facingOrRandom(world, empty);
    },
  });
}

export function enlistNudged(world: World, property: Property, direction: Direction): readonly Mover[] {
  const roster = new Roster();
  recruit(world, roster, "nudge", listHolders(world, property), {
    object(unit) {
      if (isFreeToGo(world, unit, direction, "baba.locked.carried")) roster.addStep(unit, "nudge", direction);
    },
    empty: (empty) => (isFreeToGo(world, empty, direction, "baba.locked.carried") ? direction : undefined),
  });
  return roster.movers;
}
