import type { ClauseId } from "../../reference/baba/clauses.ts";

/** The clauses that no event can show, each with the reason. The audit does not ask that these act in their cases. */
export const SILENT_CLAUSES: Partial<Record<ClauseId, string>> = {
  // Sentences, rules and conditions

  // Movement

  // The turn, changes, effects and the whole level
  "baba.undo.no-effects": "it says what an undo does not do",
};
