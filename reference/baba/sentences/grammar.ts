import type { TokenClass } from "../board/dictionary.ts";
import type { Ruleset } from "../ruleset.ts";
import type { PickedWord, Reading } from "./runs.ts";

type Position =
  "beginning" | "after prefix" | "after prefix and" | "after item" | "target wanted" | "after target" | "after and";

/** Takes the words of a reading one at a time, for as long as they make a sentence. */
class Parser {
  readonly #ruleset: Ruleset;
  #position: Position = "beginning";
  #previous: TokenClass | undefined;
  #hasVerb = false;
  #hasInfix = false;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
  }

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
      case "after prefix":
        return this.#positionAfterPrefix(next);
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

  /** Quirk `baba.parse.not-before-and`: this AND alone does not mind a NOT before it. */
  #positionAfterPrefix(next: TokenClass): Position | undefined {
    if (next !== "and") return next === "noun" ? "after item" : undefined;
    return this.#previous !== "not" || this.#ruleset.has["baba.parse.not-before-and"] ? "after prefix and" : undefined;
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
export function firstRefused(ruleset: Ruleset, reading: Reading, from: number): number {
  const parser = new Parser(ruleset);
  let index = from;
  while (
    index < reading.length &&
    parser.accept((reading[index] as PickedWord).wordClass, index === reading.length - 1)
  )
    index++;
  return index;
}
