import type { Plan } from "../changes/outcomes.ts";
import { addTo, getOrAdd, NOTHING } from "../world/collections.ts";
import { classOf } from "../world/names.ts";
import { type Conditional, type Rule, spell, type Term } from "./rule.ts";
import { type Step, WordSet } from "./word-set.ts";

/** A noun in a group, with the conditions of its membership. */
export interface Member extends Conditional {
  readonly noun: string;
}

/** The rules that share a verb or a property, in table order. */
class Shelf {
  readonly all: Rule[] = [];
  readonly bySubject = new Map<string, Rule[]>();

  add(rule: Rule): void {
    this.all.push(rule);
    if (!rule.subject.not) addTo(this.bySubject, rule.subject.word, rule);
  }
}

function sentenceKey(subject: Term, verb: string, target: string): string {
  return JSON.stringify([spell(subject), verb, target]);
}

/** The rules in force, in table order and with repeats. */
export class RuleTable {
  readonly rules: Rule[] = [];
  /** The rules of the pause screen, as they were written. */
  readonly listed: Rule[] = [];
  /** By group word. */
  readonly members = new Map<string, Member[]>();
  /** An object of such a rule's subject that meets its conditions is CRASH. */
  readonly crashes: Rule[] = [];
  /** The rules with LEVEL as subject or target. */
  readonly namingLevel: Rule[] = [];
  /** The transformations that the rules call for, once they have been worked out. */
  plans: ReadonlyMap<string, Plan> | undefined;
  readonly #used = new WordSet();
  readonly #shelves = new Map<string, Shelf>();
  readonly #bySubject = new Map<string, Rule[]>();
  readonly #denials = new Map<string, Rule[]>();

  add(rule: Rule): void {
    const { subject, verb, target } = rule;
    this.rules.push(rule);
    if (!subject.not) addTo(this.#bySubject, subject.word, rule);
    if (subject.word === "level" || target.word === "level") this.namingLevel.push(rule);
    if (target.not) addTo(this.#denials, sentenceKey(subject, verb, target.word), rule);
    else if (verb !== "is") this.#shelve(verb, rule);
    else if (classOf(target.word) === "property") this.#shelve(target.word, rule);
  }

  /** Whether any rule, holding or not, has this property or this verb other than IS. */
  uses(word: string): boolean {
    return this.#shelves.has(word);
  }

  usesAny(words: WordSet): boolean {
    return this.#used.overlaps(words);
  }

  callsFor({ needs }: Step<unknown>): boolean {
    return needs === undefined || this.usesAny(needs);
  }

  /** The rules with a property, or with a verb other than IS. Those with a negated target are left out. */
  with(word: string): readonly Rule[] {
    return this.#shelves.get(word)?.all ?? NOTHING;
  }

  /** Those of them that are about one kind. */
  withFor(word: string, kind: string): readonly Rule[] {
    return this.#shelves.get(word)?.bySubject.get(kind) ?? NOTHING;
  }

  /** The kinds that have a rule with this verb. */
  kindsWith(verb: string): string[] {
    return [...(this.#shelves.get(verb)?.bySubject.keys() ?? NOTHING)];
  }

  /** Every rule whose subject is exactly this noun. */
  about(noun: string): readonly Rule[] {
    return this.#bySubject.get(noun) ?? NOTHING;
  }

  /** The rules "subject, verb, NOT target". */
  denials(subject: Term, verb: string, target: string): readonly Rule[] {
    if (this.#denials.size === 0) return NOTHING;
    return this.#denials.get(sentenceKey(subject, verb, target)) ?? NOTHING;
  }

  #shelve(word: string, rule: Rule): void {
    this.#used.add(word);
    getOrAdd(this.#shelves, word, () => new Shelf()).add(rule);
  }
}
