import { groupBy } from "../board/collections.ts";
import { isOrdinary } from "../board/names.ts";
import { type Empty, isIcon, isText, type Thing, type Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { meets } from "../queries/meets.ts";
import { isDenied, rulesAbout, targetsOf } from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import type { RuleTable } from "../table/table.ts";
import type { Events } from "../world/events.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import type { World } from "../world/world.ts";

// The events of creation, of HAS and of X IS ALL. Nothing here changes the game.

const drops = new WeakSet<Unit>();
/** For a thing that is being destroyed, the HAS rules that held before it dropped anything. */
const heldBeforeDrops = new WeakMap<Thing, ReadonlySet<Rule>>();

/** Whether HAS created an object. Only a game that is listened to knows. */
export function isDrop(unit: Unit): boolean {
  return drops.has(unit);
}

/** The words that create objects. */
export type Creator = "has" | "make" | "more" | "all";

const CREATIONS: Record<Creator, Record<Thing["sort"], ClauseId>> = {
  has: { object: "baba.word.has", empty: "baba.empty.has" },
  make: { object: "baba.word.make", empty: "baba.empty.make" },
  more: { object: "baba.word.more", empty: "baba.word.more" },
  all: { object: "baba.change.all", empty: "baba.empty.all" },
};

export function reportCreation(world: World, events: Events, word: Creator, maker: Thing, unit: Unit): void {
  events.emit(CREATIONS[word][maker.sort], "created", [unit, maker], { word });
  events.applied("baba.change.create", unit);
  const hasNoTrace = (): boolean =>
    world.board.count(unit.kind) === 1 && !world.board.ofKind("text").some((text) => text.word === unit.kind);
  events.applied("baba.rules.known-nouns", unit, hasNoTrace);
  events.applied("baba.icon.inherit", unit, maker.sort === "object" && maker.role !== undefined);
  events.applied("baba.level.icon-target", unit, isIcon(unit) && word !== "more");
  events.applied("baba.change.all-original", unit, unit.original !== unit.name && world.dictionary.mayOccur("revert"));
  if (word === "all" && maker.sort === "empty") {
    events.needs("baba.empty.all", "transform");
    events.applied("baba.empty.all-facing", unit, world.ruleset.has["baba.empty.all-facing"]);
  }
  if (word !== "has") return;
  drops.add(unit);
  events.applied("baba.has.drop", [unit, maker]);
  events.applied("baba.has.drop-is-live", unit, () =>
    rulesAbout(world, unit.kind).some((rule) => meets(world, rule, unit)),
  );
}

export function dropsOnCondition(table: RuleTable, { kind }: Thing): boolean {
  return table.withFor("has", kind).some(({ conditions }) => conditions.length > 0);
}

/** The order and the repeats of a list of victims show in what they drop. */
export function reportVictims(world: World, events: Events, victims: readonly Thing[]): void {
  if (victims.length < 2) return;
  const owners = victims.filter(({ kind }) => world.table.withFor("has", kind).length > 0);
  events.applied("baba.has.condemned-twice", owners, new Set(owners).size < owners.length);
  events.applied(
    "baba.has.drops-together",
    owners,
    new Set(victims).size > 1 && owners.some((owner) => dropsOnCondition(world.table, owner)),
  );
}

export function reportRepeatedDrops(world: World, events: Events, victims: readonly Unit[]): void {
  const repeated = [...groupBy(victims, (unit) => unit)].filter(([, times]) => times.length > 1);
  for (const [unit] of repeated)
    events.quirk("baba.has.drops-twice", unit, () => targetsOf(world, unit, "has").length > 0);
}

export function reportHasRules(world: World, events: Events, thing: Thing): void {
  const rules = world.table.withFor("has", thing.kind);
  events.applied("baba.empty.has", thing, thing.sort === "empty");
  events.applied("baba.has.targets", thing, () =>
    rulesAbout(world, thing.kind).some(
      ({ verb, target }) => verb === "has" && (target.not || !isOrdinary(target.word)),
    ),
  );
  events.applied(
    "baba.empty.as-target",
    thing,
    rules.some(({ target }) => target.word === "empty"),
  );
  if (!dropsOnCondition(world.table, thing)) return;
  events.applied("baba.has.conditional", thing);
  heldBeforeDrops.set(thing, new Set(events.detect(() => rules.filter((rule) => meets(world, rule, thing)))));
}

export function reportHasRule(world: World, events: Events, thing: Thing, rule: Rule): void {
  if (rule.conditions.length === 0) return;
  events.quirk(
    "baba.has.chain-order",
    thing,
    () => meets(world, rule, thing) !== heldBeforeDrops.get(thing)?.has(rule),
  );
}

export function reportAllSource(world: World, events: Events, source: Thing): void {
  if (source.sort === "empty") {
    events.applied("baba.empty.all-respects-not", source, () => isAnyNounDenied(world, source));
    return;
  }
  events.needs("baba.change.all", "transform");
  events.applied("baba.change.all", source);
  events.applied("baba.change.text-is-all", source, isText(source) || isIcon(source));
}

export function reportFillWithAll(world: World, events: Events, rule: Rule, empty: Empty): void {
  events.quirk("baba.empty.all-ignores-not", empty, () => isAnyNounDenied(world, empty));
  events.quirk(
    "baba.empty.broken-unconditional",
    empty,
    () => rule.conditions.length === 0 && !meets(world, rule, empty),
  );
}

function isAnyNounDenied(world: World, empty: Empty): boolean {
  return ordinaryNouns(world).some((noun) => isDenied(world, empty, noun));
}
