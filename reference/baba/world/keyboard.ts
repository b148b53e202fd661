import { type Direction, NONE } from "../board/direction.ts";
import type { RuleTable } from "../table/table.ts";
import type { Events } from "./events.ts";
import type { State } from "./state.ts";
import type { World } from "./world.ts";

/** One press of a direction key. A wait belongs to the first set, and has no direction. */
export interface Key {
  readonly mode: "first" | "second";
  readonly direction: Direction;
}

/** A tick of the clock under LEVEL IS AUTO, which serves both sets of keys at once. */
interface Tick {
  readonly mode: "tick";
  readonly direction: Direction;
  readonly secondDirection: Direction;
  /** The key that was pressed in this action, if any. */
  readonly pressed: Key | undefined;
}

/** What steers one turn. */
export type Keys = Key | Tick;

export function isWait(keys: Keys): boolean {
  return keys.direction === NONE && (keys.mode !== "tick" || keys.secondDirection === NONE);
}

/**
 * Stores a key for the next tick, and gives what steers the turn.
 * Quirk `baba.level.auto-old-key`: an ordinary turn stores its key too, and leaves it there.
 * Quirk `baba.level.idle-auto`: whether the clock runs is stored, so the wait that starts it is a plain turn.
 */
export function press(world: World, key: Key): Keys {
  const { state, table } = world;
  const clockRuns = state.autoCount > 0;
  if (key.mode === "first") state.firstKey = key.direction;
  else state.secondKey = key.direction;
  if (!clockRuns) return key;
  if (key.mode === "second" && state.firstKey === undefined) {
    if (!namesYou2(table)) state.firstKey = key.direction;
    else world.events?.quirk("baba.level.auto-write-you2", world.level, !table.uses("you2"));
  }
  return takeStoredKeys(world, key);
}

/** Quirk `baba.level.auto-write-you2`: the game looks only at a rule's target here, so X WRITE YOU2 counts. */
function namesYou2(table: RuleTable): boolean {
  return table.targeting("you2").length > 0;
}

/**
 * Time passes with no key pressed. That is a turn only while the clock runs.
 * Quirk `baba.level.not-idle-auto`: a level does not start idle, so under NOT IDLE LEVEL IS AUTO it runs for one tick.
 */
export function tick(world: World): Keys | undefined {
  if (world.events) reportTick(world, world.events);
  return world.state.autoCount > 0 ? takeStoredKeys(world, undefined) : undefined;
}

function takeStoredKeys(world: World, pressed: Key | undefined): Tick {
  const { state } = world;
  const keys: Tick = { mode: "tick", direction: state.firstKey ?? NONE, secondDirection: state.secondKey, pressed };
  state.firstKey = undefined;
  state.secondKey = NONE;
  if (world.events) reportStoredKeys(world, world.events, keys);
  return keys;
}

/** The games whose stored keys have outlasted a tick of the stopped clock, which may forget them. */
const keptThroughTick = new WeakSet<State>();

function reportTick({ state, table, level, ruleset }: World, events: Events): void {
  const clockRuns = state.autoCount > 0;
  events.needs("baba.level.tick", "tick");
  events.open("baba.level.tick", "map-in-480", !ruleset.has["baba.level.tick"]);
  events.applied("baba.level.tick", level);
  const hasStoredKey = (state.firstKey ?? NONE) !== NONE || state.secondKey !== NONE;
  if (!clockRuns && hasStoredKey) keptThroughTick.add(state);
  const runsUnlessIdle = table
    .withFor("auto", "level")
    .some(({ conditions }) => conditions.some(({ word, not }) => word === "idle" && not));
  events.quirk("baba.level.not-idle-auto", level, clockRuns && runsUnlessIdle);
}

function reportStoredKeys(
  { state, level, table }: World,
  events: Events,
  { direction, secondDirection, pressed }: Tick,
): void {
  const firstIsOld = direction !== NONE && direction !== pressed?.direction;
  const secondIsOld = secondDirection !== NONE && pressed?.mode !== "second" && table.uses("you2");
  events.quirk("baba.level.auto-old-key", level, firstIsOld || secondIsOld);
  events.open("baba.level.tick", "stopped-tick", keptThroughTick.delete(state) && (firstIsOld || secondIsOld));
  events.applied("baba.level.auto-keys", level, secondDirection !== NONE);
}
