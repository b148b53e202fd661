/** From text to the terms that are searched, alike for a question and for what answers it. */

import { stemmer } from "stemmer";

/** What a question says that tells nothing of its answer. Such words of a game, as IS, ON and NOT, still count in capitals. */
const FILLER = new Set(
  `a about actually also am an and any are aren as at baba babas be been but by can could did didn do does doesn don for from get gets
  go goes got had happen happened happens has have how i if in into is isn it its just keke kekes let m matter me mean means much my of on
  or possible really s should so something t that the their them then there they thing things this to very want was we
  what when where whether which who why will with would your`.split(/\s+/),
);

/** The spec's word first, then what else people call it. */
const SYNONYMS = [
  "everyone everybody",
  "win winner victory",
  "negated negative",
  "choice choose chosen",
  "cardset combination combo",
  "method function",
  "property attribute",
  "integer int",
  "start begin",
  "colour color",
  "neighbour neighbor adjacent",
  "random randomly",
  "diagonal diagonally",
  "several multiple",
  "weak fragile",
  "hide hidden invisible",
  "fall fell",
  "sink sank sunk",
  "eat ate eaten",
  "deal dealt",
  "draw drawn drew",
  "hold held",
  "beat beaten",
  "tile square cell spot",
  "limit maximum max cap",
  "merge fuse",
  "player person people",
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

/** The nouns in which people give their examples. */
const NOUN = "(?:baba|keke|rock|wall|flag|key|door|box|skull|water|lava|grass)";

/** Phrases that mean more than their words, each with what it means. */
const IDIOMS: readonly [RegExp, string][] = [
  [/\b(\w+) is \1\b/gi, "itself protection"],
  [new RegExp(`\\b${NOUN} is ${NOUN}\\b`, "gi"), "transform"],
  [/\b(?:end(?:s|ed|ing)? up|stuff)\b/gi, ""],
  [/\b((?:add|blow|burn|come|fill|give|line|mix|pick|pile|round|set|show|slow|speed|use)\w*) (?:up|down)\b/gi, "$1"],
  [/\bhow long\b/gi, "time length"],
  [/\b(?:out of|wrong|(?:not|\w+n['’]?t) (?:my|your|their|his|her)) turn\b/gi, "outofturn"],
  [/\bturn(?:s|ed|ing)? (?:a?round|back)\b/gi, "bounce"],
  [/\bgame (?:is )?over\b/gi, "end level"],
  [/\b(?:any ?more|(?:straight|right) away)\b/gi, ""],
  [/\bat (?:the same time|once)\b/gi, "simultaneously"],
  [/\b(?:won['’]t|can['’]t|cannot)\b/gi, ""],
  [/\b(?:same|one) (?:tile|square|cell|spot)\b/gi, "tile"],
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
