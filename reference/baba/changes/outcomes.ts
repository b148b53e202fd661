import { groupBy } from "../board/collections.ts";
import { classOf, textNameOf } from "../board/names.ts";
import type { Rule } from "../table/rule.ts";
import { perTable } from "../table/table.ts";
import { productOf } from "./create.ts";

/** What a rule turns its subject into. To be `emptied` is to vanish, and to mark the tile. */
export type Outcome =
  | { readonly type: "become"; readonly rule: Rule; readonly name: string }
  | { readonly type: "vanish" | "emptied" | "revert" | "all"; readonly rule: Rule };

/** The transformations of one kind. Cancelled rules are among them, with their conditions. */
export interface Plan {
  readonly kind: string;
  /** In table order, but with REVERT in front. */
  readonly outcomes: readonly Outcome[];
  /** The same, less those of X IS ALL. */
  readonly butAll: readonly Outcome[];
  readonly allRules: readonly Rule[];
}

/** In the order of each kind's first rule that might transform it. */
export const plansOf = perTable(({ rules }): readonly Plan[] => {
  const byKind = groupBy(rules.filter(mightTransform), ({ subject }) => subject.word);
  return [...byKind].map(([kind, ofKind]) => planFrom(kind, ofKind));
});

export const levelPlansOf = perTable((table) => plansOf(table).filter(({ kind }) => kind === "level"));

function planFrom(kind: string, rules: readonly Rule[]): Plan {
  const outcomes: Outcome[] = [];
  for (const outcome of rules.map(outcomeOf)) {
    if (outcome?.type === "revert") outcomes.unshift(outcome);
    else if (outcome) outcomes.push(outcome);
  }
  return {
    kind,
    outcomes,
    butAll: outcomes.filter(({ type }) => type !== "all"),
    allRules: outcomes.filter(({ type }) => type === "all").map(({ rule }) => rule),
  };
}

export function mightTransform({ subject, verb, target }: Rule): boolean {
  if (subject.not) return false;
  if (verb !== "is" && verb !== "become") return verb === "write";
  return target.not ? target.word === subject.word : target.word === "revert" || classOf(target.word) === "noun";
}

/** Quirk `baba.become.all`: BECOME ALL is taken for IS ALL. */
function outcomeOf(rule: Rule): Outcome | undefined {
  const { subject, verb, target } = rule;
  if (verb === "write") return target.not ? undefined : { type: "become", rule, name: textNameOf(target.word) };
  if (target.not) return { type: "vanish", rule };
  if (target.word === subject.word && verb === "is") return undefined;
  if (target.word === "revert" || target.word === "all") return { type: target.word, rule };
  if (target.word === "empty") return { type: "emptied", rule };
  const name = productOf(subject.word, target.word);
  return name === undefined ? undefined : { type: "become", rule, name };
}
