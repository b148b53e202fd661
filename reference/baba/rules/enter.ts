import { isGroup, namesObjects } from "../board/names.ts";
import type { ClauseId } from "../clauses.ts";
import { type Condition, derive, plain, type Rule, type Term } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import { isKnown, knownNouns, ordinaryNouns } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { reportAllArgument, reportDerived, reportRange } from "./reports.ts";

const NOT_ALL = ["empty", "text"];

const BASE_RULES: readonly Rule[] = [baseRule("text", "push"), baseRule("level", "stop"), baseRule("cursor", "select")];

function baseRule(subject: string, property: Property): Rule {
  return { subject: plain(subject), verb: "is", target: plain(property), conditions: [], words: [], mimicked: false };
}

export function enterBaseRules(world: World): void {
  for (const rule of BASE_RULES) enter(world, rule);
}

/** Enters a rule that also goes on the pause screen. */
export function enterListed(world: World, rule: Rule): void {
  world.table.listed.push(rule);
  enter(world, rule);
}

/** Enters a rule that is not written, and names the clause by which it follows from those that are. */
export function enterDerived(world: World, rule: Rule, clause: ClauseId): void {
  if (world.events) reportDerived(world, world.events, rule, clause);
  enter(world, rule);
}

/** Adds a rule to the table, followed by a copy for each noun that a negated subject stands for. */
export function enter(world: World, rule: Rule): void {
  const { subject, verb, target, words, mimicked } = rule;
  world.budget.spendOnMaking();
  const conditions = rule.conditions.map((condition) => withAllSpeltOut(world, rule, condition));
  const entered = { subject, verb, target, conditions, words, mimicked };
  world.table.add(entered);
  if (!subject.not) return;
  if (world.events) reportRange(world, world.events, rule);
  const clause = subject.word === "all" ? "baba.rules.all-subject" : "baba.rules.not-subject";
  for (const noun of nounsOtherThan(world, subject.word, target)) {
    enterDerived(world, derive(entered, plain(noun), target), clause);
  }
}

function nounsOtherThan(world: World, noun: string, target: Term): readonly string[] {
  if (noun === "all") return NOT_ALL;
  if (isGroup(noun) || isGroup(target.word) || !isKnown(world, noun)) return [];
  return ordinaryNouns(world).filter((other) => other !== noun);
}

function withAllSpeltOut(world: World, rule: Rule, condition: Condition): Condition {
  world.budget.spend(1 + condition.args.length);
  if (!condition.args.some((arg) => arg.word === "all")) return condition;
  if (world.events) reportAllArgument(world, world.events, rule);
  const args = condition.args.flatMap((arg) => (arg.word === "all" ? nounsOfAll(world, arg).map(plain) : arg));
  return { ...condition, args };
}

function nounsOfAll(world: World, all: Term): readonly string[] {
  return all.not ? NOT_ALL : knownNouns(world, namesObjects);
}
