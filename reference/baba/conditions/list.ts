import type { Subject } from "../board/things.ts";
import { asksForPower, type Condition, type Conditional, type Inquiry } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { answer } from "./answer.ts";
import { type Answer, Test } from "./test.ts";

/** Every condition outside a bracket must be true, and at least one in each bracket. */
export function passes(world: World, rule: Conditional, subject: Subject, caller: Inquiry | undefined): boolean {
  const test = new Test(world, rule, subject, caller);
  let inBracket = false;
  let bracketMet = false;
  let onlyGarbled = true;
  for (const condition of rule.conditions) {
    if (condition.opens) {
      inBracket = true;
      bracketMet = false;
    }
    if (!isGarbled(world, condition)) {
      if (caller?.orients && cannotOrient(test, condition)) return false;
      onlyGarbled = false;
      const met = inBracket ? answerInBracket(test, condition) : answer(test, condition);
      if (met === "abort" || (!met && !inBracket)) return false;
      bracketMet ||= met && inBracket;
    } else {
      world.events?.quirk("baba.rules.garbled-inverse", subject);
      if (world.ruleset.has["baba.cond.garbled-ends"]) {
        // Quirk `baba.cond.garbled-ends`: the rest of the list is never tested.
        world.events?.quirk("baba.cond.garbled-ends", subject);
        return onlyGarbled;
      }
    }
    if (condition.closings > 0) {
      if (!bracketMet) return onlyGarbled;
      inBracket = false;
    }
  }
  return true;
}

/** Quirk `baba.cond.garbled-powered`: any name that begins with POWERED is taken for one of its channels. */
function isGarbled({ ruleset }: World, condition: Condition): boolean {
  if (condition.garbled) return true;
  return condition.closings > 1 && !(asksForPower(condition) && ruleset.has["baba.cond.garbled-powered"]);
}

/**
 * What would need an empty's facing cannot help to give it one.
 * Quirk `baba.empty.facing-fails-bracket`: that fails the whole list, wherever it stands.
 */
function cannotOrient({ world, subject }: Test, { word, not, closings }: Condition): boolean {
  const needsFacing = !not && (word === "facing" || (word === "seeing" && world.ruleset.has["baba.empty.facing-test"]));
  world.events?.applied("baba.empty.facing-on-direction", subject, needsFacing);
  world.events?.quirk("baba.empty.facing-fails-bracket", subject, needsFacing && closings > 0);
  return needsFacing;
}

/**
 * Quirk `baba.cond.abort-in-bracket`: an abort fails the list, unless it comes last. There the NOT form is true.
 * Quirk `baba.cond.no-arguments-last`: with no arguments it is the plain form that is true there, and NOT WITHOUT too.
 */
function answerInBracket(test: Test, condition: Condition): Answer {
  const met = answer(test, condition);
  if (met !== "abort") return met;
  const { world, subject } = test;
  const { word, args, not, closings } = condition;
  if (closings === 0) {
    world.events?.quirk("baba.cond.abort-in-bracket", subject);
    return met;
  }
  if (args.length === 0) {
    world.events?.quirk("baba.cond.no-arguments-last", subject);
    return !not || word === "without";
  }
  world.events?.quirk(word === "without" ? "baba.cond.without-abort" : "baba.cond.abort-in-bracket", subject, not);
  return not && word !== "without";
}
