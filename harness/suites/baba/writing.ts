import type { BabaSetup } from "../../../reference/baba/types.ts";
import { WORDS } from "../../../reference/baba/vocabulary.ts";
import {
  type Board,
  BoardError,
  type Piece,
  parseBoard,
  printBoard,
  printSetup,
  setupOf,
  withoutFacing,
} from "../../../reports/games/baba/notation.ts";
import { boardOf, differingTiles, isOnBoard, piecesIn } from "../../../reports/games/baba/pieces.ts";
import { type Fields, isMap } from "../../../reports/results.ts";
import { equals } from "../../matching/match.ts";

/** A board where the notation reads back as the same setup; custom names with spaces or capitals do not. */
export function writeSetup(setup: unknown): Fields {
  const start = startOf(setup);
  const board = printSetup(start as BabaSetup);
  const read = readBack(board);
  const objectNamedAsWord = start.objects.some(({ name }) => WORDS.has(name) && name !== "level");
  return read && !objectNamedAsWord && equals(setupOf(read), setup) ? { board } : { setup };
}

/** A facing is written wherever the given objects have one, so leave it out of those on which it does not matter. */
export function writeExpectation({ objects, ...fields }: Fields, setup: unknown): Fields {
  return objects === undefined ? fields : { ...fields, ...writeObjects(piecesIn(objects), startOf(setup)) };
}

function writeObjects(objects: Piece[], start: Board): Fields {
  const inside = objects.filter((piece) => isOnBoard(start, piece));
  const border = objects.filter((piece) => !isOnBoard(start, piece));
  const changedRows = [...differingTiles(start.objects.map(withoutFacing), inside)].map((tile) =>
    Number(tile.split(",")[1]),
  );
  const facedRows = inside.filter(({ dir }) => dir).map(({ y }) => y);
  const height = [...changedRows, ...facedRows].reduce((last, y) => Math.max(last, y), 0) + 1;
  const drawn = inside.filter(({ y }) => y < height);
  const board = printBoard({ width: start.width, height, objects: drawn });
  const read = readBack(board);
  if (objects.length === 0 || !read || differingTiles(read.objects, drawn).size > 0) return { objects };
  return { board, ...(border.length > 0 && { border }) };
}

function startOf(setup: unknown): Board {
  return boardOf(setup, isMap(setup) && setup.objects);
}

function readBack(board: string): Board | undefined {
  try {
    return parseBoard(board);
  } catch (error) {
    if (error instanceof BoardError) return undefined;
    throw error;
  }
}
