import { type Game, GameError, type GameOptions, type Problem } from "./game.ts";

/** The protocol's RESULT: a state, an error, or both when an action is refused. */
export interface Result<State = Record<string, unknown>> {
  state?: State;
  error?: Problem;
}

/** An engine checks its own input, so a session hands it whatever came over the wire. */
export type StartGame<State> = (setup: never, options?: GameOptions) => Game<State, never>;

/** Gives one game after another the protocol's shape, in which every outcome is a value. */
export class Session<State = Record<string, unknown>> {
  #game: Game<State, never> | undefined;

  start(startGame: StartGame<State>, setup: unknown, options?: GameOptions): Result<State> {
    this.#game = undefined;
    try {
      this.#game = startGame(setup as never, options);
    } catch (error) {
      if (error instanceof GameError) return { error: { code: error.code, message: error.message } };
      throw error;
    }
    return { state: this.#game.state() };
  }

  step(action: unknown): Result<State> {
    if (!this.#game) return { error: { code: "no-game", message: "a step came before a successful start" } };
    const rejection = this.#game.play(action as never);
    if (!rejection) return { state: this.#game.state() };
    const error = { code: rejection.code, message: rejection.message };
    return rejection.refused ? { error, state: this.#game.state() } : { error };
  }
}
