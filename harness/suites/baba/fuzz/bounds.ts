/** What is not asked about, beyond what the trace marks as unsettled. */

import { hasLeftLevel } from "../../../../model/baba/status.ts";
import type { BabaState } from "../../../../reference/baba/types.ts";
import type { ReferenceGame } from "../../../fuzz/reference-game.ts";
import { setupOf } from "./edits.ts";

/** Boards that fill up are slow to play and to shrink, and show nothing that small ones do not. */
const MOST_NEW_OBJECTS = 100;
/** The words with which a mere reading of the rules can find a loop. */
const LOOPING_WORD = /^text_(word|group\d?|mimic|feeling|powered\d?|.)$/;

export function isKnown(game: ReferenceGame): boolean {
  const state = game.state as BabaState | undefined;
  if (!state) return true;
  // On its way to TOO COMPLEX the game takes longer than any time-out would allow.
  if (state.status === "too-complex") return false;
  return state.objects.length <= setupOf(game).objects.length + MOST_NEW_OBJECTS && !awaitsItsLoop(game, state);
}

/** Between finding a loop outside a turn and destroying the level in the next, the game has no list of rules to give. */
function awaitsItsLoop(game: ReferenceGame, { status, objects }: BabaState): boolean {
  const last = game.actions.at(-1);
  const wasTurn = last !== undefined && last !== "undo" && last !== "restart";
  if (wasTurn || status !== "playing" || !objects.some(({ name }) => LOOPING_WORD.test(name))) return false;
  const copy = game.fork();
  copy.play("wait");
  // The last doom of a turn names its status, so any of them may hide a loop.
  return copy.over && !hasLeftLevel(copy.state().status);
}
