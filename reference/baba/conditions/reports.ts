import { NONE } from "../board/direction.ts";
import { classOf, type Group, isGroup } from "../board/names.ts";
import { isIcon, type Thing, type Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { meets } from "../queries/meets.ts";
import { goesInRounds } from "../queries/roll.ts";
import { someObjectMeets } from "../queries/survey.ts";
import {
  asksForPower,
  type Condition,
  countOf,
  isPlain,
  namesGroup,
  type Rule,
  spell,
  type Term,
  UNASKED,
} from "../table/rule.ts";
import type { Member } from "../table/table.ts";
import { type Infix, isInert } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { fits } from "./feeling.ts";
import { answerInfix, oppositeClauseOf, satisfies } from "./infix.ts";
import { isOpaque } from "./seeing.ts";
import { type Answer, Test } from "./test.ts";

// What the conditions tell a listener. Most quirks are found by asking the same question in a form that they do not touch.

const LINE_WORDS: readonly Infix[] = ["above", "below", "besideleft", "besideright"];

/** Suited by any object but text, as NOT EMPTY would be if it were like the other negated nouns. */
const ANY_OBJECT: Term = { word: "", not: true };

const EMPTY_AS_ARGUMENT: Record<Exclude<Infix, "feeling">, ClauseId> = {
  on: "baba.empty.argument-on",
  near: "baba.empty.argument-near",
  nextto: "baba.empty.argument-near",
  above: "baba.empty.argument-near",
  below: "baba.empty.argument-near",
  besideleft: "baba.empty.argument-near",
  besideright: "baba.empty.argument-near",
  facing: "baba.empty.argument-sight",
  seeing: "baba.empty.argument-sight",
  without: "baba.empty.argument-without",
  facedby: "baba.facedby.empty",
};

export function reportAnswer({ rule, subject }: Test, events: Events, condition: Condition, met: Answer): void {
  const { word, not, args } = condition;
  if (word === "never") return;
  const isApart = (unit: Unit): boolean => subject.sort === "object" && unit.floating !== subject.floating;
  events.applied("baba.cond.sees-everything", subject, word === "lonely" && subject.tile.units.some(isApart));
  const details = { word, negated: not, rule: "verb" in rule ? (rule as Rule) : undefined };
  events.emit(`baba.word.${word}`, met === true ? "met" : "unmet", subject, details);
  events.applied("baba.word.not", subject, not && !condition.opens && condition.closings === 0);
  if (classOf(word) !== "prefix") {
    events.quirk("baba.cond.no-arguments", subject, args.length === 0);
  } else if (subject.sort !== "object") {
    events.applied(subject.sort === "level" ? "baba.level.subject-other" : "baba.empty.subject-prefix", subject);
  }
}

/** Called before the test, while the visited set is as the condition finds it. */
export function reportInfix(test: Test, events: Events, word: Infix, args: readonly Term[], not: boolean): void {
  const { subject } = test;
  if (args.length === 0 || args.some((arg) => isGroup(arg.word))) return;
  if (not && word !== "without") reportOpposite(test, events, word, args);
  if (subject.sort === "empty") {
    events.applied(word === "on" ? "baba.empty.subject-on" : "baba.empty.subject-infix", subject);
  }
  if (subject.kind === "level") reportLevelSubject(test, events, word, args);
  if (word === "feeling") {
    reportFeeling(test, events, args, not);
    return;
  }
  events.applied(
    EMPTY_AS_ARGUMENT[word],
    subject,
    args.some((arg) => arg.word === "empty"),
  );
  events.applied("baba.cond.text-argument", subject, countOf(args, "text") > 0);
  events.applied(
    "baba.cond.negated-noun",
    subject,
    args.some((arg) => arg.not && classOf(arg.word) === "noun"),
  );
  const isAboutLevel = countOf(args, "level") > 0 || (word === "facedby" && subject.sort === "level");
  events.applied(word === "facedby" ? "baba.facedby.level" : "baba.cond.level-argument", subject, isAboutLevel);
  if (word === "without") reportWithout(test, events, args, not);
  else if (subject.sort !== "level") reportLookingAround(test, events, word, args, not);
}

function reportOpposite(test: Test, events: Events, word: Exclude<Infix, "without">, args: readonly Term[]): void {
  const clause = oppositeClauseOf(test, word);
  if (!clause || !test.world.ruleset.has[clause]) return;
  events.applied(clause, test.subject, () => {
    const holds = (forNot: boolean): boolean => satisfies(test.fork(), word, args, forNot) === true;
    return holds(true) !== holds(false);
  });
}

function reportWithout(test: Test, events: Events, args: readonly Term[], not: boolean): void {
  const { subject } = test;
  events.applied("baba.cond.without", subject);
  const isNeither = (): boolean =>
    !answerInfix(test, "without", args, false) && !answerInfix(test, "without", args, true) && !isOnlyClaimed();
  // Where each argument is present by itself, it is their claims that fail and not the negation.
  const isOnlyClaimed = (): boolean => args.every((arg) => answerInfix(test, "without", [arg], true));
  events.quirk(
    "baba.cond.negated-argument",
    subject,
    not && new Set(args.filter((arg) => !isPlain(arg, "level")).map(spell)).size > 1 && isNeither,
  );
}

function reportLookingAround(test: Test, events: Events, word: Infix, args: readonly Term[], not: boolean): void {
  const { world, rule, subject } = test;
  const ask = (terms: readonly Term[]): Answer => answerInfix(test.fork(), word, terms, not);
  events.applied("baba.cond.line", subject, LINE_WORDS.includes(word));
  events.applied("baba.cond.seeing", subject, word === "seeing");
  events.applied(
    "baba.cond.claiming",
    subject,
    args.length > 1 || args.some((arg) => arg.not || arg.word === subject.kind),
  );
  if (word === "seeing" && test.revisited) {
    const isMetAlone = (): boolean => answerInfix(new Test(world, rule, subject, undefined), word, args, not) === true;
    if (world.ruleset.has["baba.cond.seeing-felt"])
      events.applied("baba.cond.seeing-felt", subject, !test.isWithinItself);
    else events.quirk("baba.cond.seeing-not-felt", subject, isMetAlone);
  }
  const negated = args.filter((arg) => arg.not);
  const swapped = [...args.filter((arg) => !arg.not), ...negated.toReversed()];
  events.quirk("baba.cond.two-negated-nouns", subject, negated.length > 1 && (() => ask(args) !== ask(swapped)));
  if (word === "facedby" || !negated.some((arg) => arg.word === "empty")) return;
  const likeAnyNoun = args.map((arg) => (arg.not && arg.word === "empty" ? ANY_OBJECT : arg));
  const isNoOpposite = (): boolean => word === "on" && ask(args) === answerInfix(test.fork(), word, args, !not);
  events.quirk("baba.empty.not-empty-argument", subject, () => ask(args) !== ask(likeAnyNoun) || isNoOpposite());
}

function reportFeeling(test: Test, events: Events, args: readonly Term[], not: boolean): void {
  const { world, rule, subject, caller } = test;
  const ask = (negated: boolean): Answer => answerInfix(test.fork(), "feeling", args, negated);
  for (const { word } of args) if (isInert(word)) events.applied(`baba.word.${word}`, subject);
  if (not && args.length > 1 && world.ruleset.has["baba.cond.not-feeling-any"]) {
    events.quirk("baba.cond.not-feeling-any", subject, () => !ask(true) && !ask(false));
  }
  events.quirk("baba.cond.powered-leaks-visits", subject, test.visited === caller?.visited && (() => ask(not) !== not));
  const feelings = rule.conditions.filter(({ word }) => word === "feeling");
  if (feelings.length < 2) return;
  if (world.ruleset.has["baba.cond.visits-reset"]) {
    // A felt rule's own POWERED would hand on the rules that it has tried.
    const isFeltTwice = (felt: Rule): boolean =>
      feelings.filter((other) => other.args.some((arg) => fits(felt, arg))).length >
      (felt.conditions.some(asksForPower) ? 0 : 1);
    events.applied("baba.cond.visits-reset", subject, world.table.about(subject.kind).some(isFeltTwice));
    return;
  }
  events.quirk("baba.cond.feeling-twice", subject, () => {
    const afresh = test.fork();
    afresh.resetVisits();
    return ask(not) !== answerInfix(afresh, "feeling", args, not);
  });
}

function reportLevelSubject({ world, subject }: Test, events: Events, word: Infix, args: readonly Term[]): void {
  const { board } = world;
  const levels = countOf(args, "level");
  const otherIcons = board.count("level") - (subject.sort === "object" ? 1 : 0);
  events.quirk("baba.level.without-level", subject, word === "without" && levels === 1 && otherIcons === 0);
  if (subject.sort === "object") {
    const isNearIcon = (): boolean =>
      board.square(subject.tile, 1).some(({ units }) => units.some((unit) => unit !== subject && isIcon(unit)));
    events.quirk(
      "baba.level.near-level",
      subject,
      word === "near" && levels > 0 && (() => isNearIcon() === levels > 1),
    );
    return;
  }
  events.applied("baba.level.subject-exists", subject, word === "on" || word === "near" || word === "nextto");
  events.applied("baba.level.subject-facing", subject, word === "facing" || word === "seeing");
  events.applied("baba.level.subject-other", subject, word === "without" || word === "feeling");
  events.quirk("baba.level.near-level", subject, word === "near" && levels > 0 && otherIcons > 0);
  if (!LINE_WORDS.includes(word)) return;
  const findsUnknownEmpty = countOf(args, "empty") > 0 && board.emptyCount > 0 && !isKnown(world, "empty");
  events.open("baba.level.above-empty", "level-beside-not-all", word === "besideleft" && findsUnknownEmpty);
  events.quirk("baba.level.above-level", subject, levels > 0);
  events.quirk("baba.level.above-empty", subject, countOf(args, "empty") > 0);
  events.quirk("baba.level.above-object", subject, levels + countOf(args, "empty") < args.length);
}

/** A group is an argument, and stands for this roll. */
export function reportRoll(test: Test, events: Events, { word, not }: Term, roll: readonly string[]): void {
  const { world, subject } = test;
  const members = world.table.membersOf(word);
  events.applied("baba.group.argument", subject);
  events.applied(`baba.word.${word as Group}`, subject);
  events.quirk("baba.group.level-near-not-group", subject, not && subject.sort === "level" && !roll.includes("level"));
  const isDoubled = !not && new Set(roll).size < roll.length;
  const inRounds = members.filter(goesInRounds);
  events.quirk("baba.group.self-reference-doubles", subject, isDoubled && inRounds.length > 0);
  const isWronglyMarked = ({ conditions }: Member): boolean => !conditions.some(namesGroup);
  events.quirk("baba.group.later-members-self-referring", subject, isDoubled && inRounds.some(isWronglyMarked));
  for (const member of members) if (member.conditions.length > 0) reportMember(test, events, word, member, roll);
}

function reportMember(test: Test, events: Events, group: string, member: Member, roll: readonly string[]): void {
  const { world, subject } = test;
  const qualifies = (thing: Thing): boolean =>
    meets(world, member, thing, { ...test.fork().inquiry(1), workingRoll: roll });
  if (member.noun === "empty") {
    events.quirk("baba.group.conditional-empty", subject, () => world.board.empties().some(qualifies));
  } else if (roll.includes(member.noun)) {
    events.quirk("baba.group.one-stands-for-all", subject, () => !world.board.ofKind(member.noun).every(qualifies));
  } else if (member.conditions.some(({ args }) => args.some(({ word }) => isGroup(word) && word !== group))) {
    events.quirk("baba.group.chained-conditions", subject, () =>
      someObjectMeets(world, member.noun, member, test.fork().inquiry(1)),
    );
  }
}

/** The game tests every rule at level start, so NOT SEEING hangs it then even if nothing uses the rule. */
export function reportHangs(world: World, events: Events): void {
  if (!world.ruleset.has["baba.cond.not-seeing-no-facing"]) return;
  for (const rule of world.table.rules) {
    const at = rule.conditions.findIndex(({ word, not }) => word === "seeing" && not);
    if (at < 0 || rule.subject.not) continue;
    const before = { conditions: rule.conditions.slice(0, at) };
    const hangs = (unit: Unit): boolean =>
      unit.facing === NONE &&
      meets(world, before, unit) &&
      !unit.tile.units.some((other) => isOpaque(world, other, UNASKED));
    events.open("baba.cond.not-seeing-no-facing", "not-seeing-with-no-facing", () =>
      world.board.ofKind(rule.subject.word).some(hangs),
    );
  }
}
