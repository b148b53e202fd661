import type { Board } from "../board/board.ts";
import { type Direction, DOWN, RIGHT } from "../board/direction.ts";
import { isText, type Tile } from "../board/things.ts";
import type { Derived } from "../world/derived.ts";
import type { World } from "../world/world.ts";
import { isLetter } from "./token.ts";

// Most pushes of text neither make nor break a sentence, and reading is by far the dearest part of such a turn.
// So a game and its clones remember their latest tables, by the lines of text that made them.

/** With more, the lines that are too short for a sentence could bring the queue to its limit. */
const MOST_TEXTS = 500;

const MOST_REMEMBERED = 32;

/**
 * The ID, name and position of each text that lies in a line of three or more, as a sentence needs. Gives nothing where more has
 * a say: with word objects, letters, stacked text or a board in disorder. Nor for a listener, who is to hear it all.
 */
export function linesOfText(world: World): number[] | undefined {
  const { board, table } = world;
  const texts = board.ofKind("text");
  if (world.events || !board.isOrderly || table.uses("word") || texts.length === 0 || texts.length > MOST_TEXTS) {
    return undefined;
  }
  const lines: number[] = [];
  for (const text of texts) {
    const { id, meaning, tile } = text;
    if (isLetter(text) || textsOn(tile) > 1) return undefined;
    if (isInLine(board, tile, RIGHT) || isInLine(board, tile, DOWN)) lines.push(id, meaning.number, tile.x, tile.y);
  }
  return lines;
}

export function recallReading({ plainReadings, state }: World, lines: readonly number[]): Derived | undefined {
  return plainReadings.find((reading) => reading.knownNouns === state.knownNouns && areEqual(reading.lines, lines))
    ?.derived;
}

/** One that has doomed the level, or that calls for another reading, would have to do so again. */
export function rememberReading({ plainReadings, state, derived }: World, lines: readonly number[]): void {
  if (state.doom || derived.table.uses("word")) return;
  if (plainReadings.unshift({ lines, knownNouns: state.knownNouns, derived }) > MOST_REMEMBERED) plainReadings.pop();
}

function areEqual(some: readonly number[], others: readonly number[]): boolean {
  if (some.length !== others.length) return false;
  for (let index = 0; index < some.length; index++) if (some[index] !== others[index]) return false;
  return true;
}

function textsOn({ units }: Tile): number {
  let texts = 0;
  for (const unit of units) if (isText(unit)) texts++;
  return texts;
}

function isInLine(board: Board, { x, y }: Tile, { dx, dy }: Direction): boolean {
  const behind = textsOn(board.at(x - dx, y - dy)) > 0;
  const ahead = textsOn(board.at(x + dx, y + dy)) > 0;
  if (behind === ahead) return behind;
  return textsOn(ahead ? board.at(x + 2 * dx, y + 2 * dy) : board.at(x - 2 * dx, y - 2 * dy)) > 0;
}
