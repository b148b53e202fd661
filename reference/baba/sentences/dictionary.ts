import { STANDARD_NOUNS, WORDS, type WordClass } from "../vocabulary.ts";
import { classOf } from "../world/names.ts";

/** Notes are spelled with letters, and have no text of their own. */
export type TokenClass = WordClass | "note";

const NOTE = /^(?!asharp6|b.*6)[a-g](sharp|flat)?[456]?$/;

const NOTES: readonly string[] = [..."abcdefg"]
  .flatMap((letter) => ["", "sharp", "flat"].map((accidental) => letter + accidental))
  .flatMap((pitch) => ["", "4", "5", "6"].map((octave) => pitch + octave))
  .filter((note) => NOTE.test(note));

/** What letters can spell in one level. */
export class Dictionary {
  readonly #ownNouns: ReadonlySet<string>;
  readonly #notes: ReadonlySet<string>;
  #sorted: string[] | undefined;

  /** Takes the level's nouns, and whether it has the text PLAY, without which there are no notes. */
  constructor(ownNouns: ReadonlySet<string>, hasPlay: boolean) {
    this.#ownNouns = ownNouns;
    this.#notes = new Set(hasPlay ? NOTES : []);
  }

  /** The class of the word that some letters spell, if they spell one. */
  classOf(spelling: string): TokenClass | undefined {
    if (this.#notes.has(spelling)) return "note";
    const isWord = WORDS.has(spelling) || STANDARD_NOUNS.has(spelling) || this.#ownNouns.has(spelling);
    return isWord && classOf(spelling) !== "letter" ? classOf(spelling) : undefined;
  }

  /** Whether some word begins so. The names of the letters count. */
  begins(spelling: string): boolean {
    this.#sorted ??= [...WORDS.keys(), ...STANDARD_NOUNS, ...this.#ownNouns, ...this.#notes].sort();
    const words = this.#sorted;
    let [low, high] = [0, words.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((words[middle] as string) < spelling) low = middle + 1;
      else high = middle;
    }
    return (words[low] as string).startsWith(spelling);
  }
}
