import type { TokenClass } from "../board/dictionary.ts";
import type { ClauseId } from "../clauses.ts";
import { opensSentence, type PickedWord, type Reading } from "./runs.ts";

/** A reading, to be tried from one of its words. */
export interface Attempt {
  readonly reading: Reading;
  readonly from: number;
  /** The choices from that word on, as the game keeps them: decimal numbers, joined. */
  readonly choices: string;
  /** Why it begins there, unless that is where its line of text begins. */
  readonly clause: ClauseId | undefined;
}

/** The words from which to try again, and the clause that says so. */
export interface Retries {
  readonly points: readonly number[];
  readonly clause: ClauseId;
}

const NO_RETRIES: Retries = { points: [], clause: "baba.grammar.sentence" };

export function retriesAfter(reading: Reading, from: number, refused: number): Retries {
  if (refused >= reading.length - 1) return NO_RETRIES;
  if (refused === from) return { points: [refused + 1], clause: "baba.parse.fresh-start" };
  const accepted = reading.slice(from, refused).map(({ wordClass }) => wordClass);
  const culprit = (reading[refused] as PickedWord).wordClass;
  const beforeNots = accepted.findLastIndex((wordClass) => wordClass !== "not");
  if (culprit === "and" && accepted[beforeNots] === "prefix")
    return { points: [refused], clause: "baba.parse.not-and-refused" };
  const followsNoun = accepted.at(-1) === "noun";
  const joins = culprit === "verb" || culprit === "infix";

  // Quirk `baba.parse.prefix-restart`: this may ask for the very attempt that is failing, and then nothing is read.
  const not = culprit === "noun" && followsNoun ? undefined : rememberedNot(accepted);
  const hasSubject = accepted.includes("noun") || accepted.includes("prefix");
  if (not !== undefined && from + not > 0 && hasSubject && (!joins || followsNoun)) {
    // Quirk `baba.parse.overlapping-not`: the words after the NOT may be read a second time without it.
    const readTwice = culprit !== "prefix" && opensSentence(reading[refused + 1] as PickedWord);
    return {
      points: readTwice ? [from + not, refused] : [from + not],
      clause: joins ? "baba.parse.shared-not" : "baba.parse.fresh-start",
    };
  }
  if (joins && followsNoun) return { points: [refused - 1], clause: "baba.parse.shared-noun" };
  if (!followsNoun && accepted[beforeNots] === "noun" && culprit !== "verb" && culprit !== "property") {
    // Quirk `baba.parse.shared-not-lost`: the retry begins at the noun, and so leaves out a NOT in front of it.
    const losesNot = accepted[beforeNots - 1] === "not";
    return { points: [from + beforeNots], clause: losesNot ? "baba.parse.shared-not-lost" : "baba.parse.shared-noun" };
  }
  return { points: [refused], clause: "baba.parse.fresh-start" };
}

/** The NOT that may belong to the next sentence, as an index into the accepted words. */
function rememberedNot(accepted: readonly TokenClass[]): number | undefined {
  let remembered: number | undefined;
  accepted.forEach((wordClass, index) => {
    if (wordClass === "not" && (remembered === undefined || accepted[index - 1] === "noun")) remembered = index;
    else if (wordClass !== "not" && wordClass !== "noun") remembered = undefined;
  });
  return remembered;
}
