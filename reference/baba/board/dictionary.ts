import type { Ruleset } from "../ruleset.ts";
import type { BabaObject, BabaSetup } from "../types.ts";
import type { Ability, WordClass } from "../vocabulary.ts";
import { bisect, getOrAdd } from "./collections.ts";
import {
  classOf,
  definedWords,
  KIND_NUMBERS,
  type Meaning,
  nounFor,
  objectNameOf,
  ownNounsOf,
  TEXT_PREFIX,
  wordFor,
} from "./names.ts";

/** Notes are spelled with letters, and have no text of their own. */
export type TokenClass = WordClass | "note";

const NOTE = /^(?!asharp6|b.*6)[a-g](sharp|flat)?[456]?$/;

const NOTES: readonly string[] = [..."abcdefg"]
  .flatMap((letter) => ["", "sharp", "flat"].map((accidental) => letter + accidental))
  .flatMap((pitch) => ["", "4", "5", "6"].map((octave) => pitch + octave))
  .filter((note) => NOTE.test(note));

/** What a level starts with. */
interface Inventory {
  readonly ownNouns: ReadonlySet<string>;
  /** There are notes only in a level that has the text PLAY. */
  readonly notes: ReadonlySet<string>;
  /** The words whose text the level has, or can make of one of its objects. */
  readonly texts: ReadonlySet<string>;
  /** The letters among them, joined. */
  readonly letters: string;
}

function inventoryOf(objects: readonly BabaObject[]): Inventory {
  const names = new Set(objects.map(({ name }) => name));
  const texts = new Set([...names].map(objectNameOf));
  const letters = [...texts].filter((text) => classOf(text) === "letter").join("");
  return { ownNouns: ownNounsOf(objects), notes: new Set(names.has("text_play") ? NOTES : []), texts, letters };
}

/** The words of one level: what its objects mean, and what its letters can spell. */
export class Dictionary {
  readonly #ruleset: Ruleset;
  readonly #objects: readonly BabaObject[];
  /** All that letters can spell, if the level says what it defines. */
  readonly #defined: ReadonlySet<string> | undefined;
  readonly #meanings = new Map<string, Meaning>();
  readonly #kindNumbers = new Map<string, number>(Object.entries(KIND_NUMBERS));
  #inventory: Inventory | undefined;
  #sorted: string[] | undefined;
  #signature: string | undefined;

  constructor(ruleset: Ruleset, { objects, vocabulary }: BabaSetup) {
    this.#ruleset = ruleset;
    this.#objects = objects;
    this.#defined = vocabulary && definedWords(ruleset, vocabulary);
  }

  /** Taken when first asked for, which in a level without letters may be never. */
  get #level(): Inventory {
    this.#inventory ??= inventoryOf(this.#objects);
    return this.#inventory;
  }

  /** Two levels with the same one read any board alike. */
  get signature(): string {
    this.#signature ??= JSON.stringify([
      this.#ruleset.words.size,
      this.#level.notes.size,
      [...this.#level.ownNouns].filter((noun) => !this.#ruleset.nouns.has(noun)).sort(),
      this.#defined && [...this.#defined].sort(),
    ]);
    return this.#signature;
  }

  meaningOf(name: string): Meaning {
    return this.#meanings.get(name) ?? this.#learn(name);
  }

  #learn(name: string): Meaning {
    const isText = name.startsWith(TEXT_PREFIX);
    const word = isText ? wordFor(this.#ruleset, name.slice(TEXT_PREFIX.length)) : nounFor(name);
    const kind = isText ? "text" : word;
    const kindNumber = getOrAdd(this.#kindNumbers, kind, () => this.#kindNumbers.size);
    const meaning = { name, number: this.#meanings.size, kind, kindNumber, word, wordClass: classOf(word) };
    this.#meanings.set(name, meaning);
    return meaning;
  }

  /** False only if no rule of this level can ever have the word, however its text is pushed about or made. */
  mayOccur(word: Ability | "level"): boolean {
    const { letters } = this.#level;
    return (
      this.#level.texts.has(word) || (letters !== "" && [...word].every((character) => letters.includes(character)))
    );
  }

  /** The word that some letters spell, if they spell one. */
  lookUp(spelling: string): { word: string; wordClass: TokenClass } | undefined {
    if (this.#level.notes.has(spelling)) return { word: spelling, wordClass: "note" };
    if (!(this.#defined?.has(spelling) ?? this.#isUsual(spelling))) return undefined;
    const word = wordFor(this.#ruleset, spelling);
    return classOf(word) === "letter" ? undefined : { word, wordClass: classOf(word) };
  }

  get hasVocabulary(): boolean {
    return this.#defined !== undefined;
  }

  /** Whether it takes the level's vocabulary to make this a word. */
  isOnlyDefined(spelling: string): boolean {
    return this.#defined?.has(spelling) === true && !this.#isUsual(spelling);
  }

  #isUsual(spelling: string): boolean {
    return this.#ruleset.words.has(spelling) || this.#ruleset.nouns.has(spelling) || this.#level.ownNouns.has(spelling);
  }

  #spellings(): Iterable<string> {
    const { words, nouns } = this.#ruleset;
    if (!this.#defined) return [...words.keys(), ...nouns, ...this.#level.ownNouns];
    return [...this.#defined, ...[...words.keys()].filter((word) => classOf(word) === "letter")];
  }

  /** Whether some word begins so. The names of the letters count. */
  begins(spelling: string): boolean {
    this.#sorted ??= [...this.#spellings(), ...this.#level.notes].sort();
    return bisect(this.#sorted, (word) => word < spelling)?.startsWith(spelling) === true;
  }
}
