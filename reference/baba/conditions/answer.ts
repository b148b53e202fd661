import { type Condition, visitsRules } from "../table/rule.ts";
import { argumentsOf } from "./arguments.ts";
import { answerInfix } from "./infix.ts";
import { powered } from "./powered.ts";
import { dieShows, lonely } from "./prefixes.ts";
import { reportAnswer, reportInfix } from "./reports.ts";
import type { Answer, Test } from "./test.ts";

/** Tests one condition, with its NOT. */
export function answer(test: Test, condition: Condition): Answer {
  const { world } = test;
  world.budget.spend(5 + condition.args.length);
  const met = answerWord(test, condition);
  if (world.events) reportAnswer(test, world.events, condition, met);
  if (met === true && world.ruleset.has["baba.cond.visits-reset"] && visitsRules(condition)) test.resetVisits();
  return met;
}

function answerWord(test: Test, condition: Condition): Answer {
  const { word, not } = condition;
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
    case "powered2":
    case "powered3":
      return powered(test, word, condition) !== not;
    default: {
      const args = argumentsOf(test, condition);
      if (test.world.events) reportInfix(test, test.world.events, word, args, not);
      return answerInfix(test, word, args, not);
    }
  }
}
