import { useMemo } from "preact/hooks";
import { hasLeftLevel } from "../../../model/baba/status.ts";
import type { BabaEvent } from "../../../reference/baba/event.ts";
import { startBaba } from "../../../reference/baba/index.ts";
import type { BabaState } from "../../../reference/baba/types.ts";
import { ListeningSession } from "../listening-session.ts";
import type { HeardStep } from "../view.ts";

/** A game on the reference engine, kept at the end of a list of actions. */
export class GameInPlay {
  /** The actions that it took. A game that has left its level takes no more. */
  taken: unknown[] = [];
  #session: ListeningSession<BabaState, BabaEvent>;

  constructor(setup: unknown) {
    this.#session = new ListeningSession(startBaba, setup);
  }

  get latest(): HeardStep<BabaState, BabaEvent> {
    return this.#session.latest;
  }

  get isOver(): boolean {
    const { state } = this.latest.result;
    return !state || hasLeftLevel(state.status);
  }

  /** Plays on where it can, as replaying a long game for each key would be slow. */
  reach(actions: readonly unknown[]): this {
    if (this.taken.some((action, index) => action !== actions[index])) {
      this.#session = new ListeningSession(startBaba, this.latest.setup);
      this.taken = [];
    }
    for (const action of actions.slice(this.taken.length)) {
      if (this.isOver) break;
      this.#session.step(action);
      this.taken.push(action);
    }
    return this;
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
