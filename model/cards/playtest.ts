import type { Exit } from "../../reference/cards/index.ts";
import type { Playtest, Remark } from "../playtest.ts";

export interface RulePlaytest extends Playtest<RuleRemark> {
  players: number;
  seed: number;
  /** One for each deck order that was played. */
  outcomes: Outcomes[];
  flows: FlowCoverage[];
}

export interface RuleRemark extends Remark {
  /** As events name it, such as `cardsets.1.build_flow`. */
  flow?: string;
  node?: string;
  /** The order of the deck in `game`. */
  deckOrder?: string[];
}

/** How the games in one deck order ended. */
export interface Outcomes {
  /** The card properties that have several values, the one that varies slowest first. */
  deckOrder: string[];
  games: number;
  /** By seat: the games in which it alone had the highest result. */
  wins: number[];
  draws: number;
  /** No move was left. */
  stuck: number;
  /** Only passes were left, or the game went on for as long as it was played. */
  endless: number;
  failed: number;
}

export interface FlowCoverage {
  flow: string;
  title: string;
  /** Each node that ran, with the exits that it took. */
  ran: { node: string; exits: Exit[] }[];
  neverRan: string[];
}
