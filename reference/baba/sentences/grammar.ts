import type { TokenClass } from "../board/dictionary.ts";
import { opensSentence, type Pick, type Reading } from "./runs.ts";

type Position =
  "beginning" | "after prefix" | "after prefix and" | "after item" | "target wanted" | "after target" | "after and";

/** Takes the words of a reading one at a time, for as long as they make a sentence. */
class Parser {
  #position: Position = "beginning";
  #previous: TokenClass | undefined;
  #hasVerb = false;
  #hasInfix = false;

  accept(next: TokenClass, isLast: boolean): boolean {
    if (isLast && (this.#position === "after item" || this.#position === "after target")) return false;
    const position = next === "not" ? this.#position : this.#positionAfter(next);
    if (!position) return false;
    this.#position = position;
    this.#previous = next;
    this.#hasVerb ||= next === "verb";
    this.#hasInfix ||= next === "infix";
    return true;
  }

  #positionAfter(next: TokenClass): Position | undefined {
    switch (this.#position) {
      case "beginning":
        return next === "noun" ? "after item" : next === "prefix" ? "after prefix" : undefined;
      // Quirk `baba.parse.not-before-and`: this AND alone does not mind a NOT before it.
      case "after prefix":
        return next === "noun" ? "after item" : next === "and" ? "after prefix and" : undefined;
      case "after prefix and":
        return next === "prefix" ? "after prefix" : undefined;
      case "target wanted":
        return next === "noun" || next === "property" || next === "note" ? "after target" : undefined;
      case "after and":
        return this.#positionAfterAnd(next);
      default:
        return this.#positionAfterItem(next);
    }
  }

  #positionAfterItem(next: TokenClass): Position | undefined {
    if (next === "infix") return this.#hasVerb || this.#hasInfix ? undefined : "target wanted";
    if (this.#previous === "not") return undefined;
    if (next === "verb") return this.#hasVerb ? undefined : "target wanted";
    return next === "and" ? "after and" : undefined;
  }

  #positionAfterAnd(next: TokenClass): Position | undefined {
    const afterNot = this.#previous === "not";
    if (next === "noun") return "after item";
    if (next === "property" || next === "note") return this.#hasVerb || this.#hasInfix ? "after item" : undefined;
    if (next === "verb") return this.#hasVerb && !afterNot ? "target wanted" : undefined;
    // Quirk `baba.parse.and-not-infix`: a NOT passes for an earlier condition.
    return next === "infix" && !this.#hasVerb && (this.#hasInfix || afterNot) ? "target wanted" : undefined;
  }
}

/** The index of the first word that is refused in an attempt from some word on, or else the reading's length. */
export function firstRefused(reading: Reading, from: number): number {
  const parser = new Parser();
  let index = from;
  while (index < reading.length && parser.accept((reading[index] as Pick).wordClass, index === reading.length - 1))
    index++;
  return index;
}

/** The words from which to try again after a refusal. */
export function retryPoints(reading: Reading, from: number, refused: number): number[] {
  if (refused >= reading.length - 1) return [];
  if (refused === from) return [refused + 1];
  const accepted = reading.slice(from, refused).map(({ wordClass }) => wordClass);
  const culprit = (reading[refused] as Pick).wordClass;
  const followsNoun = accepted.at(-1) === "noun";
  const joins = culprit === "verb" || culprit === "infix";

  // Quirk `baba.parse.prefix-restart`: this may ask for the very attempt that is failing, and then nothing is read.
  const not = culprit === "noun" && followsNoun ? undefined : rememberedNot(accepted);
  const hasSubject = accepted.includes("noun") || accepted.includes("prefix");
  if (not !== undefined && from + not > 0 && hasSubject && (!joins || followsNoun)) {
    // Quirk `baba.parse.overlapping-not`: the words after the NOT may be read a second time without it.
    const readTwice = culprit !== "prefix" && opensSentence(reading[refused + 1] as Pick);
    return readTwice ? [from + not, refused] : [from + not];
  }
  if (joins && followsNoun) return [refused - 1];
  const beforeNots = accepted.findLastIndex((wordClass) => wordClass !== "not");
  const followsNounAndNots = !followsNoun && accepted[beforeNots] === "noun";
  return followsNounAndNots && culprit !== "verb" && culprit !== "property" ? [from + beforeNots] : [refused];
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
