import { addTo, getOrAdd, NOTHING } from "../board/collections.ts";
import { type Ability, isProperty, type Verb } from "../vocabulary.ts";
import { type Conditional, type Rule, spell, type Term } from "./rule.ts";
import { WordSet } from "./word-set.ts";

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

function sentenceKey(subject: Term, verb: Verb, target: string): string {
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
  /** What `perTable` has worked out from it. */
  readonly findings: unknown[] = [];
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
    else if (isProperty(target.word)) this.#shelve(target.word, rule);
  }

  /** Whether any rule, holding or not, has this property or this verb other than IS. */
  uses(word: Ability): boolean {
    return this.#shelves.has(word);
  }

  usesAny(words: WordSet): boolean {
    return this.#used.overlaps(words);
  }

  /** The rules with a property, or with a verb other than IS. Those with a negated target are left out. */
  with(word: Ability): readonly Rule[] {
    return this.#shelves.get(word)?.all ?? NOTHING;
  }

  /** Those of them that are about one kind. */
  withFor(word: Ability, kind: string): readonly Rule[] {
    return this.#shelves.get(word)?.bySubject.get(kind) ?? NOTHING;
  }

  /** The kinds that have a rule with this verb. */
  kindsWith(verb: Verb): string[] {
    return [...(this.#shelves.get(verb)?.bySubject.keys() ?? NOTHING)];
  }

  /** Every rule whose subject is exactly this noun. */
  about(noun: string): readonly Rule[] {
    return this.#bySubject.get(noun) ?? NOTHING;
  }

  /** The rules "subject, verb, NOT target". */
  denials(subject: Term, verb: Verb, target: string): readonly Rule[] {
    if (this.#denials.size === 0) return NOTHING;
    return this.#denials.get(sentenceKey(subject, verb, target)) ?? NOTHING;
  }

  #shelve(word: Ability, rule: Rule): void {
    this.#used.add(word);
    getOrAdd(this.#shelves, word, () => new Shelf()).add(rule);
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
