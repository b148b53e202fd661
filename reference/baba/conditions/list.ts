import type { Subject } from "../board/things.ts";
import type { Condition, Conditional, Inquiry } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { answer } from "./answer.ts";
import { Test } from "./test.ts";

/** Every condition outside a bracket must be true, and at least one in each bracket. */
export function passes(world: World, rule: Conditional, subject: Subject, caller: Inquiry | undefined): boolean {
  const test = new Test(world, rule, subject, caller);
  let inBracket = false;
  let bracketMet = false;
  let onlyGarbled = true;
  for (const condition of test.rule.conditions) {
    if (condition.opens) {
      inBracket = true;
      bracketMet = false;
    }
    if (!condition.garbled) {
      onlyGarbled = false;
      const met = inBracket ? answerInBracket(test, condition) : answer(test, condition);
      if (met === "abort" || (!met && !inBracket)) return false;
      bracketMet ||= met && inBracket;
    }
    if (condition.closings > 0) {
      if (!bracketMet) return onlyGarbled;
      inBracket = false;
    }
  }
  return true;
}

/** Quirk `baba.cond.abort-in-bracket`: an abort fails the list, unless it comes last. There the NOT form is true. */
function answerInBracket(test: Test, condition: Condition): boolean | "abort" {
  const met = answer(test, condition);
  if (met === "abort") test.world.observer?.abortedInBracket(condition);
  return met === "abort" && condition.closings > 0 ? condition.not : met;
}
