/** Swarm testing: each scenario draws on a few words only, so that those few keep meeting. */

import type { Declaration } from "../../../../model/declaration.ts";
import { rulesetOf } from "../../../../reference/baba/ruleset.ts";
import type { BabaSetup } from "../../../../reference/baba/types.ts";
import { EVERY_WORD, WORDS, type WordClass } from "../../../../reference/baba/vocabulary.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import { BASIC, NOUNS, PARTNERS, weightOf, wordsOf } from "./words.ts";

export interface Theme {
  version: BabaSetup["version"];
  /** The plain nouns. The first is the player's. */
  nouns: string[];
  words: ReadonlySet<string>;
  /** Whether nouns turn into other nouns. */
  transforms: boolean;
  /** Whether a word is spelled with letters. */
  spells: boolean;
  /** Whether objects are icons and paths. */
  hasRoles: boolean;
  /** Whether LEVEL IS AUTO is written. */
  hasClock: boolean;
  hasVocabulary: boolean;
  /** Whether the engine knows a word, in the theme or not. */
  knows(word: string): boolean;
  lacks(ability: string): boolean;
}

/** How much more often a later version draws the words that it adds. */
const NOVELTY = 2.5;

export function drawTheme(dice: Dice, declaration: Declaration): Theme {
  const version = dice.pick(declaration.versions ?? ["448"]) === "480" ? "480" : undefined;
  const ruleset = rulesetOf(version);
  const knows = (word: string): boolean => ruleset.words.has(word) && (declaration.words?.includes(word) ?? true);
  const takes = (extra: string): boolean => declaration.extras?.includes(extra) ?? false;
  const lacks = (ability: string): boolean => declaration.lacks?.includes(ability) ?? false;
  // Some themes keep close to the words of the first levels, which every engine has.
  const emphasis = dice.pick([0.7, 1, 1, 4, 20]);
  const draw = (words: string[], counts: number[]): string[] => {
    const [known, wanted] = [words.filter(knows), dice.pick(counts)];
    // An engine with few words would otherwise get all of them on every board.
    const count = known.length > 1 && wanted >= known.length ? dice.int(1, known.length) : wanted;
    return dice.some(
      known,
      count,
      (word) => weightOf(word) * (BASIC.includes(word) ? emphasis : WORDS.has(word) ? 1 : NOVELTY),
    );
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
  const hasClock = ["level", "is", "auto"].every(knows) && !lacks("whole-level") && dice.chance(0.04);
  // In 480, whatever needs a role is an open point.
  const hasRoles = takes("icons") && !version && dice.chance(drawn.includes("select") ? 0.7 : 0.08);
  const ofRoles = hasRoles ? ["select", "level"].filter(() => dice.chance(0.6)) : [];
  const words = new Set(["is", "you", ...drawn, ...partners, ...ofRoles].filter(knows));
  const spells = !declaration.nouns && (words.has("play") || dice.chance(0.07));
  return {
    version,
    hasRoles,
    hasClock,
    hasVocabulary: takes("vocabulary") && spells && dice.chance(0.5),
    nouns: drawNouns(dice, declaration, words, ruleset.nouns),
    words,
    transforms: !lacks("transform") && (words.has("revert") || dice.chance(0.3)),
    spells,
    knows,
    lacks,
  };
}

/** An engine's fixed nouns that the game lacks are reached by renaming, so only their number counts. */
function drawNouns(
  dice: Dice,
  { nouns: fixed }: Declaration,
  words: ReadonlySet<string>,
  standard: ReadonlySet<string>,
): string[] {
  const count = Math.min(dice.pick([2, 2, 3, 3, 3, 4]), fixed?.length || NOUNS.length);
  const anyNoun = (fixed ?? [...standard]).filter((noun) => standard.has(noun) && !SPECIAL_NOUNS.includes(noun));
  const nouns = anyNoun.length >= count && dice.chance(0.1) ? dice.some(anyNoun, count) : NOUNS.slice(0, count);
  return words.has("select") && !fixed && dice.chance(0.4) ? [...nouns, "cursor"] : nouns;
}

/** CURSOR has a base rule, and the others exist only in the levels that bring them. */
const SPECIAL_NOUNS: readonly string[] = ["cursor", "anni", "violet", "image"];

export function themeWords({ words }: Theme, ...classes: WordClass[]): string[] {
  return [...words].filter((word) => classes.some((wordClass) => EVERY_WORD.get(word)?.class === wordClass));
}
