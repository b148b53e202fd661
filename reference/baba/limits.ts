import { GameError } from "../game.ts";
import type { World } from "./world/world.ts";

/** What this engine accepts. The game's own limits, which end in TOO COMPLEX or INFINITE LOOP, are rules of play. */
export const LIMITS = {
  /** The largest width or height of a board. */
  side: 256,
  /** The most objects in a setup. */
  objects: 20_000,
  /** The most work that one action may take. A unit is roughly one test of a rule, or one look at an object. */
  work: 20_000_000,
  /** The longest chain of pushes and pulls, each set off by the last. It keeps well clear of the call stack's end. */
  nesting: 700,
} as const;

/** Making an object or a rule takes memory as well as time. */
const WORK_OF_MAKING = 200;

/** A test that calls another takes this many times the stack of a push. */
export const NESTING_OF_TEST = 4;

export function checkSize(width: number, height: number, objects: number): void {
  if (Math.max(width, height) > LIMITS.side) {
    throw new GameError(
      "limit-exceeded",
      `the board is ${width} by ${height}, but a side may be ${LIMITS.side} at most`,
    );
  }
  if (objects > LIMITS.objects) {
    throw new GameError("limit-exceeded", `the setup has ${objects} objects, but may have ${LIMITS.objects} at most`);
  }
}

class Overrun extends Error {}

/** Meters the work of one action, so that a board on which the game would all but hang still gets an answer. */
export class Budget {
  #work: number = LIMITS.work;
  #nesting = 0;

  refill(): void {
    this.#work = LIMITS.work;
  }

  /** Runs a task, and returns false if it had to be broken off. */
  covers(task: () => void): boolean {
    this.#nesting = 0;
    try {
      task();
      return true;
    } catch (error) {
      if (error instanceof Overrun) return false;
      throw error;
    }
  }

  spend(work: number): void {
    this.#work -= work;
    if (this.#work < 0) throw new Overrun();
  }

  spendOnMaking(): void {
    this.spend(WORK_OF_MAKING);
  }

  descend(levels = 1): void {
    this.#nesting += levels;
    if (this.#nesting > LIMITS.nesting) throw new Overrun();
  }

  ascend(levels = 1): void {
    this.#nesting -= levels;
  }

  get spent(): number {
    return LIMITS.work - this.#work;
  }
}

/** Runs an action on a full budget. If that runs out, the action is broken off and the level is doomed. */
export function withinBudget(world: World, action: () => void): void {
  world.budget.refill();
  if (world.budget.covers(action)) return;
  world.observer.ranOutOfWork();
  world.doom = "too-complex";
  world.deferred.length = 0;
  world.pending.clear();
}
