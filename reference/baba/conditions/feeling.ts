import { addNew } from "../board/collections.ts";
import { classOf } from "../board/names.ts";
import { meets } from "../queries/meets.ts";
import { rulesAbout } from "../queries/query.ts";
import type { Rule, Term } from "../table/rule.ts";
import type { Test } from "./test.ts";

/** Quirk `baba.cond.negated-argument`: FEELING wants every argument felt, and NOT FEELING wants none. */
export function feeling(test: Test, args: readonly Term[], not: boolean): boolean {
  if (not) return !args.some((arg) => feels(test, arg));
  return args.filter((arg) => feels(test, arg)).length === args.length;
}

/** Quirk `baba.cond.feeling-twice`: a rule that was tried stays visited for the rest of the list. */
function feels(test: Test, arg: Term): boolean {
  const { world, subject } = test;
  const rules = rulesAbout(world, subject.kind);
  return rules.some(
    (rule) => fits(rule, arg) && addNew(test.visited, rule) && meets(world, rule, subject, test.inquiry(1)),
  );
}

/** A negated property is fitted by any other property. */
function fits({ verb, target }: Rule, arg: Term): boolean {
  return verb === "is" && !target.not && classOf(target.word) === "property" && (target.word === arg.word) !== arg.not;
}
