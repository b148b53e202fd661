/** Seeded play, in each order of the deck. */

import type { Outcomes } from "../../../../../model/cards/playtest.ts";
import type { CardsSetup, CardsState } from "../../../../../reference/cards/index.ts";
import { diceFrom } from "../../../../fuzz/dice.ts";
import { Logbook, type Moves, type Sighting } from "./logbook.ts";
import { MoveFinder } from "./moves.ts";
import { type Policy, Umpire } from "./play-out.ts";
import { type Bench, checkTime, OutOfTime, Position } from "./position.ts";
import { cutMoves, searchBreadthFirst } from "./shorten.ts";

/** After this many games comes one more, which is not counted, in which players also pass by choice. */
const GAMES_PER_WILFUL = 4;
const CHANCE_TO_PASS = 0.25;
/** The share of the time that is kept for finding shorter games. */
const TIME_TO_SHORTEN = 0.25;
/** The share that explaining them may take on top. */
const TIME_TO_EXPLAIN = 0.25;

export interface Deal {
  setup: CardsSetup;
  deckOrder: string[];
}

export interface Tally {
  outcomes: Outcomes;
  /** The different results of the counted games, each by seat and as JSON. */
  results: Set<string>;
  /** Those of the games with passes by choice. */
  wilfulResults: Set<string>;
}

export interface PlayOptions {
  games: number;
  seed: number;
  seconds: number;
  onProgress?(done: number, note: string): void;
}

export class Games {
  readonly logbook: Logbook = new Logbook();
  readonly tallies: Tally[];
  readonly umpire: Umpire = new Umpire(this.logbook);
  /** Whether the time ran out before every game was played. */
  isCutShort = false;
  readonly #bench: Bench = { logbook: this.logbook, deadline: 0 };
  readonly #began = performance.now();
  readonly #options: PlayOptions;
  readonly #deals: readonly Deal[];
  /** For each deal that has been tried: its first position, or what kept it from starting. */
  readonly #starts: (Position | Sighting)[] = [];

  /** It starts the first deal, so that the logbook tells at once whether the rule loads. */
  constructor(deals: readonly Deal[], options: PlayOptions) {
    this.#options = options;
    this.#deals = deals;
    this.#startNext();
    this.tallies = deals.map(({ setup, deckOrder }) => ({
      outcomes: { deckOrder, games: 0, wins: setup.players.map(() => 0), draws: 0, stuck: 0, endless: 0, failed: 0 },
      results: new Set(),
      wilfulResults: new Set(),
    }));
  }

  get canStart(): boolean {
    return this.#starts.some((start) => start instanceof Position);
  }

  /** The games that are counted in the outcomes. */
  get played(): number {
    return this.tallies.reduce((sum, { outcomes }) => sum + outcomes.games, 0);
  }

  /** Whether there is still time to play a game again, in order to explain it. */
  get mayReplay(): boolean {
    return performance.now() < this.#began + (1 + TIME_TO_EXPLAIN) * this.#options.seconds * 1000;
  }

  dealOf({ order }: Moves): Deal {
    return this.#deals[order] as Deal;
  }

  play(): void {
    const { seed, onProgress } = this.#options;
    const games = Math.max(this.#options.games, this.#deals.length);
    const dice = diceFrom(seed).next().value;
    const finder = new MoveFinder(dice);
    const eager: Policy = (move) => move;
    const wilful: Policy = (move, pass) => (pass && dice.chance(CHANCE_TO_PASS) ? pass : move);
    this.isCutShort = !this.#within(1 - TIME_TO_SHORTEN, () => {
      while (this.#starts.length < this.#deals.length) {
        checkTime(this.#bench);
        this.#startNext();
      }
      for (let game = 0; game < games && this.canStart; game++) {
        const order = game % this.#starts.length;
        const [start, tally] = [this.#starts[order] as Position | Sighting, this.tallies[order] as Tally];
        checkTime(this.#bench);
        const playOut = (policy: Policy): CardsState | Sighting | undefined =>
          start instanceof Position ? this.umpire.playOut(start.clone(), finder, policy) : start;
        count(playOut(eager), tally);
        const ending = tally.outcomes.games % GAMES_PER_WILFUL === 0 ? playOut(wilful) : undefined;
        if (ending && "status" in ending) tally.wilfulResults.add(JSON.stringify(resultsIn(ending)));
        onProgress?.((game + 1) / games, `${game + 1} games`);
      }
    });
  }

  /** Each of `wanted` is an entry of the logbook, whose moves this replaces with fewer where it can. */
  shorten(wanted: readonly { moves: Moves }[]): void {
    if (wanted.every(({ moves }) => moves.length === 0)) return;
    this.#options.onProgress?.(1, "looking for shorter games");
    const starts = this.#starts.filter((start) => start instanceof Position);
    const finder = new MoveFinder(diceFrom(this.#options.seed).next().value);
    this.#within(1 - TIME_TO_SHORTEN / 2, () => searchBreadthFirst(starts, wanted, finder, this.umpire));
    this.#within(1, () => {
      for (const shown of wanted) cutMoves(starts, shown, finder, this.umpire);
    });
  }

  #startNext(): void {
    const order = this.#starts.length;
    this.#starts.push(Position.start((this.#deals[order] as Deal).setup, order, this.#bench));
  }

  /** Whether the work was done before this share of the time was up. */
  #within(share: number, work: () => void): boolean {
    this.#bench.deadline = this.#began + share * this.#options.seconds * 1000;
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof OutOfTime) return false;
      throw error;
    }
  }
}

/** Null for a player who got none. */
function resultsIn({ players, settlement_results: results }: CardsState): (number | null)[] {
  return players.map(({ id }) => results[id] ?? null);
}

function count(ending: CardsState | Sighting | undefined, { outcomes, results }: Tally): void {
  if (!ending) return;
  outcomes.games += 1;
  if ("kind" in ending) {
    ending.games += 1;
    outcomes[ending.kind === "fails" ? "failed" : ending.kind === "stuck" ? "stuck" : "endless"] += 1;
    return;
  }
  const bySeat = resultsIn(ending);
  results.add(JSON.stringify(bySeat));
  const scores = bySeat.map((result) => result ?? Number.NEGATIVE_INFINITY);
  const best = Math.max(...scores);
  const winner = scores.indexOf(best);
  // Alone at the table, a player wins by scoring anything.
  const isWon = scores.length === 1 ? best > 0 : winner === scores.lastIndexOf(best);
  if (isWon) outcomes.wins[winner] = (outcomes.wins[winner] ?? 0) + 1;
  else outcomes.draws += 1;
}
