import { DOWN, LEFT, RIGHT, UP } from "../board/direction.ts";
import { isGroup } from "../board/names.ts";
import type { VersionedClauseId } from "../clauses.ts";
import type { Term } from "../table/rule.ts";
import type { Infix } from "../vocabulary.ts";
import { facedBy } from "./facedby.ts";
import { facing } from "./facing.ts";
import { feeling } from "./feeling.ts";
import { along, near, nextTo, on } from "./nearby.ts";
import { seeing } from "./seeing.ts";
import type { Answer, Test } from "./test.ts";
import { forWholeLevel } from "./whole-level.ts";
import { without } from "./without.ts";

/** In 448 these NOT forms are tests of their own. Each clause makes one the plain test, turned around. */
const OPPOSITES: Partial<Record<Infix, VersionedClauseId>> = {
  on: "baba.cond.not-on",
  facing: "baba.cond.not-facing",
  seeing: "baba.cond.not-seeing",
  feeling: "baba.cond.not-feeling",
};

/** The clause by which a NOT form is the exact opposite, unless it is so in every version. */
export function oppositeClauseOf({ subject }: Test, word: Infix): VersionedClauseId | undefined {
  return subject.sort === "level" && word !== "feeling" ? "baba.level.not-opposite" : OPPOSITES[word];
}

/** Tests an infix with its NOT, on arguments that have been put in order. */
export function answerInfix(test: Test, word: Infix, args: readonly Term[], not: boolean): Answer {
  const { world } = test;
  const met = word === "without" ? without(test, args, not) : answerByArguments(test, word, args, not);
  if (met !== "abort" || !world.ruleset.has["baba.cond.no-abort"]) return met;
  world.events?.applied("baba.cond.no-abort", test.subject);
  return not;
}

function answerByArguments(test: Test, word: Exclude<Infix, "without">, args: readonly Term[], not: boolean): Answer {
  const clause = oppositeClauseOf(test, word);
  const found = satisfies(test, word, args, not && clause !== undefined && !test.world.ruleset.has[clause]);
  return found === "abort" ? found : found !== not;
}

/** Whether the arguments are satisfied, by the plain form's test or by the NOT form's own. */
export function satisfies(test: Test, word: Exclude<Infix, "without">, args: readonly Term[], forNot: boolean): Answer {
  // Quirk `baba.cond.no-arguments`: ALL may stand for no noun at all.
  if (args.length === 0) return (word === "on" && !forNot && test.subject.sort === "empty") || "abort";
  if (args.some((arg) => isGroup(arg.word))) return "abort";
  if (word === "feeling") return feeling(test, args, forNot);
  if (word === "facedby") return facedBy(test, args);
  if (test.subject.sort === "level") return forWholeLevel(test, word, args, forNot);
  switch (word) {
    case "on":
      return on(test, args, forNot);
    case "near":
      return near(test, args);
    case "nextto":
      return nextTo(test, args);
    // The word says where the subject is, so ABOVE looks down.
    case "above":
      return along(test, args, DOWN);
    case "below":
      return along(test, args, UP);
    case "besideleft":
      return along(test, args, RIGHT);
    case "besideright":
      return along(test, args, LEFT);
    case "facing":
      return facing(test, args, forNot);
    case "seeing":
      return seeing(test, args, forNot);
  }
}
