/** Whether a setup must carry the names that its level defines. Many engines do not take that extra. */

import { classOf, definedWords, objectNameOf, ownNounsOf } from "../../../reference/baba/board/names.ts";
import type { Ruleset } from "../../../reference/baba/ruleset.ts";
import type { BabaObject } from "../../../reference/baba/types.ts";
import { wordOf } from "../notation.ts";

export function wordsOn(objects: readonly BabaObject[]): Set<string> {
  return new Set(objects.flatMap(({ name }) => wordOf(name) ?? []));
}

/** True if a noun is known only from the vocabulary, or if the letters might spell something else without it. */
export function needsVocabulary(
  objects: readonly BabaObject[],
  vocabulary: readonly string[],
  ruleset: Ruleset,
): boolean {
  const usual = new Set([...ruleset.words.keys(), ...ruleset.nouns, ...ownNounsOf(objects)]);
  const placed = [...wordsOn(objects)];
  if (placed.some((word) => !usual.has(word))) return true;

  const isLetter = (word: string): boolean => ruleset.words.get(word)?.class === "letter";
  const letters = placed.filter(isLetter);
  const defined = definedWords(ruleset, vocabulary);
  // By `baba.parse.long-letter-tail` a word may begin with the end of a long letter, as all the other words decide.
  const tails = letters.filter((letter) => letter.length > 1).map((letter) => letter.slice(-1));
  const mayDiffer = (word: string): boolean =>
    (usual.has(word) !== defined.has(word) && canSpell(word, letters)) ||
    tails.some((tail) => word.startsWith(tail) && canSpell(word.slice(1), letters));
  return [...usual, ...defined].some((word) => !isLetter(word) && mayDiffer(word));
}

/** False only if no rule can ever have the word. An object that is named after it may become its text. */
export function mayHave(objects: readonly BabaObject[], word: string): boolean {
  const letters = [...wordsOn(objects)].filter((one) => classOf(one) === "letter");
  const pieces = [...letters, ...letters.map((letter) => letter.slice(-1))];
  return objects.some(({ name }) => objectNameOf(name) === word) || canSpell(word, pieces);
}

/** A letter may be used any number of times, since text can be copied. */
function canSpell(word: string, letters: readonly string[]): boolean {
  const reached = new Set([0]);
  for (const at of reached)
    for (const letter of letters) if (word.startsWith(letter, at)) reached.add(at + letter.length);
  return reached.has(word.length);
}
