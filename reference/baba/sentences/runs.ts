import { addNew } from "../board/collections.ts";
import type { TokenClass } from "../board/dictionary.ts";
import { type Direction, DOWN, RIGHT } from "../board/direction.ts";
import type { Tile } from "../board/things.ts";
import type { World } from "../world/world.ts";
import type { Page } from "./page.ts";
import { isLetter, type SpelledWord, type Token } from "./token.ts";

const TOO_MANY_COMBINATIONS = 5000;

/** Between these classes of word a run is split. */
const SPLITS: ReadonlySet<string> = new Set(["noun noun", "verb verb", "property property", "property noun"]);

export interface Start {
  readonly tile: Tile;
  readonly direction: Direction;
}

/** The word picked from a tile, and its place among those on offer. */
export interface PickedWord extends Token {
  readonly tile: Tile;
  readonly choice: number;
}

/** One way through a run of stacked words. */
export type Reading = readonly PickedWord[];

interface Run {
  /** The words on offer on each tile. A tile with only letters on it may have none. */
  readonly offers: readonly (readonly PickedWord[])[];
  /** Where the rest begins, if the run was split. */
  readonly rest: Start | undefined;
}

/**
 * Where sentences may begin, in the order of the first object on each tile. Spelled words come last.
 * Quirk `baba.parse.word-object-order`: word objects come first, whatever their IDs.
 * Quirk `baba.parse.stray-word-order`: it is the start's ID that counts, though the sentence may begin further on.
 */
export function findStarts(page: Page): Start[] {
  const tiles = new Set([...page.wordsByOldTable].map(({ tile }) => tile));
  for (const text of page.world.board.ofKind("text")) if (!isLetter(text)) tiles.add(text.tile);
  const starts: Start[] = [];
  const queued = { right: new Set<Tile>(), down: new Set<Tile>() };
  const consider = (tile: Tile, direction: Direction, spelled?: SpelledWord): void => {
    const inDirection = direction === RIGHT ? queued.right : queued.down;
    if (page.isStart(tile, direction, spelled) && addNew(inDirection, tile)) starts.push({ tile, direction });
  };
  for (const tile of tiles) {
    consider(tile, RIGHT);
    consider(tile, DOWN);
  }
  for (const word of page.world.inHashOrder([...page.spelled])) consider(word.first, word.direction, word);
  return starts;
}

export function opensSentence({ wordClass }: Token): boolean {
  return wordClass === "noun" || wordClass === "prefix" || wordClass === "not";
}

/** Walks from a start for as long as each tile has a word or a letter, or until the run is split. */
export function runFrom(page: Page, { tile: first, direction }: Start): Run {
  const offers: PickedWord[][] = [];
  const splitter = page.world.ruleset.has["baba.parse.run-split"] ? new Splitter() : undefined;
  for (let tile = first; ; tile = page.world.board.next(tile, direction)) {
    const tokens = page.wordsOn(tile, direction);
    if (tokens.length === 0 && !tile.units.some(isLetter)) return { offers, rest: undefined };
    if (splitter?.splitsBefore(tokens)) return { offers, rest: { tile, direction } };
    offers.push(tokens.map(({ word, wordClass, units }, choice) => ({ word, wordClass, units, tile, choice })));
  }
}

/** Finds where two words meet that no sentence can have side by side (`baba.parse.run-split`). */
class Splitter {
  #previous: TokenClass | undefined;
  /** For how many more words a spelled one keeps the run whole. */
  #grace = 0;

  splitsBefore(tokens: readonly Token[]): boolean {
    const [first] = tokens;
    if (!first) return false;
    for (const { units } of tokens) if (units.some(isLetter)) this.#grace = Math.max(this.#grace, units.length + 1);
    const wordClass = tokens.every((token) => token.wordClass === first.wordClass) ? first.wordClass : undefined;
    if (this.#grace === 0 && SPLITS.has(`${this.#previous} ${wordClass}`)) return true;
    this.#grace = Math.max(this.#grace - 1, 0);
    this.#previous = wordClass;
    return false;
  }
}

/** Every reading of a run, the earliest choice varying fastest. Gives nothing if there are too many. */
export function readingsOf(world: World, { offers, rest }: Run): Reading[] | undefined {
  const opening = offers.findIndex((picks) => picks.some(opensSentence));
  const kept = opening < 0 ? [] : offers.slice(opening);
  const total = kept.reduce((product, picks) => product * Math.max(picks.length, 1), 1);
  if (total >= TOO_MANY_COMBINATIONS) return undefined;
  world.events?.applied("baba.limit.too-complex", kept[0]?.[0]?.units, total > (rest ? 1 : 1000));
  world.events?.applied("baba.grammar.sentence", offers[0]?.[0]?.units, opening !== 0 && hasClass(offers, "verb"));
  const readings: Reading[] = [];
  if (!hasClass(offers, "verb") || !hasClass(offers, "noun")) {
    world.events?.applied("baba.stack.verbless-run", kept[0]?.[0]?.units, total > 1);
    return readings;
  }
  world.budget.spend(total * kept.length);
  for (let number = 0; number < total; number++) readings.push(nthReading(kept, number));
  return readings;
}

function hasClass(offers: Run["offers"], wanted: TokenClass): boolean {
  return offers.some((picks) => picks.some(({ wordClass }) => wordClass === wanted));
}

function nthReading(offers: Run["offers"], number: number): Reading {
  const reading: PickedWord[] = [];
  let rest = number;
  let nextWordAt = 0;
  offers.forEach((picks, position) => {
    if (picks.length === 0) return;
    const pick = picks[rest % picks.length] as PickedWord;
    rest = Math.floor(rest / picks.length);
    if (position !== nextWordAt) return;
    reading.push(pick);
    nextWordAt += pick.units.length;
  });
  return reading;
}
