import { type Group, isGroup, isOrdinary } from "../board/names.ts";
import type { ClauseId } from "../clauses.ts";
import { isGroupParadox, isPlain, type Rule, spell } from "../table/rule.ts";
import { isProperty, type Verb } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";

// What the steps that derive rules tell a listener.

/** The verbs for which a repeated rule acts twice. */
const ADDING_VERBS: readonly Verb[] = ["has", "make", "fear", "write", "become"];

export function reportDerived({ table }: World, events: Events, rule: Rule, clause: ClauseId): void {
  const { subject, verb, target } = rule;
  events.emit(clause, "derived", rule);
  const rivals = isProperty(target.word) ? table.with(target.word) : table.about(subject.word);
  const last = rivals.at(-1);
  events.applied(
    "baba.rules.derivation-order",
    rule,
    last !== undefined && last.verb === verb && last.words[1] !== rule.words[1],
  );
}

/** ALL or NOT in a rule ranges over the known nouns. */
export function reportRange(world: World, events: Events, rule: Rule): void {
  const { subject, verb, target } = rule;
  const isMany = subject.not !== (subject.word === "all") && !isGroup(subject.word);
  events.applied("baba.word.all", rule, subject.word === "all" || target.word === "all");
  events.applied("baba.empty.not-ordinary", rule, subject.not || subject.word === "all");
  events.applied("baba.level.not-ordinary", rule, isMany && isKnown(world, "level"));
  events.quirk("baba.rules.all-twice", rule, isMany && ADDING_VERBS.includes(verb) && isPlain(target, "all"));
  reportAbsentNouns(world, events, rule);
}

export function reportAllArgument(world: World, events: Events, rule: Rule): void {
  events.applied("baba.rules.all-argument", rule);
  events.applied("baba.word.all", rule);
  reportAbsentNouns(world, events, rule);
}

/** It takes the known nouns to range over one of which there is no object. */
function reportAbsentNouns({ state, board, dictionary }: World, events: Events, rule: Rule): void {
  events.applied("baba.parse.vocabulary", rule, dictionary.hasVocabulary);
  events.applied("baba.rules.known-nouns", rule, () =>
    [...state.knownNouns].some((noun) => isOrdinary(noun) && board.count(noun) === 0),
  );
}

export function reportMimicked(world: World, events: Events, copy: Rule, mimic: Rule): void {
  const kinds = [mimic.subject.word, mimic.target.word];
  reportDerived(world, events, copy, "baba.word.mimic");
  events.applied("baba.rules.mimic-conditions", copy, copy.conditions.length > 0);
  events.applied("baba.group.mimic", copy, [...kinds, copy.target.word].some(isGroup));
  events.applied("baba.empty.derived", copy, kinds.includes("empty"));
  events.applied("baba.level.not-ordinary", copy, kinds.includes("level"));
  events.applied("baba.loop.mimic-broken", copy, isPlain(copy.target, "broken"));
  reportBaseRule(events, copy);
}

export function reportMember(events: Events, membership: Rule, noun: string): void {
  events.applied("baba.group.membership", membership);
  events.applied(`baba.word.${membership.target.word as Group}`, membership);
  events.applied("baba.empty.derived", membership, noun === "empty");
  events.applied("baba.level.not-ordinary", membership, noun === "level");
}

export function reportTransfers(events: Events, transfers: readonly Rule[], memberships: readonly Rule[]): void {
  const stated = new Set(memberships.map(({ subject, target }) => `${spell(subject)} ${spell(target)}`));
  for (const transfer of transfers) {
    const { subject: from, target: to } = transfer;
    const nouns = memberships.filter(({ target }) => isPlain(target, from.word)).map(({ subject }) => spell(subject));
    events.applied("baba.group.transfer", transfer, nouns.length > 0);
    events.quirk(
      "baba.group.transfer-once",
      transfer,
      nouns.some((noun) => !stated.has(`${noun} ${spell(to)}`)),
    );
    events.quirk(
      "baba.group.transfer-drops-exclusions",
      transfer,
      nouns.some((noun) => stated.has(`${noun} not ${from.word}`)),
    );
  }
}

/** A rule that names a group, once the members are fixed. */
export function reportGroupRule({ table }: World, events: Events, rule: Rule): void {
  const { subject, verb, target } = rule;
  const hasConditionalMember = (group: string): boolean =>
    table.membersOf(group).some(({ conditions }) => conditions.length > 0);
  events.applied("baba.group.outsiders", rule, subject.not && isGroup(subject.word));
  const isMimicked = table
    .with("mimic")
    .some((mimic) => table.membersOf(subject.word).some(({ noun }) => noun === mimic.target.word));
  events.applied("baba.rules.mimic-once", rule, isMimicked);
  events.applied("baba.group.mimic", rule, isMimicked);
  if (!isGroup(target.word)) return;
  if (verb !== "is") {
    events.quirk("baba.group.verb-inherits-condition", rule, hasConditionalMember(target.word));
    return;
  }
  events.applied("baba.group.self-contradiction", rule, subject.word === target.word && (subject.not || target.not));
  events.quirk(
    "baba.group.not-group-group2",
    rule,
    subject.not && subject.word !== target.word && hasConditionalMember(subject.word),
  );
  const excludesMany = target.not && subject.not && subject.word !== "all" && !isGroup(subject.word);
  events.quirk("baba.group.negated-exclusion", rule, excludesMany && table.members.has(target.word));
}

/** At the end of a turn: a group contradicts itself, and yet the level goes on. */
export function reportParadoxes({ table, state }: World, events: Events): void {
  if (state.doom) return;
  for (const rule of table.rules.filter(isGroupParadox)) {
    events.quirk(rule.subject.not ? "baba.group.not-group-loop" : "baba.group.self-negation-loop", rule);
  }
}

const BASE_CLAUSES: Partial<Record<string, ClauseId>> = {
  push: "baba.base.text-push",
  stop: "baba.base.level-stop",
  select: "baba.base.cursor-select",
};

/** A base rule, or a mimic copy of one, is known by having no words. */
export function reportBaseRule(events: Events, rule: Rule): void {
  const clause = BASE_CLAUSES[rule.target.word];
  if (clause && rule.words.length === 0) events.applied(clause, rule);
}
