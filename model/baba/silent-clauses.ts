import type { ClauseId } from "../../reference/baba/clauses.ts";

/** The clauses that no event can show, each with the reason. The audit does not ask that these act in their cases. */
export const SILENT_CLAUSES: Partial<Record<ClauseId, string>> = {
  // Sentences, rules and conditions

  // Movement
  "baba.icon.hidden-is-there": "it says that being hidden makes no difference, and so no code asks",

  // The turn, changes, effects and the whole level
  "baba.basics.start": "it says what does not happen before the first key",
  "baba.basics.overlap-at-end": "it says that an overlap in the middle of a turn comes to nothing",
  "baba.order.condition-refresh": "it says that no answer is kept, and so is true of every test of a condition",
  "baba.undo.no-effects": "it says what an undo does not do",
};
