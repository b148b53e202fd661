import type { Unit } from "../world/things.ts";

/** A word that may carry NOT. */
export interface Term {
  readonly word: string;
  readonly not: boolean;
}

export interface Condition {
  /** A prefix, an infix, or `never`. */
  readonly word: string;
  readonly args: readonly Term[];
  /** The NOTs and opening marks in front of the word, as the game spells them: `not `, `(not `, `not (` and so on. */
  readonly front: string;
  /** The number of closing marks behind it. */
  readonly closings: number;
  readonly not: boolean;
  readonly opens: boolean;
  /** Inverted so often that the game no longer recognises it. */
  readonly garbled: boolean;
}

/** What has conditions of its own: a rule, or a member of a group. */
export interface Conditional {
  conditions: readonly Condition[];
}

export interface Rule extends Conditional {
  readonly subject: Term;
  readonly verb: string;
  readonly target: Term;
  /** The objects behind each of its words, the subject's first. A spelled word has several. */
  readonly words: readonly (readonly Unit[])[];
  readonly mimicked: boolean;
}

export function plain(word: string): Term {
  return { word, not: false };
}

export function isPlain(term: Term, word: string): boolean {
  return term.word === word && !term.not;
}

export function spell(term: Term): string {
  return term.not ? `not ${term.word}` : term.word;
}

export function makeCondition(word: string, args: readonly Term[], front = "", closings = 0): Condition {
  const opens = front.startsWith("(");
  const negation = opens ? front.slice(1) : front;
  const not = negation === "not ";
  return { word, args, front, closings, not, opens, garbled: closings > 1 || (!not && negation !== "") };
}

export const NEVER = makeCondition("never", []);

/** Whether a rule had no conditions and is cancelled outright. */
export function isVoid(rule: Rule): boolean {
  return rule.conditions[0] === NEVER;
}

/** A rule with another subject or target, and perhaps further conditions after its own. */
export function derive(rule: Rule, subject: Term, target: Term, further: readonly Condition[] = []): Rule {
  const { verb, words, mimicked } = rule;
  return { subject, verb, target, conditions: [...rule.conditions, ...further], words, mimicked };
}
