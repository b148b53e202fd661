import { GameError } from "../game.ts";

/** What this engine accepts. The game's own limits, which end in TOO COMPLEX or INFINITE LOOP, are rules of play. */
export const LIMITS = {
  /** The largest width or height of a board. */
  side: 256,
  /** The most objects in a setup, and the most names in its vocabulary. */
  objects: 20_000,
  /** The most work that one action may take. A unit is roughly one test of a rule, or one look at an object. */
  work: 20_000_000,
  /** The longest chain of pushes and pulls, each set off by the last. It keeps well clear of the call stack's end. */
  nesting: 700,
} as const;

/** Whoever looks at a tile asks a few things about each object on it. */
const WORK_OF_LOOKING = 3;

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

export function checkVocabularySize(names: number): void {
  if (names > LIMITS.objects) {
    throw new GameError("limit-exceeded", `the vocabulary has ${names} names, but may have ${LIMITS.objects} at most`);
  }
}

class Overrun extends Error {}

/**
 * Meters the work of one action, so that a board on which the game would all but hang still gets an answer.
 * The board, the queries and the making of rules charge it, so other code need do so only for a loop that uses none.
 */
export class Budget {
  /** In the last action. */
  spent = 0;
  #work: number = LIMITS.work;
  #nesting = 0;
  /** Outside an action, nothing is broken off. */
  #running = false;

  /** Runs a task on a fresh budget, and returns false if it had to be broken off. */
  covers(task: () => void, work: number = LIMITS.work): boolean {
    this.#work = work;
    this.#nesting = 0;
    this.#running = true;
    try {
      task();
      return true;
    } catch (error) {
      if (error instanceof Overrun) return false;
      throw error;
    } finally {
      this.spent = work - this.#work;
      this.#running = false;
    }
  }

  /** Runs a task on other work than the action's, and tells how much of that is left. */
  lend(work: number, task: () => void): number {
    return this.free(() => {
      this.covers(task, work);
      return work - this.spent;
    });
  }

  /** Runs a task at no charge. */
  free<Result>(task: () => Result): Result {
    const [work, nesting, running] = [this.#work, this.#nesting, this.#running];
    this.#running = false;
    const result = task();
    [this.#work, this.#nesting, this.#running] = [work, nesting, running];
    return result;
  }

  spend(work: number): void {
    this.#work -= work;
    if (this.#work < 0) this.#runOut();
  }

  #runOut(): void {
    if (this.#running) throw new Overrun();
    this.#work = 0;
  }

  spendOnLooking(things: number): void {
    this.spend(things * WORK_OF_LOOKING);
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
}
