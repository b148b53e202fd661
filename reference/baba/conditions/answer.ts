import { DOWN, LEFT, RIGHT, UP } from "../board/direction.ts";
import { isGroup } from "../board/names.ts";
import type { Condition, Term } from "../table/rule.ts";
import type { Infix } from "../vocabulary.ts";
import { argumentsOf } from "./arguments.ts";
import { facing } from "./facing.ts";
import { feeling } from "./feeling.ts";
import { along, near, nextTo, on } from "./nearby.ts";
import { powered } from "./powered.ts";
import { dieShows, lonely } from "./prefixes.ts";
import { seeing } from "./seeing.ts";
import type { Answer, Test } from "./test.ts";
import { forWholeLevel } from "./whole-level.ts";
import { without } from "./without.ts";

/** Tests one condition, with its NOT. */
export function answer(test: Test, condition: Condition): Answer {
  const { word, not } = condition;
  test.world.budget.spend(5 + condition.args.length);
  switch (word) {
    case "never":
      return not;
    case "idle":
      return test.world.state.idle !== not;
    case "lonely":
      return lonely(test, not);
    case "often":
    case "seldom":
      return dieShows(test, condition) !== not;
    case "powered":
      return powered(test, "power") !== not;
    case "powered2":
      return powered(test, "power2") !== not;
    case "powered3":
      return powered(test, "power3") !== not;
    default:
      return answerInfix(test, word, argumentsOf(test, condition), not);
  }
}

export function answerInfix(test: Test, word: Infix, args: readonly Term[], not: boolean): Answer {
  if (args.some((arg) => isGroup(arg.word))) return "abort";
  test.world.observer?.askedInfix(test, word, args, not);
  if (word === "without") return without(test, args, not);
  if (word === "feeling") return feeling(test, args, not);
  if (test.subject.sort === "level") return forWholeLevel(test, word, args, not);
  const found = lookAround(test, word, args, not);
  return found === "abort" ? found : found !== not;
}

/** Whether every argument is satisfied. The word says where the subject is, so ABOVE looks down. */
function lookAround(
  test: Test,
  word: Exclude<Infix, "without" | "feeling">,
  args: readonly Term[],
  not: boolean,
): Answer {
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
    case "seeing":
      return seeing(test, args, not);
    case "facedby":
      return false;
  }
}
