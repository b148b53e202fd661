import { LazySet, NOTHING, plus } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Thing, Unit } from "../board/things.ts";

export type Cause = "you" | "you2" | "move" | "auto" | "chill" | "nudge" | "fear" | "shift";

export const SELF_MOVING = ["move", "auto", "chill"] as const;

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
  /** Whether its last try was put off for more than a push. */
  blocked: boolean;
  /** The way that it has gone in this round. */
  went: Direction | undefined;
}

export function newMover(thing: Thing, cause: Cause, sent: Direction, steps = 1): Mover {
  return { thing, cause, sent, steps, rank: WALKING, blocked: false, went: undefined };
}

/** Whether a key is what moves it. */
export function isSteered(cause: Cause): boolean {
  return cause === "you" || cause === "you2";
}

export function isSelfMoving(cause: Cause): boolean {
  return SELF_MOVING.some((word) => word === cause);
}

export function bounces({ cause }: Mover): boolean {
  return cause === "move" || cause === "chill";
}

const CROWD = 16;

/** The movers of one phase, in the order in which they were first enlisted. */
export class Roster {
  movers: readonly Mover[] = NOTHING;
  /** The places of the rules that have enlisted empties. */
  readonly placesTaken = new LazySet<number>();
  /** Made only for a crowd, since a few movers are quicker to go through. */
  #byThing: Map<Thing, Mover> | undefined;

  has(thing: Thing): boolean {
    return this.#moverOf(thing) !== undefined;
  }

  add(mover: Mover): void {
    this.movers = plus(this.movers, mover);
    this.#byThing?.set(mover.thing, mover);
  }

  /** Enlists an object, or gives it one more step. Its first cause stays. */
  addStep(unit: Unit, cause: Cause, sent: Direction): void {
    const enlisted = this.#moverOf(unit);
    if (enlisted) enlisted.steps++;
    else this.add(newMover(unit, cause, sent));
  }

  #moverOf(thing: Thing): Mover | undefined {
    if (this.movers.length > CROWD) {
      this.#byThing ??= new Map(this.movers.map((mover) => [mover.thing, mover]));
      return this.#byThing.get(thing);
    }
    for (const mover of this.movers) if (mover.thing === thing) return mover;
    return undefined;
  }
}
