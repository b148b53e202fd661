import { objectNameOf } from "../board/names.ts";
import { EVERY_WORD } from "../vocabulary.ts";
import { type Condition, type Rule, spell, type Term } from "./rule.ts";

function shownName(word: string): string {
  return EVERY_WORD.get(word)?.shown ?? objectNameOf(word);
}

function shown({ word, not }: Term): string {
  return spell({ word: shownName(word), not });
}

/** A name with the mark of a bracket is not recognised, and so keeps its internal spelling. */
function conditionName({ word, front, closings }: Condition): string {
  const marked = front.includes("(") || closings > 0;
  return front + (marked ? word : shownName(word)) + ")".repeat(closings);
}

/** A rule as the pause screen has it. */
export function wording({ subject, verb, target, conditions, mimicked }: Rule): string {
  const parts = [shown(subject)];
  conditions.forEach((condition, index) => {
    if (condition.args.length === 0) {
      parts.unshift(conditionName(condition));
      return;
    }
    parts.push(conditionName(condition), condition.args.map(shown).join(" & "));
    if (index < conditions.length - 1) parts.push("&");
  });
  parts.push(verb, shown(target));
  if (mimicked) parts.push("(mimic)");
  return parts.join(" ");
}
