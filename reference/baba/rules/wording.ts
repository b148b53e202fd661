import { WORDS } from "../vocabulary.ts";
import type { World } from "../world/world.ts";
import { type Condition, type Rule, spell, type Term } from "./rule.ts";

/** The lines of the pause screen: every written rule and mimic copy of which some word is visible. */
export function listedRules(world: World): string[] {
  return world.table.listed
    .filter(({ words }) => words.some((units) => units.some((unit) => !world.hidden.has(unit))))
    .map(wording);
}

function shownName(word: string): string {
  return WORDS.get(word)?.shown ?? word;
}

function shown({ word, not }: Term): string {
  return spell({ word: shownName(word), not });
}

/** A name with the mark of a bracket is not recognised, and so keeps its internal spelling. */
function conditionName({ word, front, closings }: Condition): string {
  const marked = front.includes("(") || closings > 0;
  return front + (marked ? word : shownName(word)) + ")".repeat(closings);
}

function wording({ subject, verb, target, conditions, mimicked }: Rule): string {
  const parts = [spell(subject)];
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
