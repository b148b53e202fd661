import { NOTHING, plus } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Empty, Subject, Thing, Unit } from "../board/things.ts";
import { type Inquiry, isPlain, plain, type Rule } from "../table/rule.ts";
import { WordSet } from "../table/word-set.ts";
import type { Ability, Property, Verb } from "../vocabulary.ts";
import type { World } from "../world/world.ts";
import { meets } from "./meets.ts";

// The questions that play asks of the rule table. No answer is kept: conditions are tested afresh each time.

// Most questions find no rule at all. That answer is kept apart from the tests, so that it is small enough to inline.

export function is(world: World, subject: Subject, property: Property, inquiry?: Inquiry): boolean {
  const rules = world.table.giving(property, subject);
  return rules !== undefined && meetsAny(world, rules, subject, inquiry);
}

function meetsAny(world: World, rules: readonly Rule[], subject: Subject, inquiry: Inquiry | undefined): boolean {
  for (const rule of rules) if (meets(world, rule, subject, inquiry)) return true;
  return false;
}

export function count(world: World, subject: Subject, property: Property): number {
  const rules = world.table.giving(property, subject);
  return rules === undefined ? 0 : countMet(world, rules, subject);
}

function countMet(world: World, rules: readonly Rule[], subject: Subject): number {
  let total = 0;
  for (const rule of rules) if (meets(world, rule, subject)) total++;
  return total;
}

/** Whether a rule such as "subject EAT noun" holds. */
export function does(world: World, subject: Subject, verb: Verb, noun: string): boolean {
  const rules = world.table.withFor(verb, subject.kind);
  world.budget.spend(rules.length);
  return rules.some((rule) => rule.target.word === noun && meets(world, rule, subject));
}

/** The targets of the rules with this verb that hold for a subject, with repeats. */
export function targetsOf(world: World, subject: Subject, verb: Verb): string[] {
  return world.table
    .withFor(verb, subject.kind)
    .filter((rule) => meets(world, rule, subject))
    .map((rule) => rule.target.word);
}

/** Every rule whose subject is exactly this noun. */
export function rulesAbout(world: World, noun: string): readonly Rule[] {
  const rules = world.table.about(noun);
  world.budget.spend(rules.length);
  return rules;
}

/** The rules with a property, or with a verb other than IS. */
export function rulesWith(world: World, word: Ability): readonly Rule[] {
  const rules = world.table.with(word);
  world.budget.spend(rules.length);
  return rules;
}

export function holdsFor(world: World, rule: Rule, unit: Unit): boolean {
  return rule.subject.word === unit.kind && !rule.subject.not && meets(world, rule, unit);
}

/** The objects that a rule holds for, in ID order. */
export function unitsUnder(world: World, rule: Rule): readonly Unit[] {
  if (rule.subject.not) return NOTHING;
  const units = world.board.ofKind(rule.subject.word);
  const holdsForAll = rule.conditions.length === 0 && !world.state.anyMarked && !world.events;
  return holdsForAll ? units : thoseThatMeet(world, rule, units);
}

function thoseThatMeet(world: World, rule: Rule, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => meets(world, rule, unit));
}

/** The empties that a rule about EMPTY holds for, in column order. */
export function emptiesUnder(world: World, rule: Rule): Empty[] {
  return world.board.empties().filter((empty) => meets(world, rule, empty));
}

export function thingsUnder(world: World, rule: Rule): readonly Thing[] {
  return isPlain(rule.subject, "empty") ? emptiesUnder(world, rule) : unitsUnder(world, rule);
}

/** The objects with a property: by rule and then by ID, so once for each rule that gives it to them. */
export function holders(world: World, property: Property): readonly Unit[] {
  const rules = rulesWith(world, property);
  if (rules.length === 0) return NOTHING;
  if (rules.length === 1) return unitsUnder(world, rules[0] as Rule);
  const found: Unit[] = [];
  for (const rule of rules) for (const unit of unitsUnder(world, rule)) found.push(unit);
  return found;
}

const SECOND_PLAYER = new WordSet("you2");

export function players(world: World): readonly Unit[] {
  const first = holders(world, "you");
  return world.table.usesAny(SECOND_PLAYER) ? [...first, ...holders(world, "you2")] : first;
}

export function isPlayer(world: World, subject: Subject): boolean {
  return is(world, subject, "you") || is(world, subject, "you2");
}

export function isSafe(world: World, subject: Subject): boolean {
  return is(world, subject, "safe");
}

/** WEAK, and not saved by SAFE. */
export function isFragile(world: World, subject: Subject): boolean {
  return is(world, subject, "weak") && !isSafe(world, subject);
}

export function isSolid(world: World, subject: Subject, inquiry?: Inquiry): boolean {
  return (
    is(world, subject, "stop", inquiry) || is(world, subject, "push", inquiry) || is(world, subject, "pull", inquiry)
  );
}

export function isReversed(world: World, subject: Subject): boolean {
  return count(world, subject, "reverse") % 2 === 1;
}

/** The way that a subject goes when it is sent in a direction. */
export function afterReverse(world: World, subject: Subject, direction: Direction): Direction {
  return isReversed(world, subject) ? direction.opposite : direction;
}

/** An object's layer is stored, while an empty or the whole level floats by rule. */
export function floats(world: World, subject: Subject): boolean {
  return subject.sort === "object" ? subject.floating : is(world, subject, "float");
}

export function isOnLevelLayer(world: World, subject: Subject): boolean {
  return floats(world, subject) === floats(world, world.level);
}

/** The objects on an object's tile and layer, itself included, in tile order. */
export function stackOf(world: World, unit: Unit): readonly Unit[] {
  return isAlone(unit) ? [unit] : onLayerOf(unit, world.board.on(unit.tile));
}

function isAlone(unit: Unit): boolean {
  const { units } = unit.tile;
  return units.length === 1 && units[0] === unit;
}

function onLayerOf({ floating }: Unit, units: readonly Unit[]): Unit[] {
  return units.filter((other) => other.floating === floating);
}

/** The other objects on an object's tile and layer, in tile order. */
export function touching(world: World, unit: Unit): readonly Unit[] {
  if (isAlone(unit)) return NOTHING;
  let others: readonly Unit[] = NOTHING;
  for (const other of world.board.on(unit.tile)) {
    if (other !== unit && other.floating === unit.floating) others = plus(others, other);
  }
  return others;
}

/** Hidden objects are worked out at set points, and not when they are asked about. */
export function isHidden(world: World, unit: Unit): boolean {
  return world.state.hidden.has(unit.id);
}

/** Whether a rule "kind IS NOT noun" holds for a subject. */
export function isDenied(world: World, subject: Subject, noun: string, kind: string = subject.kind): boolean {
  return world.table.denials(plain(kind), "is", noun).some((denial) => meets(world, denial, subject));
}

/** Quirk `baba.empty.broken-unconditional`: a rule with no conditions is not tested, so BROKEN goes unnoticed. */
export function emptiesDespiteBroken(world: World, rule: Rule): Empty[] {
  return rule.conditions.length === 0 ? world.board.empties() : emptiesUnder(world, rule);
}

/** The rules with a verb other than IS, kind by kind in hash order. */
export function rulesByKind(world: World, verb: Exclude<Verb, "is">): Rule[] {
  return world.inHashOrder(world.table.kindsWith(verb)).flatMap((kind) => world.table.withFor(verb, kind));
}

/** FOLLOW, FEAR, EAT by overlap and IS ALL look for objects through the rules, and so miss a broken one. */
export function isFindable(world: World, unit: Unit): boolean {
  world.events?.applied("baba.rules.broken-unseen", unit, unit.broken);
  return !unit.broken;
}
