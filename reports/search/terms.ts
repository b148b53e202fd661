/** From text to the terms that are searched, alike for a question and for what answers it. */

import { stemmer } from "stemmer";

/** What a question says that tells nothing of its answer. Such words of a game, as IS, ON and NOT, still count in capitals. */
const FILLER = new Set(
  `a about an and any are as at be been but by can could did didn do does doesn don for from get go goes had happen
  happens has have how i if in into is isn it its me my of on or s should so something t that the their them then there
  they thing things this to was we what when where which who why will with would your`.split(/\s+/),
);

/** The spec's word first, then what else people call it. */
const SYNONYMS = [
  "everyone everybody",
  "tile square cell",
  "destroy kill die dead death",
  "border edge",
  "shift conveyor",
  "tele teleport teleporter portal",
  "fear afraid scared flee",
  "boom explode explosion",
  "transform morph",
  "endless forever infinite",
  "remainder modulo modulus",
  "refuse reject illegal",
  "vanish disappear",
  "left leftward backward",
  "up upward",
  "down downward",
].map((line) => line.split(" ").map(stemmer));

const USUAL_WORD = new Map(SYNONYMS.flatMap(([usual = "", ...others]) => others.map((other) => [other, usual])));

/** Phrases that mean more than their words, each with what it means. */
const IDIOMS: readonly [RegExp, string][] = [
  [/\b(\w+) is \1\b/gi, "itself protection"],
  [/\b(?:out of|wrong|(?:not|\w+n['’]?t) (?:my|your|their|his|her)) turn\b/gi, "outofturn"],
  [/\bturn(?:s|ed|ing)? (?:a?round|back)\b/gi, "bounce"],
  [/\bgame (?:is )?over\b/gi, "end level"],
  [/\bany ?more\b/gi, ""],
  [/\b(?:same|one) (?:tile|square|cell)\b/gi, "tile"],
];

/** Chinese is written without spaces, so each of its characters is a word. */
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;

export function wordsIn(text: string): string[] {
  const literal = IDIOMS.reduce((sofar, [idiom, term]) => sofar.replace(idiom, term), text.normalize("NFKC"));
  return literal.match(WORD) ?? [];
}

export function termOf(word: string): string | undefined {
  const lower = word.toLowerCase();
  if (FILLER.has(lower)) return word.length > 1 && word === word.toUpperCase() ? lower : undefined;
  const stem = stemmer(lower.replace(/(?<=...)able$/, ""));
  return USUAL_WORD.get(stem) ?? stem;
}
