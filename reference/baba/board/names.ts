import type { Ruleset } from "../ruleset.ts";
import type { BabaObject } from "../types.ts";
import { EVERY_WORD, type WordClass } from "../vocabulary.ts";

export const TEXT_PREFIX = "text_";

const GROUP_WORDS: readonly string[] = ["group", "group2", "group3"];

/**
 * The noun for an object's name. An object may be named after a word, such as `win` or `all`, and must not be taken
 * for that word. Its noun gets the one prefix that no other noun can have.
 */
function nounFor(name: string): string {
  return EVERY_WORD.has(name) && name !== "level" ? TEXT_PREFIX + name : name;
}

/** The name of a noun's objects. */
export function objectNameOf(noun: string): string {
  return noun.replace(/^text_/, "");
}

export function textNameOf(noun: string): string {
  return TEXT_PREFIX + objectNameOf(noun);
}

/** What the rules make of an object's name. */
export interface Meaning {
  readonly kind: string;
  readonly word: string;
  readonly wordClass: WordClass;
}

/** A word that only another version has is a noun like any other. */
export function wordFor(ruleset: Ruleset, spelling: string): string {
  return ruleset.words.has(spelling) ? spelling : nounFor(spelling);
}

export function meaningOf(ruleset: Ruleset, name: string): Meaning {
  const isText = name.startsWith(TEXT_PREFIX);
  const word = intern(isText ? wordFor(ruleset, name.slice(TEXT_PREFIX.length)) : nounFor(name));
  return { kind: isText ? "text" : word, word, wordClass: classOf(word) };
}

/** The names of the objects that are not text. */
export function ownNounsOf(objects: readonly BabaObject[]): Set<string> {
  return new Set(objects.map(({ name }) => name).filter((name) => !name.startsWith(TEXT_PREFIX)));
}

/** Property keys are kept once each, so comparing two of them does not have to look at their characters. */
function intern(text: string): string {
  return Object.keys({ [text]: true })[0] as string;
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
