import type { ClauseId } from "../../reference/baba/clauses.ts";

/** The clauses that no event can show, each with the reason. The audit does not ask that these act in their cases. */
export const SILENT_CLAUSES: Partial<Record<ClauseId, string>> = {
  // Sentences, rules and conditions
  "baba.cond.own-tests": "every test of a condition shows it, and is reported under the condition's word",
  "baba.word.is": "nearly every rule has it, and what a property does is reported under that property",
  "baba.meta.rule-changers": "it sums up four words, each of which is reported under its own clauses",
  "baba.rules.listed": "it describes the state's list of rules, which is drawn up outside of play",
  "baba.rules.wording": "it describes the state's list of rules, which is drawn up outside of play",

  // Movement
  "baba.icon.hidden-is-there": "it says that being hidden makes no difference, and so no code asks",

  // The turn, changes, effects and the whole level
  "baba.basics.start": "it says what does not happen before the first key",
  "baba.basics.overlap-at-end": "it says that an overlap in the middle of a turn comes to nothing",
  "baba.order.condition-refresh": "it says that no answer is kept, and so is true of every test of a condition",
  "baba.undo.no-effects": "it says what an undo does not do",
};
