/** Where the recordings end, beyond what the trace marks as unsettled. */

import { hasLeftLevel } from "../../../../model/baba/status.ts";
import type { Scenario } from "../../../../model/case.ts";
import { startBaba } from "../../../../reference/baba/index.ts";
import type { BabaSetup, BabaState } from "../../../../reference/baba/types.ts";
import type { Result } from "../../../../reference/session.ts";

/** Boards that fill up are slow to play and to shrink, and show nothing that small ones do not. */
const MOST_OBJECTS = 130;
/** The last doom of a turn names its status, so any of these may hide a loop. */
const DOOMED: readonly unknown[] = ["infinite-loop", "too-complex", "destroyed"];
/** The words with which a mere reading of the rules can find a loop. */
const LOOPING_WORD = /^text_(word|group\d?|mimic|feeling|powered|.)$/;

export function hasEnded({ status, objects }: Partial<BabaState>): boolean {
  return hasLeftLevel(status) || (objects?.length ?? 0) > MOST_OBJECTS;
}

export function isKnown(scenario: Scenario, result: Result): boolean {
  const state = result.state as BabaState | undefined;
  // On its way to TOO COMPLEX the game takes longer than any time-out would allow.
  if (!state || state.status === "too-complex") return false;
  return state.objects.length <= MOST_OBJECTS && !isInDoubt(scenario, state) && !awaitsItsLoop(scenario, state);
}

/** The closed part of the game decides how a SELECT move is undone, and what the clock of LEVEL IS AUTO makes of second keys. */
function isInDoubt({ setup, actions }: Scenario, { rules }: BabaState): boolean {
  const last = String(actions.at(-1));
  const has = (...names: string[]): boolean => (setup as BabaSetup).objects.some(({ name }) => names.includes(name));
  if (last === "undo") return has("level") && has("cursor", "text_select");
  return (
    actions.some((action) => String(action).endsWith("2")) && rules.some((rule) => /\blevel\b.* is auto/.test(rule))
  );
}

/** Between finding a loop outside a turn and destroying the level in the next, the game has no list of rules to give. */
function awaitsItsLoop({ setup, actions }: Scenario, { status, objects }: BabaState): boolean {
  const wasTurn = actions.length > 0 && actions.at(-1) !== "undo" && actions.at(-1) !== "restart";
  if (wasTurn || status !== "playing" || !objects.some(({ name }) => LOOPING_WORD.test(name))) return false;
  const game = startBaba(setup as BabaSetup);
  for (const action of [...actions, "wait"]) game.play(action as never);
  return DOOMED.includes(game.state().status);
}
