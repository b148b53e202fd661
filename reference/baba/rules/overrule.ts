import { classOf, isGroup } from "../board/names.ts";
import { rulesAbout } from "../queries/query.ts";
import { type Condition, isPlain, type Rule } from "../table/rule.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { invert, invertFlat } from "./invert.ts";

// No rule is ever deleted. One that is overruled gains conditions that say when it still holds.

function restrict(world: World, rule: Rule, further: readonly Condition[]): void {
  world.budget.spend(rule.conditions.length + 10 * further.length);
  rule.conditions = [...rule.conditions, ...further];
}

/** X IS NOT Y cancels X IS Y, and likewise for the other verbs. */
export function applyCancellation(world: World): void {
  for (const rule of world.table.rules) {
    if (rule.target.not) continue;
    for (const denial of world.table.denials(rule.subject, rule.verb, rule.target.word)) cancel(world, rule, denial);
  }
}

/** A denial that feels the very property it denies has that argument struck out, and makes its subject CRASH. */
function cancel(world: World, rule: Rule, denial: Rule): void {
  const property = rule.target.word;
  const feelsIt = ({ word, args }: Condition): boolean =>
    word === "feeling" && args.some((arg) => isPlain(arg, property));
  const remaining = denial.conditions.flatMap((condition) => {
    if (!feelsIt(condition)) return condition;
    const args = condition.args.filter((arg) => !isPlain(arg, property));
    return args.length > 0 ? { ...condition, args } : [];
  });
  if (remaining.length > 0 || denial.conditions.length === 0) restrict(world, rule, invert(remaining));
  if (denial.conditions.some((condition) => feelsIt(condition) && !condition.not)) world.table.crashes.push(rule);
}

/** X IS X keeps X from becoming anything else. */
export function applyProtection(world: World): void {
  for (const { subject, verb, target, conditions } of world.table.rules) {
    if (verb !== "is" || subject.not || !isPlain(target, subject.word)) continue;
    const rules = rulesAbout(world, subject.word);
    for (const rule of rules) if (wouldChange(world, rule)) restrict(world, rule, invertFlat(conditions));
  }
}

function wouldChange(world: World, { subject, verb, target: { word, not } }: Rule): boolean {
  if (verb !== "is" || not || word === subject.word) return false;
  return word === "revert" || (classOf(word) === "noun" && !isGroup(word) && (word === "text" || isKnown(world, word)));
}
