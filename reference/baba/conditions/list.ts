import { NESTING_OF_TEST } from "../limits.ts";
import type { Condition, Conditional } from "../rules/rule.ts";
import type { Subject } from "../world/things.ts";
import type { World } from "../world/world.ts";
import { answer } from "./answer.ts";

const DEEPEST_NESTING = 80;

/** What a condition that consults other rules hands on to their tests. */
export interface Inquiry {
  /** The rules that FEELING and POWERED pass over, so as not to go in circles. */
  readonly visited: Set<Conditional>;
  /** The number of tests that enclose theirs, not counting those that SEEING calls. */
  readonly depth: number;
  /** While a self-referring group is being settled, what every group argument stands for. */
  readonly workingRoll: readonly string[] | undefined;
}

/** The test of one list of conditions for one subject. */
export class Test {
  readonly world: World;
  readonly rule: Conditional;
  readonly subject: Subject;
  readonly caller: Inquiry | undefined;
  /** Whether the rule had been visited before this test began. */
  readonly revisited: boolean;
  #visited: Set<Conditional> | undefined;

  constructor(world: World, rule: Conditional, subject: Subject, caller: Inquiry | undefined) {
    this.world = world;
    this.rule = rule;
    this.subject = subject;
    this.caller = caller;
    this.revisited = caller?.visited.has(rule) === true;
  }

  get visited(): Set<Conditional> {
    this.#visited ??= new Set(this.caller?.visited).add(this.rule);
    return this.#visited;
  }

  /** Quirk `baba.cond.powered-leaks-visits`: this is the caller's own set, so later visits reach the caller too. */
  forgetVisits(): void {
    this.#visited = this.caller?.visited;
  }

  /** For the tests that this one calls, which lie so many levels deeper. */
  inquiry(levels: number): Inquiry {
    this.world.budget.spend(10 + this.visited.size);
    return { visited: this.visited, depth: (this.caller?.depth ?? 0) + levels, workingRoll: this.caller?.workingRoll };
  }
}

/** Whether a subject is unbroken and meets some conditions, on the board as it is now. */
export function meets(world: World, rule: Conditional, subject: Subject, caller?: Inquiry): boolean {
  world.budget.spend(1);
  if (caller && caller.depth >= DEEPEST_NESTING) {
    world.doom = "infinite-loop";
    return false;
  }
  if (subject.sort === "object" ? subject.broken : isBrokenByRule(world, subject)) return false;
  if (rule.conditions.length === 0) return true;
  world.budget.descend(NESTING_OF_TEST);
  const met = passes(new Test(world, rule, subject, caller));
  world.budget.ascend(NESTING_OF_TEST);
  return met;
}

/** An empty or the whole level has no flag: it is broken whenever a BROKEN rule would hold for it. */
function isBrokenByRule(world: World, subject: Subject): boolean {
  const rules = world.table.withFor("broken", subject.kind);
  if (rules.length === 0 || world.pending.has("brokenness")) return false;
  world.pending.add("brokenness");
  const broken = rules.some((rule) => meets(world, rule, subject));
  world.pending.delete("brokenness");
  return broken;
}

/** Every condition outside a bracket must be true, and at least one in each bracket. */
function passes(test: Test): boolean {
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
  if (met === "abort") test.world.observer.abortedInBracket(condition);
  return met === "abort" && condition.closings > 0 ? condition.not : met;
}
