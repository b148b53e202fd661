import type { Condition, Term } from "../rules/rule.ts";
import { DOWN, LEFT, RIGHT, UP } from "../world/direction.ts";
import { isGroup } from "../world/names.ts";
import { argumentsOf } from "./arguments.ts";
import { facing } from "./facing.ts";
import { feeling } from "./feeling.ts";
import type { Test } from "./list.ts";
import { along, near, nextTo, on } from "./nearby.ts";
import { powered } from "./powered.ts";
import { dieShows, lonely } from "./prefixes.ts";
import { seeing } from "./seeing.ts";
import { forWholeLevel } from "./whole-level.ts";
import { without } from "./without.ts";

/** An abort is false in the plain and the NOT form alike, and can fail a bracket that would otherwise pass. */
export type Answer = boolean | "abort";

/** Tests one condition, with its NOT. */
export function answer(test: Test, condition: Condition): Answer {
  const { word, not } = condition;
  test.world.budget.spend(5 + condition.args.length);
  switch (word) {
    case "never":
      return not;
    case "idle":
      return test.world.idle !== not;
    case "lonely":
      return lonely(test, not);
    case "often":
    case "seldom":
      return dieShows(test, condition) !== not;
    case "powered":
      return powered(test) !== not;
    default:
      return answerInfix(test, word, argumentsOf(test, condition), not);
  }
}

export function answerInfix(test: Test, word: string, args: readonly Term[], not: boolean): Answer {
  if (args.some((arg) => isGroup(arg.word))) return "abort";
  test.world.observer.askedInfix(test, word, args, not);
  if (word === "without") return without(test, args, not);
  if (word === "feeling") return feeling(test, args, not);
  if (test.subject.sort === "level") return forWholeLevel(test, word, args, not);
  const found = lookAround(test, word, args, not);
  return found === "abort" ? found : found !== not;
}

/** Whether every argument is satisfied. The word says where the subject is, so ABOVE looks down. */
function lookAround(test: Test, word: string, args: readonly Term[], not: boolean): Answer {
  switch (word) {
    case "on":
      return on(test, args, not);
    case "near":
      return near(test, args);
    case "nextto":
      return nextTo(test, args);
    case "above":
      return along(test, args, DOWN);
    case "below":
      return along(test, args, UP);
    case "besideleft":
      return along(test, args, RIGHT);
    case "besideright":
      return along(test, args, LEFT);
    case "facing":
      return facing(test, args, not);
    default:
      return seeing(test, args, not);
  }
}
