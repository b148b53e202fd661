import type { Board } from "../board/board.ts";
import { type Direction, DOWN, RIGHT } from "../board/direction.ts";
import { isText, type Tile } from "../board/things.ts";
import type { World } from "../world/world.ts";
import { isLetter } from "./token.ts";

// Most pushes of text neither make nor break a sentence, and reading is by far the dearest part of such a turn.

export const SHORTEST_SENTENCE = 3;

/** With more, the lines that are too short for a sentence could bring the queue to its limit. */
const MOST_TEXTS = 500;

/**
 * The ID and position of each text that lies in a line long enough for a sentence, after the number of known nouns.
 * Two readings with the same give the same table. Gives nothing where more than that has a say: with word objects,
 * letters, stacked text or a board in disorder. A listener is to hear of each reading, so it gets nothing either.
 */
export function linesOfText(world: World): number[] | undefined {
  const { board, table, state } = world;
  const texts = board.ofKind("text");
  if (world.events || !board.isOrderly || table.uses("word") || texts.length === 0 || texts.length > MOST_TEXTS) {
    return undefined;
  }
  const lines = [state.knownNouns.size];
  for (const text of texts) {
    const { tile } = text;
    if (isLetter(text) || textsOn(tile) > 1) return undefined;
    if (isInLine(board, tile, RIGHT) || isInLine(board, tile, DOWN)) lines.push(text.id, tile.x, tile.y);
  }
  return lines;
}

export function areSameLines(now: readonly number[] | undefined, before: readonly number[] | undefined): boolean {
  return now !== undefined && now.length === before?.length && now.every((number, index) => number === before[index]);
}

function textsOn({ units }: Tile): number {
  let texts = 0;
  for (const unit of units) if (isText(unit)) texts++;
  return texts;
}

function isInLine(board: Board, tile: Tile, direction: Direction): boolean {
  let length = 1;
  for (let ahead = 1; length < SHORTEST_SENTENCE && textsOn(board.next(tile, direction, ahead)) > 0; ahead++) length++;
  for (let back = -1; length < SHORTEST_SENTENCE && textsOn(board.next(tile, direction, back)) > 0; back--) length++;
  return length === SHORTEST_SENTENCE;
}
