import { NOTHING, plus } from "../board/collections.ts";
import type { Tile, Unit } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { namesGroup, type Rule, visitsRules } from "../table/rule.ts";
import type { RuleTable } from "../table/table.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";

// Whether the sentences of word objects have kept up with the board. Call these only when somebody listens.

/** A word object as a reading found it. */
interface Sighting {
  readonly unit: Unit;
  readonly rule: Rule;
  readonly tile: Tile;
  readonly met: boolean;
}

const SIGHTINGS = new WeakMap<RuleTable, readonly Sighting[]>();

/** The tests that consulted other rules while a table was being built. */
const EARLY_TESTS = new WeakMap<RuleTable, readonly Sighting[]>();

/** In a reading, whenever a word object is looked at. */
export function reportWordTest(world: World, events: Events, rule: Rule, unit: Unit, met: boolean): void {
  events.applied("baba.word.word", unit, met);
  events.applied("baba.rules.word-group-condition", unit, rule.conditions.some(namesGroup));
  if (!rule.conditions.some(visitsRules)) return;
  EARLY_TESTS.set(world.table, plus(EARLY_TESTS.get(world.table) ?? NOTHING, { unit, rule, tile: unit.tile, met }));
}

/** At the end of a reading, with the word objects that it used. */
export function reportWordObjects(world: World, events: Events, units: ReadonlyMap<Unit, Rule>): void {
  const sightings: Sighting[] = [];
  SIGHTINGS.set(world.table, sightings);
  for (const { unit, rule, met } of EARLY_TESTS.get(world.table) ?? NOTHING) {
    events.quirk("baba.rules.word-early-test", unit, () => met !== meets(world, rule, unit));
  }
  for (const [unit, rule] of units) {
    events.quirk("baba.rules.word-first-rule", unit, () => {
      sightings.push({ unit, rule, tile: unit.tile, met: meets(world, rule, unit) });
      return world.table.withFor("word", unit.kind).findIndex((other) => meets(world, other, unit)) > 0;
    });
  }
}

/** At the end of a turn: a word object has changed since the last reading, and none has followed. */
export function reportUnreadWords(world: World, events: Events): void {
  for (const { unit, rule, tile, met } of SIGHTINGS.get(world.table) ?? NOTHING) {
    if (world.state.doom || unit.gone) continue;
    if (unit.tile !== tile)
      events.quirk("baba.rules.word-unsupported-freeze", unit, !world.derived.bearingOnRules.has(unit.id));
    else events.quirk("baba.rules.word-stale", unit, () => met !== meets(world, rule, unit));
  }
}
