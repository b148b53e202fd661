/** Swarm testing: each scenario draws on a few words only, so that those few keep meeting. */

import type { Declaration } from "../../../../model/declaration.ts";
import { STANDARD_NOUNS, WORDS, type WordClass } from "../../../../reference/baba/vocabulary.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import { BASIC, NOUNS, PARTNERS, weightOf, wordsOf } from "./words.ts";

export interface Theme {
  /** The plain nouns. The first is the player's. */
  nouns: string[];
  words: ReadonlySet<string>;
  /** Whether nouns turn into other nouns. */
  transforms: boolean;
  /** Whether a word is spelled with letters. */
  spells: boolean;
  /** Whether the engine knows a word, in the theme or not. */
  knows(word: string): boolean;
  lacks(ability: string): boolean;
}

export function drawTheme(dice: Dice, declaration: Declaration): Theme {
  const knows = (word: string): boolean => declaration.words?.includes(word) ?? true;
  const lacks = (ability: string): boolean => declaration.lacks?.includes(ability) ?? false;
  // Some themes keep close to the words of the first levels, which every engine has.
  const emphasis = dice.pick([0.7, 1, 1, 4, 20]);
  const draw = (words: string[], counts: number[]): string[] => {
    const [known, wanted] = [words.filter(knows), dice.pick(counts)];
    // An engine with few words would otherwise get all of them on every board.
    const count = known.length > 1 && wanted >= known.length ? dice.int(1, known.length) : wanted;
    return dice.some(known, count, (word) => weightOf(word) * (BASIC.includes(word) ? emphasis : 1));
  };
  const drawn = [
    ...draw(
      wordsOf("property").filter((word) => word !== "you"),
      [3, 4, 5, 5, 6, 6, 7, 7, 8],
    ),
    ...draw(
      wordsOf("verb").filter((word) => word !== "is"),
      [0, 0, 1, 1, 1, 2],
    ),
    ...draw([...wordsOf("prefix"), ...wordsOf("infix")], [0, 0, 1, 1, 2, 3]),
    ...draw(wordsOf("noun"), [0, 0, 0, 1, 1, 1, 2]),
    ...["and", "not"].filter(() => dice.chance(0.4)),
  ];
  const partners = drawn
    .flatMap((word) => PARTNERS[word] ?? [])
    .flatMap((choices) => (choices.some((word) => drawn.includes(word)) ? [] : draw(choices, [1])));
  const words = new Set(["is", "you", ...drawn, ...partners].filter(knows));
  return {
    nouns: drawNouns(dice, declaration, words),
    words,
    transforms: !lacks("transform") && (words.has("revert") || dice.chance(0.3)),
    spells: !declaration.nouns && (words.has("play") || dice.chance(0.07)),
    knows,
    lacks,
  };
}

/** An engine's fixed nouns that the game lacks are reached by renaming, so only their number counts. */
function drawNouns(dice: Dice, { nouns: fixed }: Declaration, words: ReadonlySet<string>): string[] {
  const count = Math.min(dice.pick([2, 2, 3, 3, 3, 4]), fixed?.length || NOUNS.length);
  const anyNoun = (fixed ?? [...STANDARD_NOUNS]).filter(
    (noun) => STANDARD_NOUNS.has(noun) && !SPECIAL_NOUNS.includes(noun),
  );
  const nouns = anyNoun.length >= count && dice.chance(0.1) ? dice.some(anyNoun, count) : NOUNS.slice(0, count);
  return words.has("select") && !fixed && dice.chance(0.4) ? [...nouns, "cursor"] : nouns;
}

/** CURSOR has a base rule, and the others exist only in the levels that bring them. */
const SPECIAL_NOUNS: readonly string[] = ["cursor", "anni", "violet", "image"];

export function themeWords({ words }: Theme, ...classes: WordClass[]): string[] {
  return [...words].filter((word) => classes.some((wordClass) => WORDS.get(word)?.class === wordClass));
}
