import { type CardsAction, type CardsGame, type CardsSetup, startCards } from "../../../../../reference/cards/index.ts";
import { GameError, type Problem } from "../../../../../reference/game.ts";
import { followedBy, type Logbook, type Moves, type Sighting } from "./logbook.ts";

/** The refusals that the rules of a game are there to give. Any other comes from a broken flow. */
const FAIR_REFUSALS: readonly string[] = [
  "no-matching-cardset",
  "does-not-beat",
  "cannot-pass",
  "card-not-in-hand",
  "missing-choice",
];

export class OutOfTime extends Error {}

/** What all the games of a playtest share. */
export interface Bench {
  readonly logbook: Logbook;
  /** As `performance.now()` counts. Past it, any move throws `OutOfTime`. */
  deadline: number;
}

export function checkTime({ deadline }: Bench): void {
  if (performance.now() > deadline) throw new OutOfTime();
}

/** A game in progress, which tells the logbook of all that happens in it. */
export class Position {
  readonly game: CardsGame;
  moves: Moves;
  readonly #bench: Bench;

  /** Gives what kept the game from starting, if anything did. */
  static start(setup: CardsSetup, order: number, bench: Bench): Position | Sighting {
    const { logbook } = bench;
    const moves = { order, length: 0 };
    logbook.begin(moves);
    try {
      return new Position(startCards(setup, { onEvent: logbook.onEvent }), moves, bench);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      const { flow, node } = logbook.failure ?? {};
      return logbook.note({ kind: "fails", code: error.code, message: error.message, flow, node }, moves);
    }
  }

  private constructor(game: CardsGame, moves: Moves, bench: Bench) {
    this.game = game;
    this.moves = moves;
    this.#bench = bench;
  }

  clone(): Position {
    return new Position(this.game.clone({ onEvent: this.#bench.logbook.onEvent }), this.moves, this.#bench);
  }

  /** Gives the failure if the action is taken and the game then fails. A refused action is no move. */
  play(action: CardsAction): Sighting | "refused" | undefined {
    const moves = this.#begin(action);
    const rejection = this.game.play(action);
    if (rejection?.refused) {
      this.#noteRefusal(rejection, moves);
      return "refused";
    }
    this.moves = moves;
    return rejection && this.#noteError("fails", rejection, moves);
  }

  /** The code with which these cards would be refused, if they would be. */
  refusalOf(player: string, cards: readonly string[]): string | undefined {
    const moves = this.#begin({ player, cards });
    const refusal = this.game.refusalOf(cards);
    if (refusal) this.#noteRefusal(refusal, moves);
    return refusal?.code;
  }

  #begin(action: CardsAction): Moves {
    checkTime(this.#bench);
    const moves = followedBy(this.moves, action);
    this.#bench.logbook.begin(moves);
    return moves;
  }

  #noteRefusal(problem: Problem, moves: Moves): void {
    if (!FAIR_REFUSALS.includes(problem.code)) this.#noteError("refuses", problem, moves);
  }

  #noteError(kind: "fails" | "refuses", { code, message }: Problem, moves: Moves): Sighting {
    const { logbook } = this.#bench;
    const { flow, node } = logbook.failure ?? {};
    return logbook.note({ kind, code, message, flow, node }, moves);
  }
}
