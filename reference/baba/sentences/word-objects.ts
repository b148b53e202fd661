import { addNew, NOTHING } from "../board/collections.ts";
import { textNameOf } from "../board/names.ts";
import type { Unit } from "../board/things.ts";
import { is } from "../queries/query.ts";
import { kindsMeantBy } from "../queries/roll.ts";
import { NEVER, namesGroup, type Rule, type Source, spell } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";

/** The objects that a rule table makes WORD. */
export interface WordObjects {
  /** Each with the rule whose conditions it must meet to be read. */
  readonly units: ReadonlyMap<Unit, Rule>;
  /** The objects whose moving makes the rules stale. */
  readonly bearingOnRules: readonly Unit[];
  /** The rules are read again until two tables in a row have the same one. */
  readonly signature: string;
}

const NO_WORD_OBJECTS: WordObjects = { units: new Map(), bearingOnRules: NOTHING, signature: "" };

export function findWordObjects(world: World): WordObjects {
  if (!world.table.uses("word")) return NO_WORD_OBJECTS;
  const units = new Map<Unit, Rule>();
  const watchedKinds = new Set<string>();
  const signature: string[] = [];
  for (const rule of firstRuleOfEachNoun(world)) {
    const ofKind = world.board.ofKind(rule.subject.word).filter((unit) => !unit.broken && !is(world, unit, "broken"));
    if (ofKind.length === 0) continue;
    for (const unit of ofKind) units.set(unit, rule);
    for (const kind of kindsNamedBy(world, rule)) watchedKinds.add(kind);
    if (world.events) reportRunawayRoll(world, world.events, rule);
    signature.push(JSON.stringify([rule.subject.word, ofKind.length, rule.conditions]));
  }
  const watched = [...watchedKinds].flatMap((kind) => world.board.ofKind(kind));
  // Quirk `baba.rules.word-unsupported-freeze`: one unsupported noun takes every word object off the list.
  if (voidUnsupportedRules(world)) return { units, bearingOnRules: watched, signature: "unsupported" };
  return { units, bearingOnRules: [...units.keys(), ...watched], signature: signature.sort().join() };
}

/** Quirk `baba.rules.word-first-rule`: later WORD rules for a noun are ignored, even when the first is cancelled. */
function firstRuleOfEachNoun(world: World): Rule[] {
  for (const rule of world.table.withFor("word", "text")) world.events?.applied("baba.word.word", rule);
  const seen = new Set(["text"]);
  return world.table.with("word").filter(({ subject }) => !subject.not && addNew(seen, subject.word));
}

/** Quirk `baba.rules.word-stale`: a condition may change through other objects than these, and no reading follows. */
function kindsNamedBy(world: World, rule: Rule): string[] {
  return rule.conditions
    .flatMap(({ args }) => args)
    .filter(({ not }) => !not)
    .flatMap(({ word }) => kindsMeantBy(world, word));
}

/** A WORD rule must rest on real text, so an object cannot keep itself a word. Tells whether any rule did not. */
function voidUnsupportedRules(world: World): boolean {
  const rules = world.table.targeting("word");
  const checked = world.table.with("word").filter(isSecondHand);
  world.budget.spend(checked.length * rules.length);
  const unsupported = checked.filter((rule) => !rules.some((other) => supports(other, rule)));
  if (world.events) for (const rule of checked) reportSupport(world, world.events, rule, rules);
  const nouns = new Set(unsupported.map(({ subject }) => subject.word));
  for (const rule of rules) if (nouns.has(rule.subject.word)) rule.conditions = [NEVER];
  return nouns.size > 0;
}

/** Whether a rule's subject came from one object that is not the noun's own text. */
function isSecondHand({ subject, words }: Rule): boolean {
  const suppliers = words[0] as readonly Source[];
  return suppliers.length === 1 && suppliers.some(({ name }) => name !== textNameOf(subject.word));
}

function supports({ subject, words, mimicked }: Rule, checked: Rule): boolean {
  const noun = checked.subject.word;
  if (subject.not) return spell(subject) !== spell(checked.subject);
  if (subject.word === "all") return true;
  if (subject.word !== noun) return false;
  return mimicked || words.some((units) => units.some(({ name }) => name === textNameOf(noun)));
}

function reportSupport({ table }: World, events: Events, checked: Rule, rules: readonly Rule[]): void {
  const supporters = rules.filter((rule) => supports(rule, checked));
  events.applied("baba.rules.word-support", checked);
  events.open("baba.rules.word-support", "unsupported-not-word", supporters.length === 0 && checked.subject.not);
  const isByMembership = (rule: Rule): boolean =>
    !supports({ ...rule, mimicked: false }, checked) &&
    !table.listed.some(({ mimicked, words }) => mimicked && words.at(-1) === rule.words.at(-1));
  events.quirk("baba.rules.word-mimicked-member", checked, supporters.length > 0 && supporters.every(isByMembership));
}

function reportRunawayRoll(world: World, events: Events, rule: Rule): void {
  if (world.state.doom !== "infinite-loop" || !rule.conditions.some(namesGroup)) return;
  events.open("baba.loop.group", "runaway-word-roll", () => {
    world.state.doom = undefined;
    kindsNamedBy(world, rule);
    return world.state.doom !== undefined;
  });
}
