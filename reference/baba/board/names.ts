import type { Ruleset } from "../ruleset.ts";
import type { BabaObject } from "../types.ts";
import { EVERY_WORD, STANDARD_NOUNS, type WordClass } from "../vocabulary.ts";

export const TEXT_PREFIX = "text_";

export type Group = "group" | "group2" | "group3";

const GROUP_WORDS: readonly string[] = ["group", "group2", "group3"];

/**
 * The noun for an object's name. An object may be named after a word, such as `win` or `all`, and must not be taken
 * for that word. Its noun gets the one prefix that no other noun can have.
 */
export function nounFor(name: string): string {
  return intern(EVERY_WORD.has(name) && name !== "level" ? TEXT_PREFIX + name : name);
}

/** The name of a noun's objects. */
export function objectNameOf(noun: string): string {
  return noun.startsWith(TEXT_PREFIX) ? noun.slice(TEXT_PREFIX.length) : noun;
}

export function textNameOf(noun: string): string {
  return TEXT_PREFIX + objectNameOf(noun);
}

/** What the rules make of an object's name. All the objects of one name in a level share it. */
export interface Meaning {
  readonly name: string;
  /** The name's number in its level. */
  readonly number: number;
  /** The noun that rules call it by. */
  readonly kind: string;
  /** The kind's number in its level, by which the board and the rule table find it without a search. */
  readonly kindNumber: number;
  /** What it reads as: the word of a text, or the noun of an object that is WORD. */
  readonly word: string;
  readonly wordClass: WordClass;
}

/** These kinds have the same numbers in every level. */
export const KIND_NUMBERS = { "": 0, empty: 1, level: 2, text: 3 } as const;

/** A word that only another version has is a noun like any other. */
export function wordFor(ruleset: Ruleset, spelling: string): string {
  return ruleset.words.has(spelling) ? intern(spelling) : nounFor(spelling);
}

/** The names of the objects that are not text. */
export function ownNounsOf(objects: readonly BabaObject[]): Set<string> {
  return new Set(objects.map(({ name }) => name).filter((name) => !name.startsWith(TEXT_PREFIX)));
}

/** The game's own words, which nearly every level asks for again. */
const INTERNED = new Map<string, string>();

/** Property keys are kept once each, so comparing two of them does not have to look at their characters. */
function intern(text: string): string {
  const known = INTERNED.get(text);
  if (known !== undefined) return known;
  const interned = Object.keys({ [text]: true })[0] as string;
  if (EVERY_WORD.has(text) || STANDARD_NOUNS.has(text)) INTERNED.set(interned, interned);
  return interned;
}

export function classOf(word: string): WordClass {
  return EVERY_WORD.get(word)?.class ?? "noun";
}

export function isGroup(word: string): boolean {
  return GROUP_WORDS.includes(word);
}

/** A noun other than TEXT, EMPTY, LEVEL, ALL and the group words. */
export function isOrdinary(word: string): boolean {
  return !EVERY_WORD.has(word);
}

/** Whether objects can be made of this word: it is an ordinary noun, or LEVEL. */
export function namesObjects(word: string): boolean {
  return isOrdinary(word) || word === "level";
}

/**
 * The words that a level's vocabulary defines: `rock` and `text_rock` both give ROCK. A level may list words that are
 * not played here, those of a later version and 3D, and they do not become nouns for that.
 */
export function definedWords(ruleset: Ruleset, vocabulary: readonly string[]): Set<string> {
  const isForeign = (word: string): boolean => word === "3d" || (EVERY_WORD.has(word) && !ruleset.words.has(word));
  return new Set(vocabulary.map(objectNameOf).filter((word) => !isForeign(word)));
}
