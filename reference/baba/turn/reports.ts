import { DOWN, NONE } from "../board/direction.ts";
import { reportRiding } from "../movement/reports/map.ts";
import { hasPowerMemory } from "../queries/needless.ts";
import { holders, players } from "../queries/query.ts";
import { TOO_MANY_READINGS } from "../sentences/read.ts";
import type { Rule } from "../table/rule.ts";
import { COLOURS, INERT } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import { isWait, type Keys } from "../world/keyboard.ts";
import type { World } from "../world/world.ts";
import { reportStageOrder } from "./order-reports.ts";
import { readingsOfUndoBefore } from "./undo-reports.ts";

// The events of the turn as a whole, and of restart. Nothing here changes the game.

export function reportTurnBegins(world: World, events: Events, keys: Keys): void {
  const hasPlayer = (): boolean => players(world).length > 0;
  events.applied("baba.keys.wait", undefined, () => isWait(keys) && hasPlayer());
  events.applied("baba.basics.no-you", undefined, () => !hasPlayer() && !isWait(keys));
  events.applied("baba.level.auto", world.level, keys.mode === "tick");
}

export function reportTurnEnds(world: World, events: Events, keys: Keys): void {
  const { table, state, scratch, history } = world;
  reportRiding(world, events);
  events.open("baba.destroy.endings", "won-and-destroyed", state.doom !== undefined && state.exit !== undefined);
  const withUndo = scratch.readings + readingsOfUndoBefore(history.current);
  events.open(
    "baba.loop.word",
    "readings-of-undo",
    scratch.readings < TOO_MANY_READINGS && withUndo >= TOO_MANY_READINGS,
  );
  reportStageOrder(world, events);
  for (const word of INERT) {
    if (table.uses(word)) events.applied(`baba.word.${word}`, undefined, () => holders(world, word).length > 0);
  }
  const waitsForIdle = ({ conditions }: Rule): boolean => conditions.some(({ word, not }) => word === "idle" && !not);
  events.quirk(
    "baba.level.idle-auto",
    world.level,
    keys.mode !== "tick" && state.autoCount > 0 && table.withFor("auto", "level").some(waitsForIdle),
  );
}

export function reportRestart({ state, history, level, dictionary }: World, events: Events): void {
  events.emit("baba.restart.setup", "restarted");
  events.applied("baba.restart.history", undefined, history.turnNumber > 1);
  const hasMoved = level.x !== 0 || level.y !== 0 || level.facing !== DOWN;
  const hasKeys = dictionary.mayOccur("auto") && (state.firstKey !== undefined || state.secondKey !== NONE);
  events.applied("baba.restart.forgets", undefined, state.bonus || state.idle || hasMoved || hasKeys);
}

/** Between two turns the game consults rules for its display. Whether it keeps the answers for power is open. */
export function reportLeftOverPower(world: World, events: Events): void {
  if (!hasPowerMemory(world)) return;
  const leftOver = events.detect(() => {
    for (const property of ["you", "hide", "phantom", "sleep", ...COLOURS] as const) holders(world, property);
    return world.scratch.power;
  });
  world.scratch.power = { leftOver };
}
