import { addNew } from "../board/collections.ts";
import { type Direction, DOWN, RIGHT } from "../board/direction.ts";
import type { Tile, Unit } from "../board/things.ts";
import { isLetter } from "./letters.ts";
import type { Page } from "./page.ts";
import type { Token } from "./token.ts";

const TOO_MANY_READINGS = 5000;

export interface Start {
  readonly tile: Tile;
  readonly direction: Direction;
}

/** The word picked from a tile, and its place among those on offer. */
export interface Pick extends Token {
  readonly tile: Tile;
  readonly choice: number;
}

/** One way through a run of stacked words. */
export type Reading = readonly Pick[];

/** Where sentences may begin, in the order of the first object on each tile. Spelled words come last. */
export function findStarts(page: Page, wordObjects: readonly Unit[]): Start[] {
  const tiles = new Set(wordObjects.map(({ tile }) => tile));
  for (const text of page.world.board.ofKind("text")) if (!isLetter(text)) tiles.add(text.tile);
  const starts: Start[] = [];
  const queued = { right: new Set<Tile>(), down: new Set<Tile>() };
  const consider = (tile: Tile, direction: Direction, width: number): void => {
    const inDirection = direction === RIGHT ? queued.right : queued.down;
    if (page.isStart(tile, direction, width) && addNew(inDirection, tile)) starts.push({ tile, direction });
  };
  for (const tile of tiles) {
    consider(tile, RIGHT, 1);
    consider(tile, DOWN, 1);
  }
  for (const { first, direction, units } of page.world.inHashOrder([...page.spelled])) {
    consider(first, direction, units.length);
  }
  return starts;
}

export function opensSentence({ wordClass }: Token): boolean {
  return wordClass === "noun" || wordClass === "prefix" || wordClass === "not";
}

/** Every reading of the run from a start, the earliest choice varying fastest. Gives nothing if there are too many. */
export function readingsFrom(page: Page, start: Start): Reading[] | undefined {
  const run = runFrom(page, start);
  const total = run.reduce((product, picks) => product * Math.max(picks.length, 1), 1);
  if (total >= TOO_MANY_READINGS) return undefined;
  page.world.budget.spend(total * run.length);
  const readings: Reading[] = [];
  for (let number = 0; number < total; number++) readings.push(nthReading(run, number));
  return readings;
}

/** The words on offer on each tile, from the first tile that can open a sentence to the last with a word or letter. */
function runFrom(page: Page, { tile: first, direction }: Start): Pick[][] {
  const run: Pick[][] = [];
  for (let tile = first; ; tile = page.world.board.next(tile, direction)) {
    const tokens = page.wordsOn(tile, direction);
    if (tokens.length === 0 && !tile.units.some(isLetter)) return run;
    if (run.length === 0 && !tokens.some(opensSentence)) continue;
    run.push(tokens.map(({ word, wordClass, units }, choice) => ({ word, wordClass, units, tile, choice })));
  }
}

function nthReading(run: readonly (readonly Pick[])[], number: number): Reading {
  const reading: Pick[] = [];
  let rest = number;
  let nextWordAt = 0;
  run.forEach((picks, position) => {
    if (picks.length === 0) return;
    const pick = picks[rest % picks.length] as Pick;
    rest = Math.floor(rest / picks.length);
    if (position !== nextWordAt) return;
    reading.push(pick);
    nextWordAt += pick.units.length;
  });
  return reading;
}
