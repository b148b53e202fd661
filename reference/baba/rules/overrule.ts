import { groupBy, NOTHING } from "../board/collections.ts";
import { isGroup } from "../board/names.ts";
import { rulesAbout } from "../queries/query.ts";
import { type Condition, isPlain, type Rule } from "../table/rule.ts";
import { sentenceKey } from "../table/table.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { feelsUnmarked, invert, invertFlat } from "./invert.ts";
import { reportCancelled, reportDenial, reportProtection } from "./overrule-reports.ts";

// No rule is ever deleted. One that is overruled gains conditions that say when it still holds.

function restrict(world: World, rule: Rule, further: readonly Condition[]): void {
  world.budget.spend(rule.conditions.length + 10 * further.length);
  rule.conditions = [...rule.conditions, ...further];
}

/** X IS NOT Y cancels X IS Y, and likewise for the other verbs. */
export function applyCancellation(world: World): void {
  const { rules } = world.table;
  const denials = rules.filter(({ target }) => target.not);
  if (denials.length === 0) return;
  const affirmed = groupBy(
    rules.filter(({ target }) => !target.not),
    sentenceOf,
  );
  for (const denial of denials) {
    if (world.events) reportDenial(world, world.events, denial);
    for (const rule of affirmed.get(sentenceOf(denial)) ?? NOTHING) cancel(world, rule, denial);
    for (const rule of writingForbiddenBy(world, denial)) cancel(world, rule, denial);
  }
}

function sentenceOf({ subject, verb, target }: Rule): string {
  return sentenceKey(subject, verb, target.word);
}

/** Quirk `baba.write.not-text-garbles`: X IS NOT TEXT takes in X WRITE NOT Y too, which may be yet to be inverted. */
function writingForbiddenBy(world: World, { subject, verb, target }: Rule): readonly Rule[] {
  if (subject.not || verb !== "is" || target.word !== "text") return NOTHING;
  return rulesAbout(world, subject.word).filter((rule) => rule.verb === "write");
}

/** A denial that feels the very property it denies has that argument struck out, and makes its subject CRASH. */
function cancel(world: World, rule: Rule, denial: Rule): void {
  const property = denial.target.word;
  if (world.events) reportCancelled(world, world.events, rule, denial);
  const struck = denial.conditions.filter((condition) => feelsUnmarked(condition, property));
  const remaining = denial.conditions.flatMap((condition) => {
    if (!struck.includes(condition)) return condition;
    const args = condition.args.filter((arg) => !isPlain(arg, property));
    return args.length > 0 ? { ...condition, args } : [];
  });
  if (remaining.length > 0 || denial.conditions.length === 0) restrict(world, rule, invert(remaining));
  if (struck.some(({ not }) => !not)) world.table.crashes.push(rule);
}

/** X IS X keeps X from becoming anything else, other than by BECOME. */
export function applyProtection(world: World): void {
  for (const protector of world.table.rules) {
    const { subject, verb, target, conditions } = protector;
    if (verb !== "is" || subject.not || !isPlain(target, subject.word)) continue;
    for (const rule of rulesAbout(world, subject.word)) {
      const isGuarded = wouldChange(world, rule);
      if (world.events) reportProtection(world.events, rule, protector, isGuarded);
      if (isGuarded) restrict(world, rule, invertFlat(conditions));
    }
  }
}

/** Quirk `baba.parse.spelled-text-unknown`: only known nouns are guarded against, and spelling TEXT does not make it one. */
function wouldChange(world: World, { subject, verb, target: { word, not } }: Rule): boolean {
  if (not || isGroup(word)) return false;
  if (verb === "write") return true;
  return verb === "is" && word !== subject.word && (word === "revert" || isKnown(world, word));
}
