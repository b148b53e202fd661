/** The vocabulary as the fuzzer sees it: what is common, what goes together, and what is much the same. */

import { EVERY_WORD, isInert, type WordClass } from "../../../../reference/baba/vocabulary.ts";
import { DIRECTIONS } from "./sight.ts";

function list(words: string): string[] {
  return words.split(" ");
}

/** In the order in which a finding prefers them. */
export const NOUNS: readonly string[] = list("baba keke rock wall flag box");

/** The words that change only how an object looks. The first stands for them all. */
export const INERT: readonly string[] = [...new Set(["red", ...[...EVERY_WORD.keys()].filter(isInert)])];

/** The words of the first levels, the simplest first. Most faults involve one of them. */
export const BASIC: readonly string[] = list(
  "is you push stop move win sink defeat hot melt open shut weak float pull shift has on text",
);

/** Each of these brings in the other of its pair. */
const PARTNERED: readonly string[] = list("hot melt open shut");

/** A scenario is cut where it first rests on chance, so these mostly end it. */
const RANDOM: readonly string[] = list("chill often seldom");

/** Words that do nothing without another. One of each inner list is brought in with them. */
export const PARTNERS: Partial<Record<string, string[][]>> = {
  hot: [["melt"]],
  melt: [["hot"]],
  open: [["shut"]],
  shut: [["open"]],
  power: [["powered"]],
  powered: [["power"]],
  power2: [["powered2"]],
  powered2: [["power2"]],
  power3: [["powered3"]],
  powered3: [["power3"]],
  hold: [list("move shift push fall")],
  safe: [list("sink defeat weak boom eat")],
  has: [list("sink defeat weak boom eat")],
  float: [list("sink defeat win shift tele weak eat")],
  phantom: [list("stop push pull")],
  still: [list("push pull shift swap")],
  sleep: [list("move auto turn fear follow")],
  follow: [list("move auto")],
  group2: [["group"]],
  group3: [["group2"]],
};

/** The name that a word shares with those that differ from it only in a direction, a number or a colour. */
export function familyOf(word: string): string {
  if (INERT.includes(word)) return "colours";
  if (EVERY_WORD.get(word)?.class === "letter") return "letters";
  if (DIRECTIONS.some((direction) => direction === word)) return "directions";
  return /^(nudge|fall|locked|beside|group|powered|power)/.exec(word)?.[0] ?? (word === "deturn" ? "turn" : word);
}

/** How often a word is drawn, against the others of its class. */
export function weightOf(word: string): number {
  if (INERT.includes(word)) return 0.08;
  if (RANDOM.includes(word) || word === "play") return 0.15;
  // These end the game, and with it the scenario.
  if (["win", "end", "done"].includes(word)) return word === "win" ? 1.8 : 0.6;
  if (BASIC.includes(word)) return PARTNERED.includes(word) ? 1 : 2;
  return familyOf(word) === word && word !== "fall" ? 1.3 : 0.5;
}

export function wordsOf(wordClass: WordClass): string[] {
  return [...EVERY_WORD.values()].filter((word) => word.class === wordClass).map(({ name }) => name);
}

/** Every word that shrinking may write, the simplest first. */
export const BY_SIMPLICITY: readonly string[] = [...new Set([...NOUNS, ...BASIC, "red", ...EVERY_WORD.keys()])];
