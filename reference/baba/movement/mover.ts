import { LazySet } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Thing } from "../board/things.ts";

export type Cause = "you" | "you2" | "move" | "auto" | "chill" | "nudge" | "fear" | "shift";

/** A mover's rank says how hard it has tried. A pass serves the lowest, so those who can simply walk go first. */
export const WALKING = 0;
export const PUSHING = 1;
export const WAITING = 2;
export const TURNING = 3;
export const LAST_TRY = 4;
/** The rank for the further steps of a mover that once had to do more than walk. */
export const LATE = 5;

/** A thing that moves of its own accord in one phase. */
export interface Mover {
  thing: Thing;
  readonly cause: Cause;
  /** The way that it was sent. An object goes as it faces, so this guides only empties, NUDGE and SHIFT. */
  sent: Direction;
  steps: number;
  rank: number;
  /** The way that it has gone in this round. */
  went: Direction | undefined;
}

export function newMover(thing: Thing, cause: Cause, sent: Direction, steps = 1): Mover {
  return { thing, cause, sent, steps, rank: WALKING, went: undefined };
}

/** Whether a key is what moves it. */
export function isSteered(cause: Cause): boolean {
  return cause === "you" || cause === "you2";
}

export function bounces({ cause }: Mover): boolean {
  return cause === "move" || cause === "chill";
}

/** The movers of one phase, in the order in which they were first enlisted. */
export class Roster {
  readonly movers: Mover[] = [];
  /** The places of the rules that have enlisted empties. */
  readonly placesTaken = new LazySet<number>();
  readonly #byThing = new Map<Thing, Mover>();

  has(thing: Thing): boolean {
    return this.#byThing.has(thing);
  }

  /** Enlists a thing, or gives it one more step. Its first cause stays. */
  addStep(thing: Thing, cause: Cause, sent: Direction): void {
    const enlisted = this.#byThing.get(thing);
    if (enlisted) {
      enlisted.steps++;
      return;
    }
    const mover = newMover(thing, cause, sent);
    this.#byThing.set(thing, mover);
    this.movers.push(mover);
  }
}
