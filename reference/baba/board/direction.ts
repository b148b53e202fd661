import { FACINGS, type Facing } from "../types.ts";
import type { Property } from "../vocabulary.ts";

/** With no direction, only STILL locks. */
export type LockWord = "still" | `locked${Exclude<Facing, "none">}`;

/** One of the four directions, or no facing at all. */
export class Direction {
  readonly name: Facing;
  /** Its place in `FACINGS`. */
  readonly number: number;
  readonly dx: number;
  readonly dy: number;
  /** The property that forbids moving this way. */
  readonly locked: LockWord;

  constructor(name: Facing, dx: number, dy: number, locked: LockWord) {
    this.name = name;
    this.number = FACINGS.indexOf(name);
    this.dx = dx;
    this.dy = dy;
    this.locked = locked;
  }

  /** Turned clockwise by some quarters, or the other way if they are negative. No facing turns as right does. */
  turned(quarters: number): Direction {
    return CLOCKWISE[(Math.max(CLOCKWISE.indexOf(this), 0) + quarters) & 3] as Direction;
  }

  get opposite(): Direction {
    return this === NONE ? NONE : (DIRECTIONS[this.number ^ 2] as Direction);
  }

  get rightHand(): Direction {
    return this.turned(1);
  }

  get leftHand(): Direction {
    return this.turned(-1);
  }
}

export const RIGHT = new Direction("right", 1, 0, "lockedright");
export const UP = new Direction("up", 0, -1, "lockedup");
export const LEFT = new Direction("left", -1, 0, "lockedleft");
export const DOWN = new Direction("down", 0, 1, "lockeddown");
export const NONE = new Direction("none", 0, 0, "still");

const CLOCKWISE = [RIGHT, DOWN, LEFT, UP];

/** In the order in which the game tries them. */
export const DIRECTIONS: readonly Direction[] = [RIGHT, UP, LEFT, DOWN];

export const BY_FACING: Readonly<Record<Facing, Direction>> = {
  right: RIGHT,
  up: UP,
  left: LEFT,
  down: DOWN,
  none: NONE,
};

/** The NUDGE words and the FALL words, each in the order in which they act. */
export const NUDGES: ReadonlyMap<Property, Direction> = new Map([
  ["nudgeright", RIGHT],
  ["nudgeup", UP],
  ["nudgeleft", LEFT],
  ["nudgedown", DOWN],
]);
export const FALLS: ReadonlyMap<Property, Direction> = new Map([
  ["fall", DOWN],
  ["fallright", RIGHT],
  ["fallup", UP],
  ["fallleft", LEFT],
]);

/** The direction that a word such as UP names, if it names one. */
export function directionNamed(word: string): Direction | undefined {
  for (const direction of DIRECTIONS) if (direction.name === word) return direction;
  return undefined;
}
