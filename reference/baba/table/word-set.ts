import { type Ability, EVERY_WORD } from "../vocabulary.ts";

const BITS_PER_PART = 30;

const POSITIONS: ReadonlyMap<string, number> = new Map(
  [...EVERY_WORD.values()]
    .filter((word) => word.class === "verb" || word.class === "property")
    .map(({ name }, position) => [name, position]),
);

/** A set of verbs and properties, as bits, so that a turn can tell at next to no cost which parts of it to leave out. */
export class WordSet {
  #low = 0;
  #middle = 0;
  #high = 0;

  constructor(...words: readonly Ability[]) {
    for (const word of words) this.add(word);
  }

  add(word: Ability): void {
    const position = POSITIONS.get(word) as number;
    const part = Math.floor(position / BITS_PER_PART);
    const bit = 1 << (position % BITS_PER_PART);
    if (part === 0) this.#low |= bit;
    else if (part === 1) this.#middle |= bit;
    else this.#high |= bit;
  }

  overlaps(other: WordSet): boolean {
    return ((this.#low & other.#low) | (this.#middle & other.#middle) | (this.#high & other.#high)) !== 0;
  }
}
