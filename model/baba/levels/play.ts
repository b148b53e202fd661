/** Plays moves on a level in each of its versions side by side, and notes what they rest on. */

import { VERSION_OF_CLAUSE } from "../../../reference/baba/clauses.ts";
import { type BabaEvent, startBaba } from "../../../reference/baba/index.ts";
import type { BabaAction, BabaSetup, BabaState, Version } from "../../../reference/baba/types.ts";
import { type Game, Trace } from "../../../reference/game.ts";
import type { Difference } from "../../results.ts";
import { compare } from "../compare.ts";
import { hasLeftLevel } from "../status.ts";
import { inVersion, type Level } from "./level.ts";

/** Moves count from 1, and 0 is the start. */
export interface Sighting {
  move: number;
  clause?: string;
  tile?: BabaEvent["tile"];
}

/** Why the game itself might play otherwise. */
interface Doubt extends Sighting {
  /** `chance`, `hash-order`, or `open:` and the name of an open point. */
  reason: string;
}

/** The moves in one version. */
export interface Playthrough {
  version: Version;
  /** Fewer than were given, if the level is left early. */
  played: number;
  status: BabaState["status"];
  into?: string[];
  /** The move since which that has been the status. */
  since: number;
  /** Each quirk once for each move in which it fires. */
  quirks: (Sighting & { clause: string })[];
  /** Each reason once, the earliest first. */
  doubts: Doubt[];
}

export interface Parting {
  move: number;
  /** `expected` is what the first version has, and `actual` the second. */
  differences: Difference[];
  /** Those that acted in that move and hold in only one version. */
  clauses: string[];
}

export interface Play {
  playthroughs: Playthrough[];
  /** The first move after which the versions differ, and then the first with more than the list of rules to show for it. */
  partings: Parting[];
}

const FIELDS = ["status", "into", "objects", "level", "bonus", "rules"] as const;

/** `onMove` hears how many moves have been played, and may throw to stop. */
export function playMoves(
  { setup, versions }: Pick<Level, "setup" | "versions">,
  moves: readonly BabaAction[],
  onMove?: (played: number) => void,
): Play {
  const players = versions.map((version) => new Player(setup, version));
  const partings: Parting[] = [];
  const compareAt = (move: number): void => {
    const [one, other] = players;
    if (!one || !other || partings.some(isOnTheBoard)) return;
    const clauses = [...new Set([...one.versioned, ...other.versioned])];
    const parting = { move, differences: differencesOf(one.state, other.state), clauses };
    if (partings.length > 0 ? isOnTheBoard(parting) : parting.differences.length > 0) partings.push(parting);
  };
  compareAt(0);
  for (const [index, move] of moves.entries()) {
    const playing = players.filter(({ state }) => !hasLeftLevel(state.status));
    if (playing.length === 0) break;
    onMove?.(index);
    for (const player of playing) player.play(move);
    compareAt(index + 1);
  }
  return { playthroughs: players.map(({ playthrough }) => playthrough), partings };
}

export function differencesOf(one: BabaState, other: BabaState): Difference[] {
  return FIELDS.flatMap((field) => compare(field, one[field], other[field], "literal")).map(
    ({ path, expected, actual }) => ({ path, expected, actual }),
  );
}

export function isOnTheBoard({ differences }: Parting): boolean {
  return differences.some(({ path }) => path !== "rules");
}

/** The states after some numbers of moves, by those numbers. */
export function statesAfter(
  setup: BabaSetup,
  moves: readonly BabaAction[],
  counts: readonly number[],
): Map<number, BabaState> {
  const game = startBaba(setup);
  let played = 0;
  const stateAfter = (count: number): [number, BabaState] => {
    for (const move of moves.slice(played, count)) game.play(move);
    played = count;
    return [count, game.state()];
  };
  return new Map(counts.toSorted((a, b) => a - b).map(stateAfter));
}

class Player {
  readonly playthrough: Playthrough;
  state: BabaState;
  /** The clauses of this version alone that acted in the last move. */
  readonly versioned: Set<string> = new Set();
  readonly #fired = new Set<string>();
  readonly #trace = new Trace();
  readonly #game: Game<BabaState, BabaAction>;

  constructor(setup: BabaSetup, version: Version) {
    this.playthrough = { version, played: 0, status: "playing", since: 0, quirks: [], doubts: [] };
    this.#game = startBaba(inVersion(setup, version), { trace: this.#trace, onEvent: (event) => this.#hear(event) });
    this.state = this.#look();
  }

  play(move: BabaAction): void {
    this.versioned.clear();
    this.#fired.clear();
    this.playthrough.played += 1;
    this.#game.play(move);
    this.state = this.#look();
  }

  #look(): BabaState {
    const { playthrough } = this;
    const state = this.#game.state();
    const { status, into } = state;
    if (status !== playthrough.status) Object.assign(playthrough, { status, into, since: playthrough.played });
    // Hash order has no event: it is found by playing in other orders.
    for (const reason of this.#trace.unsettled) this.#doubt({ reason, move: playthrough.played });
    return state;
  }

  #hear({ kind, clause, tile, name }: BabaEvent): void {
    const { played: move, quirks } = this.playthrough;
    if (kind === "stage" || kind === "needs") return;
    if (kind === "chance" || kind === "open")
      this.#doubt({ reason: kind === "open" ? `open:${name}` : kind, move, clause, tile });
    else if (clause in VERSION_OF_CLAUSE) this.versioned.add(clause);
    if (kind === "quirk" && !this.#fired.has(clause)) {
      this.#fired.add(clause);
      quirks.push({ clause, move, tile });
    }
  }

  #doubt(doubt: Doubt): void {
    const { doubts } = this.playthrough;
    if (!doubts.some(({ reason }) => reason === doubt.reason)) doubts.push(doubt);
  }
}
