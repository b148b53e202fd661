import { isGroup } from "../board/names.ts";
import type { Unit } from "../board/things.ts";
import type { Infix, Prefix, Verb } from "../vocabulary.ts";
import type { Visits } from "./visits.ts";

/** A word that may carry NOT. */
export interface Term {
  readonly word: string;
  readonly not: boolean;
}

export type ConditionWord = Prefix | Infix | "never";

/** What each POWERED word asks for. */
export const CHANNELS = { powered: "power", powered2: "power2", powered3: "power3" } as const;

export type Channel = (typeof CHANNELS)[keyof typeof CHANNELS];

export interface Condition {
  readonly word: ConditionWord;
  readonly args: readonly Term[];
  /** The NOTs and opening marks in front of the word, as the game spells them: `not `, `(not `, `not (` and so on. */
  readonly front: string;
  /** The number of closing marks behind it. */
  readonly closings: number;
  readonly not: boolean;
  readonly opens: boolean;
  /** Inverted so often that the game no longer recognises its front. More than one closing mark garbles it too. */
  readonly garbled: boolean;
}

/** What has conditions of its own: a rule, or a member of a group. */
export interface Conditional {
  conditions: readonly Condition[];
}

/** What a condition that consults other rules hands on to their tests. */
export interface Inquiry {
  /** The rules that FEELING and POWERED pass over, so as not to go in circles. */
  readonly visited: Visits<Conditional> | undefined;
  /** The number of tests that enclose theirs, not counting those that SEEING calls. */
  readonly depth: number;
  /** While a self-referring group is being settled, what every group argument stands for. */
  readonly workingRoll: readonly string[] | undefined;
  /** The test that calls them. A roll that is no argument's has none. */
  readonly asker: Asker | undefined;
  /** Whether they are made to find an empty's facing. */
  readonly orients?: boolean;
}

/** For tests that no other test calls. */
export const UNASKED: Inquiry = { visited: undefined, depth: 0, workingRoll: undefined, asker: undefined };

/** A test in progress. */
interface Asker {
  readonly rule: Conditional;
  readonly caller: Inquiry | undefined;
}

/** An object behind a word of a rule. Clones share their rules, so only what never changes may be asked of it. */
export type Source = Pick<Unit, "id" | "name" | "word">;

export interface Rule extends Conditional {
  readonly subject: Term;
  readonly verb: Verb;
  readonly target: Term;
  /** The objects behind each of its words, the subject's first. A spelled word has several. */
  readonly words: readonly (readonly Source[])[];
  readonly mimicked: boolean;
}

export function plain(word: string): Term {
  return { word, not: false };
}

export function isPlain(term: Term, word: string): boolean {
  return term.word === word && !term.not;
}

/** How often a word is listed without NOT. */
export function countOf(terms: readonly Term[], word: string): number {
  return terms.filter((term) => isPlain(term, word)).length;
}

export function spell(term: Term): string {
  return term.not ? `not ${term.word}` : term.word;
}

export function makeCondition(word: ConditionWord, args: readonly Term[], front = "", closings = 0): Condition {
  const opens = front.startsWith("(");
  const negation = opens ? front.slice(1) : front;
  const not = negation === "not ";
  return { word, args, front, closings, not, opens, garbled: !not && negation !== "" };
}

export const NEVER = makeCondition("never", []);

/** Whether a rule had no conditions and is cancelled outright. */
export function isVoid(rule: Rule): boolean {
  return rule.conditions[0] === NEVER;
}

export function namesGroup({ args }: Condition): boolean {
  return args.some(({ word }) => isGroup(word));
}

export function asksForPower({ word }: Condition): boolean {
  return word.startsWith("powered");
}

export function visitsRules(condition: Condition): boolean {
  return condition.word === "feeling" || condition.word === "seeing" || asksForPower(condition);
}

/** Whether a condition tests other rules in turn, whatever its subject. */
export function consultsRules(condition: Condition): boolean {
  return visitsRules(condition) || namesGroup(condition);
}

/** A rule with another subject or target, and perhaps further conditions after its own. */
export function derive(rule: Rule, subject: Term, target: Term, further: readonly Condition[] = []): Rule {
  const { verb, words, mimicked } = rule;
  return { subject, verb, target, conditions: [...rule.conditions, ...further], words, mimicked };
}

/** GROUP IS NOT GROUP, or NOT GROUP IS GROUP. */
export function isGroupParadox({ subject, verb, target }: Rule): boolean {
  return verb === "is" && isGroup(subject.word) && subject.word === target.word && subject.not !== target.not;
}
