import { useMemo } from "preact/hooks";
import { hasLeftLevel } from "../../../model/baba/status.ts";
import { startBaba } from "../../../reference/baba/index.ts";
import type { BabaState } from "../../../reference/baba/types.ts";
import { type Result, Session } from "../../../reference/session.ts";

/** A game on the reference engine, kept at the end of a list of actions. */
export class GameInPlay {
  readonly setup: unknown;
  result!: Result<BabaState>;
  /** The state before the last action. */
  before?: BabaState;
  /** The actions that it took. A game that has left its level takes no more. */
  taken: unknown[] = [];
  readonly #session = new Session<BabaState>();

  constructor(setup: unknown) {
    this.setup = setup;
    this.#start();
  }

  get isOver(): boolean {
    return !this.result.state || hasLeftLevel(this.result.state.status);
  }

  /** Plays on where it can, as replaying a long game for each key would be slow. */
  reach(actions: readonly unknown[]): this {
    if (this.taken.some((action, index) => action !== actions[index])) this.#start();
    for (const action of actions.slice(this.taken.length)) {
      if (this.isOver) break;
      this.before = this.result.state;
      this.result = this.#session.step(action);
      this.taken.push(action);
    }
    return this;
  }

  #start(): void {
    this.result = this.#session.start(startBaba, this.setup);
    this.before = undefined;
    this.taken = [];
  }
}

/** One game for each setup. They start again when `setups` is another list. */
export function useGames(setups: readonly unknown[], actions: readonly unknown[]): GameInPlay[] {
  return useMemo(() => setups.map((setup) => new GameInPlay(setup)), [setups]).map((game) => game.reach(actions));
}

/** The actions after a key, if it does anything. Unlike in the game, an undo also takes back a win. */
export function afterKey<Action>(
  games: readonly GameInPlay[],
  actions: readonly Action[],
  key: Action,
): Action[] | undefined {
  const taken = actions.slice(0, Math.max(...games.map((game) => game.taken.length)));
  if (key === "restart") return [];
  if (key === "undo" && games.some((game) => game.isOver)) return taken.slice(0, -1);
  return games.every((game) => game.isOver) ? undefined : [...taken, key];
}
