/**
 * Lays out a board: an arena in which objects and a few sentences crowd together, and below it a shelf on which the
 * other sentences are packed, where they mostly survive.
 */

import { inColumnOrder, textOf, wordOf } from "../../../../model/baba/notation.ts";
import type { BabaObject, BabaSetup } from "../../../../reference/baba/types.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import type { Sentence } from "./sentences.ts";
import { DIRECTIONS } from "./sight.ts";
import type { Theme } from "./theme.ts";

type Tile = { x: number; y: number };

const PLACES_TRIED = 12;

export function layOut(dice: Dice, theme: Theme, sentences: readonly Sentence[]): BabaSetup {
  const longest = Math.max(0, ...sentences.map(({ length }) => length));
  const board = new Draft(dice, theme, Math.max(longest, dice.int(4, 7)));
  const loose = Math.min(dice.pick([0, 0, 1, 1, 2, 4]), sentences.length);
  board.arenaHeight = dice.int(2, 4) + Math.min(loose, 3);
  const shelved = sentences.filter((sentence, index) => {
    const isLoose = index >= sentences.length - loose || (loose > 0 && dice.chance(0.05));
    return !(isLoose && board.placeLoose(sentence));
  });
  board.shelve(dice.some(shelved, shelved.length));
  board.addStrayWords(sentences.flat());
  board.addObjects();
  return board.finish();
}

class Draft {
  arenaHeight = 0;
  readonly #dice: Dice;
  readonly #theme: Theme;
  readonly #width: number;
  readonly #objects: BabaObject[] = [];
  /** The chance that an object starts on top of another. */
  readonly #stacking: number;
  readonly #turnsText: boolean;
  #height = 0;
  #hasPlayer = false;

  constructor(dice: Dice, theme: Theme, width: number) {
    this.#dice = dice;
    this.#theme = theme;
    this.#width = width;
    this.#stacking = theme.lacks("stacked-setup") ? 0 : dice.pick([0, 0.15, 0.3, 0.6]);
    this.#turnsText = dice.chance(0.3);
  }

  /** In the arena, either way round, crossing others where they share a word. Often it is one push from complete. */
  placeLoose(sentence: Sentence): boolean {
    const dice = this.#dice;
    for (let tries = 0; tries < PLACES_TRIED; tries++) {
      const down = sentence.length <= this.arenaHeight && dice.chance(0.3);
      const x = dice.int(0, this.#width - (down ? 1 : sentence.length));
      const y = dice.int(0, this.arenaHeight - (down ? sentence.length : 1));
      const places = sentence.map((word, at) => ({ name: textOf(word), x: down ? x : x + at, y: down ? y + at : y }));
      if (!places.every((place) => this.#at(place).every(({ name }) => name === place.name))) continue;
      const fresh = places.filter((place) => this.#at(place).length === 0);
      const astray = fresh.length > 0 && dice.chance(0.5) ? dice.pick(fresh) : undefined;
      for (const place of fresh) if (place !== astray) this.#putWord(place.name, place);
      if (astray) this.#putAstray(astray.name, astray, down);
      return true;
    }
    return false;
  }

  /** Beside its place, with a player behind it if there is room. */
  #putAstray(name: string, { x, y }: Tile, down: boolean): void {
    const side = this.#dice.pick([-1, 1]);
    const away = (steps: number): Tile => (down ? { x: x + side * steps, y } : { x, y: y + side * steps });
    if (!this.#isFreeInArena(away(1))) {
      this.#putWord(name, { x, y });
      return;
    }
    this.#put(name, away(1));
    const [player] = this.#theme.nouns;
    if (!player || !this.#isFreeInArena(away(2))) return;
    this.#put(player, away(2));
    this.#hasPlayer = true;
  }

  shelve(sentences: readonly Sentence[]): void {
    const rowEnds: number[] = [];
    for (const sentence of sentences) {
      const fitting = rowEnds.findIndex((end) => end + 1 + sentence.length <= this.#width);
      const row = fitting < 0 ? rowEnds.length : fitting;
      const start = (rowEnds[row] ?? -1) + 1;
      for (const [at, word] of sentence.entries())
        this.#putWord(textOf(word), { x: start + at, y: this.arenaHeight + row });
      rowEnds[row] = start + sentence.length;
    }
    this.#height = this.arenaHeight + rowEnds.length;
  }

  /** Spare words to push about, and words on top of others, which give a line several readings. */
  addStrayWords(words: readonly string[]): void {
    const dice = this.#dice;
    const spare = words.filter((word) => word.length > 1);
    if (spare.length === 0) return;
    for (let count = dice.pick([0, 0, 0, 1, 2, 3]); count > 0; count--) {
      const tile = this.#tileIn(0, 0, this.#width, this.arenaHeight);
      if (this.#isFreeInArena(tile)) this.#put(textOf(dice.pick(spare)), tile);
    }
    if (this.#stacking === 0 || this.#theme.lacks("stacked-text") || !dice.chance(0.15)) return;
    for (const tile of dice.some(this.#objects, dice.int(1, 3))) this.#put(textOf(dice.pick(spare)), tile);
  }

  /** Within a small window of the arena, so that they meet in the first few turns. */
  addObjects(): void {
    const [dice, { nouns, words }] = [this.#dice, this.#theme];
    const icons =
      words.has("select") || (words.has("level") && dice.chance(0.4)) ? dice.times(1, 3, () => "level") : [];
    const names = [
      ...nouns.slice(this.#hasPlayer ? 1 : 0),
      ...icons,
      ...dice.times(1, 8, () => dice.pick([...nouns, ...nouns.slice(1)])),
    ];
    const [width, height] = [dice.int(3, Math.min(5, this.#width)), dice.int(2, Math.min(4, this.arenaHeight))];
    const [left, top] = [dice.int(0, this.#width - width), dice.int(0, this.arenaHeight - height)];
    for (const name of names) {
      const mayStack = dice.chance(this.#stacking);
      const tiles = dice.times(PLACES_TRIED, PLACES_TRIED, (tries) =>
        tries < PLACES_TRIED / 2
          ? this.#tileIn(left, top, width, height)
          : this.#tileIn(0, 0, this.#width, this.arenaHeight),
      );
      const tile = tiles.find((candidate) => mayStack || this.#isFreeInArena(candidate));
      if (tile) this.#put(name, tile);
    }
  }

  finish(): BabaSetup {
    const dice = this.#dice;
    // The shelf goes above the arena, or the whole board is mirrored on its diagonal: text still reads the right way.
    const shift = dice.chance(0.3) ? this.#height - this.arenaHeight : 0;
    const mirrored = dice.chance(0.25);
    const objects = this.#objects.map((object) => {
      const y = (object.y + shift) % this.#height;
      return mirrored ? { ...object, x: y, y: object.x } : { ...object, y };
    });
    return {
      width: mirrored ? this.#height : this.#width,
      height: mirrored ? this.#width : this.#height,
      objects: dice.chance(0.4) ? dice.some(objects, objects.length) : objects.sort(inColumnOrder),
    };
  }

  /** Under WORD, an object may stand in for its noun. */
  #putWord(name: string, tile: Tile): void {
    const noun = this.#theme.nouns.find((candidate) => candidate === wordOf(name));
    this.#put(noun && this.#theme.words.has("word") && this.#dice.chance(0.25) ? noun : name, tile);
  }

  #put(name: string, { x, y }: Tile): void {
    const turns = !this.#theme.lacks("setup-facing") && (wordOf(name) === undefined || this.#turnsText);
    this.#objects.push({ name, x, y, dir: turns ? this.#dice.pick(DIRECTIONS) : "right" });
  }

  #at({ x, y }: Tile): BabaObject[] {
    return this.#objects.filter((object) => object.x === x && object.y === y);
  }

  #isFreeInArena(tile: Tile): boolean {
    return (
      tile.x >= 0 && tile.x < this.#width && tile.y >= 0 && tile.y < this.arenaHeight && this.#at(tile).length === 0
    );
  }

  #tileIn(left: number, top: number, width: number, height: number): Tile {
    return { x: left + this.#dice.int(0, width - 1), y: top + this.#dice.int(0, height - 1) };
  }
}
