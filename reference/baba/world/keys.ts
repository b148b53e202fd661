import { type Direction, NONE } from "../board/direction.ts";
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
}

/** What steers one turn. */
export type Keys = Key | Tick;

export function isWait(keys: Keys): boolean {
  return keys.direction === NONE && (keys.mode !== "tick" || keys.secondDirection === NONE);
}

/**
 * Keeps the last key of each set for the next tick. It does so outside automatic mode too, so a key may be old.
 * Quirk `baba.level.idle-auto`: whether the clock runs is stored, so the wait that starts it is a plain turn.
 */
export function press({ state, table }: World, key: Key): Keys {
  if (key.mode === "first") {
    state.firstKey = key.direction;
  } else {
    state.secondKey = key.direction;
    if (!table.uses("you2")) state.firstKey ??= key.direction;
  }
  if (state.autoCount === 0) return key;
  const tick: Tick = { mode: "tick", direction: state.firstKey ?? NONE, secondDirection: state.secondKey };
  state.firstKey = undefined;
  state.secondKey = NONE;
  return tick;
}
