import type { Direction } from "../../board/direction.ts";
import type { Empty, Thing, Unit } from "../../board/things.ts";
import type { ClauseId } from "../../clauses.ts";
import { count, holders, is, isPlayer } from "../../queries/query.ts";
import { stickingWord } from "../../queries/stuck.ts";
import type { Rule } from "../../table/rule.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import { type Cause, isSteered, type Roster } from "../mover.ts";

/** A subject does not get to go, because it is stuck. The clause is the one for an object that is LOCKED. */
export function reportStuck(world: World, events: Events, clause: ClauseId, thing: Thing, direction: Direction): void {
  const word = events.detect(() => stickingWord(world, thing, direction));
  const general = word === "still" ? "baba.locked.still" : word === "hold" ? "baba.level.hold" : clause;
  events.emit(thing.sort === "empty" ? "baba.empty.held-back" : general, "stuck", thing, { word, direction });
}

export function reportAsleep(events: Events, thing: Thing): void {
  events.emit("baba.word.sleep", "stuck", thing, { word: "sleep" });
  events.applied(thing.sort === "empty" ? "baba.empty.held-back" : "baba.move.sleep", thing);
}

/** A key is about to turn a player. */
export function reportPlayer(
  world: World,
  events: Events,
  unit: Unit,
  word: "you" | "you2",
  direction: Direction,
  stuck: boolean,
): void {
  if (unit.facing !== direction) events.emit(`baba.word.${word}`, "turned", unit, { word, direction });
  if (stuck) reportStuck(world, events, "baba.locked.you", unit, direction);
  const asksFacing = ({ conditions }: Rule): boolean => conditions.some((condition) => condition.word === "facing");
  const locks = world.table.withFor(direction.locked, unit.kind);
  events.weigh(unit, () => ({
    "baba.locked.condition": unit.facing !== direction && locks.some(asksFacing),
    "baba.move.you-once": count(world, unit, word) > 1,
    "baba.basics.every-you": count(world, unit, word) > 1,
    "baba.move.listed-first": !is(world, unit, word) && world.ruleset.has["baba.move.listed-first"],
  }));
}

/** A key of the second set, outside automatic mode. */
export function reportSecondKey(world: World, events: Events, fallsBack: boolean): void {
  const hasYou = (): boolean => holders(world, "you").length > 0;
  const hasEmptyRule = world.table.withFor("you2", "empty").length > 0;
  events.applied("baba.keys.second-set");
  events.applied("baba.keys.fallback", undefined, hasYou);
  events.applied("baba.empty.you2-fallback", undefined, () => hasEmptyRule && hasYou());
  events.quirk("baba.level.you2-fallback", world.level, () => fallsBack && is(world, world.level, "you2") && hasYou());
}

/** An empty is about to be enlisted, or passed over since its rule's place is taken. */
export function reportEmptyRule(
  world: World,
  events: Events,
  roster: Roster,
  cause: Cause,
  empties: readonly Empty[],
  isSkipped: boolean,
): void {
  const [first] = empties;
  if (!first) return;
  const everyRule = !isSteered(cause) && world.ruleset.has["baba.empty.every-rule"];
  const quirk = isSteered(cause)
    ? "baba.empty.one-tile"
    : everyRule
      ? "baba.empty.same-place"
      : "baba.empty.first-rule-only";
  if (isSkipped) events.quirk(quirk, first);
  else
    events.applied(
      "baba.empty.every-rule",
      first,
      everyRule && roster.movers.some(({ thing }) => thing.sort === "empty"),
    );
  events.applied(
    "baba.move.listed-first",
    first,
    () => world.ruleset.has["baba.move.listed-first"] && isSteered(cause) && !isPlayer(world, first),
  );
  events.open(
    "baba.empty.broken",
    "broken-empties",
    !world.ruleset.has["baba.empty.every-rule"] && world.table.uses("broken"),
  );
}
