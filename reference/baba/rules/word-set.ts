import { WORDS } from "../vocabulary.ts";

const BITS_PER_PART = 30;

const POSITIONS: ReadonlyMap<string, number> = new Map(
  [...WORDS.values()]
    .filter((word) => word.class === "verb" || word.class === "property")
    .map(({ name }, position) => [name, position]),
);

/** A set of verbs and properties, as bits, so that a turn can tell at next to no cost which parts of it to leave out. */
export class WordSet {
  #low = 0;
  #middle = 0;
  #high = 0;

  constructor(...words: readonly string[]) {
    for (const word of words) this.add(word);
  }

  add(word: string): void {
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

/** A part of the turn, with the words of which some rule must use one for it to do anything. */
export interface Step<Run> {
  readonly needs: WordSet | undefined;
  readonly run: Run;
}

export function always<Run>(run: Run): Step<Run> {
  return { needs: undefined, run };
}

export function when<Run>(words: readonly string[], run: Run): Step<Run> {
  return { needs: new WordSet(...words), run };
}
