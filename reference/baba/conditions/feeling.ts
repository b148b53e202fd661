import { meets } from "../queries/meets.ts";
import { rulesAbout } from "../queries/query.ts";
import type { Rule, Term } from "../table/rule.ts";
import { isProperty } from "../vocabulary.ts";
import type { Test } from "./test.ts";

/**
 * Whether every argument of FEELING is felt. All of them are tried.
 * Quirk `baba.cond.not-feeling-any`: NOT FEELING's own test is content with any one.
 */
export function feeling(test: Test, args: readonly Term[], forNot: boolean): boolean {
  if (forNot) return args.some((arg) => feels(test, arg));
  return args.filter((arg) => feels(test, arg)).length === args.length;
}

/** Quirk `baba.cond.feeling-twice`: a rule that was tried stays visited for the rest of the list. */
function feels(test: Test, arg: Term): boolean {
  const { world, subject } = test;
  for (const rule of rulesAbout(world, subject.kind)) {
    if (!fits(rule, arg) || test.visited.has(rule)) continue;
    test.visited.add(rule);
    if (meets(world, rule, subject, test.inquiry(1))) return true;
  }
  return false;
}

/** A negated property is fitted by any other property. */
export function fits({ verb, target }: Rule, arg: Term): boolean {
  return (
    verb === "is" &&
    !target.not &&
    (arg.not ? target.word !== arg.word && isProperty(target.word) : target.word === arg.word)
  );
}
