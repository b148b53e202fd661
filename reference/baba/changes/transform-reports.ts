import { classOf, isGroup, isOrdinary, textNameOf } from "../board/names.ts";
import { type Empty, isIcon, type Subject, type Thing, type Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { meets } from "../queries/meets.ts";
import { isDenied, targetsOf } from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { isDrop } from "./creation-reports.ts";
import type { Outcome } from "./outcomes.ts";

// The events of transformation. Nothing here changes the game.

/** Some objects are passed over before their outcomes are tested. */
export function reportPlanning(world: World, events: Events, unit: Unit, outcomes: readonly Outcome[]): void {
  const holds = (isRevert: boolean): boolean =>
    outcomes.some(({ type, rule }) => (type === "revert") === isRevert && meets(world, rule, unit));
  if (world.scratch.fresh.has(unit)) {
    if (isDrop(unit)) events.quirk("baba.has.spawn-immune", unit, () => holds(false));
  } else if (outcomes[0]?.type === "revert" && unit.name === unit.original) {
    events.applied("baba.change.revert", unit, () => holds(true));
    const yields = (): boolean => holds(true) && holds(false);
    if (world.ruleset.has["baba.change.idle-revert"]) events.applied("baba.change.idle-revert", unit, yields);
    else events.open("baba.change.revert", "revert-to-nothing", yields);
  }
}

export function reportPlans(world: World, events: Events): void {
  const { deferred } = world.scratch;
  // The game tells a noun from a property by name alone.
  const namesObject = ({ verb, target }: Rule): boolean =>
    verb === "is" && !target.not && isKnown(world, textNameOf(target.word)) && !isOrdinary(target.word);
  events.open("baba.word.is", "object-named-as-word", world.table.listed.some(namesObject));
  if (deferred.length < 2) return;
  events.applied(
    "baba.change.planned-first",
    undefined,
    () => new Set(deferred.map(({ unit }) => unit?.kind)).size > 1,
  );
}

/** What follows from an object's outcomes taken together. */
export function reportOutcomes(world: World, events: Events, source: Unit, outcomes: readonly Outcome[]): void {
  const { ruleset, table, board } = world;
  const others = outcomes.filter(({ type }) => type !== "all");
  events.applied("baba.change.all-outcome", source, others.length < outcomes.length);
  events.applied("baba.change.source-last", source, ruleset.has["baba.change.source-last"] && others.length > 1);
  events.quirk("baba.undo.original-lost", source, source.original === undefined && others[0]?.type === "revert");
  if (!others.some(({ type }) => type === "become" || type === "revert")) return;
  events.applied(
    "baba.change.identity",
    source,
    () => table.uses("back") || table.uses("hold") || board.units.some(({ followed }) => followed === source.tag),
  );
}

/** A source has given a result, or none. */
export function reportTransformation(
  world: World,
  events: Events,
  source: Thing,
  outcome: Outcome,
  result?: Unit,
): void {
  const { rule } = outcome;
  const { verb, target } = rule;
  const things = result ? [source, result] : [source];
  events.needs("baba.change.transform", "transform");
  events.emit(clauseOf(source, outcome), "transformed", things, {
    word: outcome.type === "revert" ? "revert" : verb,
    rule,
  });
  events.applied("baba.change.outcomes", things, result !== undefined && source.sort === "object");
  events.applied("baba.change.revert", things, outcome.type === "revert");
  events.applied(
    "baba.change.transform",
    things,
    source.sort === "object" && clauseOf(source, outcome) !== "baba.change.transform",
  );
  if (result && source.sort === "object") {
    events.applied("baba.icon.inherit", things, result.role !== undefined);
    events.applied("baba.icon.blank", things, isIcon(result) && result.role !== "open");
    events.quirk("baba.level.revert-unlocks", things, result.role !== source.role);
  }
  if (verb === "write") {
    reportWriting(events, source, rule);
  } else {
    events.applied(
      verb === "is" ? "baba.word.is" : "baba.word.become",
      things,
      verb === "is" || source.sort === "empty" || !result,
    );
    events.applied("baba.change.text", things, source.kind === "text" || target.word === "text");
    events.applied("baba.become.itself", things, verb === "become" && target.word === source.kind);
    if (verb === "become") reportBecomingMany(world, events, source);
  }
}

function clauseOf(source: Thing, { type, rule: { verb } }: Outcome): ClauseId {
  if (verb === "write") return "baba.word.write";
  if (source.sort === "empty") return "baba.empty.transform";
  if (type === "revert") return "baba.word.revert";
  if (type !== "become") return "baba.change.vanish";
  return verb === "become" ? "baba.word.become" : "baba.change.transform";
}

export function reportWriting(events: Events, source: Subject, { target: { word } }: Rule): void {
  const isSpecial = word === "revert" || word === source.kind || (classOf(word) === "noun" && !isOrdinary(word));
  events.applied("baba.write.special-targets", source, isSpecial);
  events.applied("baba.write.subjects", source, !isOrdinary(source.kind));
}

export function reportBecomingMany(world: World, events: Events, source: Subject): void {
  events.quirk("baba.become.all", source, () =>
    targetsOf(world, source, "become").some((target) => target === "all" || isGroup(target)),
  );
}

/** The order shows only where two tiles are filled and one of them twice. */
export function reportFillOrder(
  world: World,
  events: Events,
  empties: readonly Empty[],
  fills: readonly Outcome[],
): void {
  events.applied("baba.empty.by-tile", undefined, () => {
    const counts = empties.map((empty) => fills.filter(({ rule }) => meets(world, rule, empty)).length);
    return counts.filter((count) => count > 0).length > 1 && counts.some((count) => count > 1);
  });
}

export function reportUnfilled(world: World, events: Events, empty: Empty, { type }: Outcome): void {
  if (type === "all") events.applied("baba.empty.all-respects-not", empty, () => isDenied(world, empty, "all"));
}
