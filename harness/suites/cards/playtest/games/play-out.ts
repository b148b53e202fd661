/** Plays one game to its end, or to where it is plain that it has none. */

import {
  type CardsAction,
  type CardsState,
  NodeType,
  type PendingAction,
} from "../../../../../reference/cards/index.ts";
import { PLAYTEST } from "../limits.ts";
import { followedBy, type Logbook, type Moves, type Sighting } from "./logbook.ts";
import type { MoveFinder } from "./moves.ts";
import type { Position } from "./position.ts";

export const LEADER_NOT_FREED = "cards.quirk.leader-not-freed";

/** Once so many games have run to the limit of moves, the others are given up sooner. */
const FULL_LENGTH_GAMES = 5;
const LEAST_PATIENCE = 40;

/** A run of moves in which nobody could do anything but pass. */
interface Stall {
  readonly since: Moves;
  readonly keys: Set<string>;
  /** The game up to the leader's attempt to lead again. */
  leaderRefused?: Moves;
  /** The game up to the end of a round of passes. */
  roundPassed?: Moves;
}

/** Given a move that the player could make, says what they do. Undefined leaves the game there. */
export type Policy = (move: CardsAction, pass: CardsAction | undefined) => CardsAction | undefined;

export class Umpire {
  /** The moves of the longest game that has finished. */
  longest = 0;
  readonly #logbook: Logbook;
  #givenUp = 0;

  constructor(logbook: Logbook) {
    this.#logbook = logbook;
  }

  /** Gives the final state, or what kept the game from one. */
  playOut(position: Position, finder: MoveFinder, policy: Policy): CardsState | Sighting | undefined {
    const waitsSeen = new Set<string>();
    let lastNew = position.moves;
    let stall: Stall | undefined;
    for (;;) {
      const state = position.game.state();
      if (!state.pending_action) {
        this.longest = Math.max(this.longest, position.moves.length);
        return state;
      }
      const at = { flow: `${state.active_flow}_flow`, node: state.pending_action.id };
      const pass = passIn(state);
      const [move] = finder.movesIn(position, state);
      if (!move && !pass) return this.#logbook.note({ kind: "stuck", ...at }, position.moves);

      stall = move ? undefined : (stall ?? { since: position.moves, keys: new Set() });
      const repeats = stall && comesRound(stall, position, state, finder);
      const patience = this.#patience(state);
      if (repeats || position.moves.length >= patience) {
        if (!repeats) this.#givenUp += 1;
        if (!stall || (!repeats && position.moves.length - stall.since.length < state.players.length * 2)) {
          return this.#logbook.note({ kind: "endless", ...at }, lastNew, position.moves);
        }
        const { leaderRefused, roundPassed = position.moves } = stall;
        const sign = { kind: "deadlocked", code: leaderRefused && LEADER_NOT_FREED, ...at } as const;
        return this.#logbook.note(sign, leaderRefused ?? roundPassed, position.moves);
      }

      const action = move ? policy(move, pass) : pass;
      if (!action) return undefined;
      const failure = position.play(action);
      if (failure) return failure === "refused" ? undefined : failure;
      if (waitsSeen.size < waitsSeen.add(`${at.flow} ${at.node}`).size) lastNew = position.moves;
    }
  }

  #patience({ players }: CardsState): number {
    const enough = Math.max(LEAST_PATIENCE, 2 * this.longest) + 4 * players.length;
    return this.#givenUp < FULL_LENGTH_GAMES ? PLAYTEST.moves : Math.min(PLAYTEST.moves, enough);
  }
}

export function passIn({ pending_action: pending, last_successful_play: last }: CardsState): CardsAction | undefined {
  return last && pending?.component_type === NodeType.WaitForCards
    ? { player: pending.player_id, cards: [] }
    : undefined;
}

/** Whether a stall has come back to a position that it was in. One that counts its turns never does. */
function comesRound(stall: Stall, position: Position, state: CardsState, finder: MoveFinder): boolean {
  const passes = position.moves.length - stall.since.length;
  const seats = state.players.length;
  if (passes > 4 * seats) return false;
  if (passes === seats) stall.roundPassed = position.moves;
  const { player_id: player } = state.pending_action as PendingAction;
  if (!stall.leaderRefused && player === state.last_successful_play?.player_id) {
    for (const cards of finder.combinationsIn(position, state)) {
      if (position.refusalOf(player, cards) !== "does-not-beat") continue;
      stall.leaderRefused = followedBy(position.moves, { player, cards });
      break;
    }
  }
  return stall.keys.size === stall.keys.add(position.game.key()).size;
}
