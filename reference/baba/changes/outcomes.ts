import { classOf } from "../board/names.ts";
import type { Rule } from "../table/rule.ts";
import { perTable } from "../table/table.ts";
import { productOf } from "./create.ts";

/** What a rule with IS turns its subject into. To be `emptied` is to vanish, and to mark the tile. */
export type Outcome =
  | { readonly type: "become"; readonly rule: Rule; readonly name: string }
  | { readonly type: "vanish" | "emptied" | "revert"; readonly rule: Rule };

/** The transformations of one kind. Cancelled rules are among them, with their conditions. */
export interface Plan {
  readonly outcomes: Outcome[];
  /** The rules X IS ALL. */
  readonly allRules: Rule[];
}

/** By kind, in the order of each kind's first rule that might transform it. */
export const plansOf = perTable(({ rules }): ReadonlyMap<string, Plan> => drawUpPlans(rules));

function drawUpPlans(rules: readonly Rule[]): Map<string, Plan> {
  const plans = new Map<string, Plan>();
  for (const rule of rules.filter(mightTransform)) {
    const kind = rule.subject.word;
    const plan = plans.get(kind) ?? { outcomes: [], allRules: [] };
    plans.set(kind, plan);
    const outcome = outcomeOf(rule);
    if (outcome?.type === "revert") plan.outcomes.unshift(outcome);
    else if (outcome) plan.outcomes.push(outcome);
    else if (rule.target.word === "all") plan.allRules.push(rule);
  }
  return plans;
}

function mightTransform({ subject, verb, target }: Rule): boolean {
  if (verb !== "is" || subject.not) return false;
  return target.not ? target.word === subject.word : target.word === "revert" || classOf(target.word) === "noun";
}

function outcomeOf(rule: Rule): Outcome | undefined {
  const { subject, target } = rule;
  if (target.word === subject.word) return target.not ? { type: "vanish", rule } : undefined;
  if (target.word === "revert") return { type: "revert", rule };
  if (target.word === "empty") return { type: "emptied", rule };
  const name = productOf(subject.word, target.word);
  return name === undefined ? undefined : { type: "become", rule, name };
}
