import { addTo, getOrAdd, NOTHING } from "../board/collections.ts";
import type { Subject } from "../board/things.ts";
import { type Ability, isProperty, type Property, type Verb } from "../vocabulary.ts";
import { type Conditional, isPlain, type Rule, spell, type Term } from "./rule.ts";
import { WordSet } from "./word-set.ts";

/** A noun in a group, with the conditions of its membership. */
export interface Member extends Conditional {
  readonly noun: string;
  /** Whether the roll tests its conditions in rounds. */
  readonly selfReferring: boolean;
}

/** By group word. */
export type Members = ReadonlyMap<string, readonly Member[]>;

export const NO_MEMBERS: Members = new Map();

/** The rules that give one kind one verb or property. A kind has few, so going down the chain beats any look-up. */
interface Shelf {
  readonly word: Ability;
  readonly rules: Rule[];
  readonly next: Shelf | undefined;
}

/** The rules about one kind. */
interface Profile {
  readonly rules: Rule[];
  shelves: Shelf | undefined;
}

const NO_PROFILE: Profile = { rules: [], shelves: undefined };

function shelved({ shelves }: Profile, word: Ability): Rule[] | undefined {
  for (let shelf = shelves; shelf !== undefined; shelf = shelf.next) if (shelf.word === word) return shelf.rules;
  return undefined;
}

export function sentenceKey(subject: Term, verb: Verb, target: string): string {
  return JSON.stringify([spell(subject), verb, target]);
}

/** The rules in force, in table order and with repeats. */
export class RuleTable {
  readonly rules: Rule[] = [];
  /** The rules of the pause screen, as they were written. */
  readonly listed: Rule[] = [];
  /** For a mimic copy among them, a rule without which it is not shown. */
  readonly shownWith = new Map<Rule, Rule>();
  /** The MIMIC rule that really made each copy. It is kept only for a listener. */
  readonly copiedBy = new Map<Rule, Rule>();
  members: Members;
  /** An object of such a rule's subject that meets its conditions is CRASH. */
  readonly crashes: Rule[] = [];
  /** The rules with LEVEL as subject or target. */
  readonly namingLevel: Rule[] = [];
  /** What `perTable` has worked out from it. */
  readonly findings: unknown[] = [];
  readonly #used = new WordSet();
  readonly #byWord = new Map<string, Rule[]>();
  readonly #byKind = new Map<string, Profile>();
  /** Filled as it is asked. */
  #byKindNumber: (Profile | undefined)[] = [];
  readonly #denials = new Map<string, Rule[]>();

  constructor(members = NO_MEMBERS) {
    this.members = members;
  }

  add(rule: Rule): void {
    const { subject, verb, target } = rule;
    this.rules.push(rule);
    if (!subject.not) this.#profileFor(subject.word).rules.push(rule);
    if (subject.word === "level" || target.word === "level") this.namingLevel.push(rule);
    if (target.not) addTo(this.#denials, sentenceKey(subject, verb, target.word), rule);
    else if (verb !== "is") this.#shelve(verb, rule);
    else if (isProperty(target.word)) this.#shelve(target.word, rule);
  }

  /** Whether any rule, holding or not, has this property or this verb other than IS. */
  uses(word: Ability): boolean {
    return this.#byWord.has(word);
  }

  usesAny(words: WordSet): boolean {
    return this.#used.overlaps(words);
  }

  /** The rules with a property, or with a verb other than IS. Those with a negated target are left out. */
  with(word: Ability): readonly Rule[] {
    return this.#byWord.get(word) ?? NOTHING;
  }

  /** The rules that have a property as their target, be it given by IS or only written by WRITE. */
  targeting(property: Property): readonly Rule[] {
    if (!this.uses("write")) return this.with(property);
    return this.rules.filter(({ target }) => isPlain(target, property));
  }

  /** The rules with a property or a verb that are about one kind. */
  withFor(word: Ability, kind: string): readonly Rule[] {
    return shelved(this.#byKind.get(kind) ?? NO_PROFILE, word) ?? NOTHING;
  }

  /** The same for the kind of a subject, and quicker. Most questions find no rule, and get nothing. */
  giving(word: Ability, subject: Subject): readonly Rule[] | undefined {
    return shelved(this.#byKindNumber[subject.kindNumber] ?? this.#numberProfile(subject), word);
  }

  /** The kinds that have a rule with this verb. */
  kindsWith(verb: Verb): string[] {
    return [...new Set(this.with(verb).flatMap(({ subject }) => (subject.not ? [] : subject.word)))];
  }

  /** Every rule whose subject is exactly this noun. */
  about(noun: string): readonly Rule[] {
    return this.#byKind.get(noun)?.rules ?? NOTHING;
  }

  membersOf(group: string): readonly Member[] {
    return this.members.get(group) ?? NOTHING;
  }

  /** Whether any rule is about a subject's kind. */
  concerns(subject: Subject): boolean {
    return (this.#byKindNumber[subject.kindNumber] ?? this.#numberProfile(subject)) !== NO_PROFILE;
  }

  /** The rules "subject, verb, NOT target". */
  denials(subject: Term, verb: Verb, target: string): readonly Rule[] {
    if (this.#denials.size === 0) return NOTHING;
    return this.#denials.get(sentenceKey(subject, verb, target)) ?? NOTHING;
  }

  #shelve(word: Ability, rule: Rule): void {
    this.#used.add(word);
    addTo(this.#byWord, word, rule);
    if (rule.subject.not) return;
    const profile = this.#profileFor(rule.subject.word);
    const rules = shelved(profile, word);
    if (rules) rules.push(rule);
    else profile.shelves = { word, rules: [rule], next: profile.shelves };
  }

  #profileFor(kind: string): Profile {
    return getOrAdd(this.#byKind, kind, () => {
      if (this.#byKindNumber.length > 0) this.#byKindNumber = [];
      return { rules: [], shelves: undefined };
    });
  }

  #numberProfile({ kind, kindNumber }: Subject): Profile {
    const profile = this.#byKind.get(kind) ?? NO_PROFILE;
    this.#byKindNumber[kindNumber] = profile;
    return profile;
  }
}

let findingCount = 0;

/** Makes a function of a finished table that is worked out once for each. */
export function perTable<Finding>(workOut: (table: RuleTable) => Finding): (table: RuleTable) => Finding {
  const slot = findingCount++;
  return (table) => {
    table.findings[slot] ??= workOut(table);
    return table.findings[slot] as Finding;
  };
}
