import {
  type Board,
  BoardError,
  type Piece,
  parseBoard,
  printBoard,
  printSetup,
  setupOf,
  withoutFacing,
} from "../../../model/baba/notation.ts";
import { boardOf, differingTiles, isOnBoard, piecesIn, startOf } from "../../../model/baba/pieces.ts";
import { rulesetIn } from "../../../model/baba/ruleset.ts";
import { babaSuite } from "../../../model/baba/suite.ts";
import { type Fields, isMap } from "../../../model/fields.ts";
import { equals, isOperator } from "../../../model/patterns/match.ts";
import { versionIn } from "../../../model/versions.ts";
import type { BabaSetup } from "../../../reference/baba/types.ts";

/** A board where the notation reads back as the same setup; custom names with spaces or capitals do not. */
export function writeSetup(setup: unknown): Fields {
  const start = boardOf(setup, isMap(setup) && setup.objects);
  const board = printSetup(start as BabaSetup);
  const read = readBack(board);
  const objectNamedAsWord = start.objects.some(({ name }) => rulesetIn(setup).words.has(name) && name !== "level");
  const { version: written, vocabulary, ...placed } = isMap(setup) ? setup : ({} as Fields);
  const version = versionIn(babaSuite, setup);
  const isPlain = !objectNamedAsWord && written === version && (vocabulary === undefined || isNameList(vocabulary));
  if (!read || !isPlain || !equals(setupOf(read), placed)) return { setup };
  return { ...(version && { versions: [Number(version)] }), ...(vocabulary !== undefined && { vocabulary }), board };
}

function isNameList(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === "string" && /^[a-z\d_]+$/.test(name));
}

/** A facing is written wherever the given objects have one, so leave it out of those on which it does not matter. */
export function writeExpectation({ objects, ...fields }: Fields, setup: unknown): Fields {
  return objects === undefined
    ? fields
    : { ...fields, ...writeObjects(boardOf(setup, objects).objects, startOf(setup)) };
}

export function draftExpectation({ status, into, objects }: Fields, setup: unknown): Fields {
  return writeExpectation(
    { status, ...(into !== undefined && { into }), objects: piecesIn(objects).map(withoutFacing) },
    setup,
  );
}

export function refreshExpectation(written: Fields, { objects, level, ...others }: Fields, setup: unknown): Fields {
  const asked = (key: string): boolean => !isMap(written.level) || isOperator(written.level) || key in written.level;
  const askedOfLevel = isMap(level) ? Object.fromEntries(Object.entries(level).filter(([key]) => asked(key))) : level;
  const absentIfUndefined = Object.entries(others).map(([field, value]) => [field, value ?? { $absent: true }]);
  const fresh = {
    ...written,
    ...Object.fromEntries(absentIfUndefined),
    ...(level !== undefined && { level: askedOfLevel }),
  };
  if (objects === undefined) return fresh;

  const { board, border: _border, objects: listed, ...rest } = fresh;
  const before = typeof board === "string" ? readBack(board) : undefined;
  const faced = new Set((before?.objects ?? piecesIn(listed)).filter(({ dir }) => dir).map(({ name }) => name));
  const pieces = boardOf(setup, objects).objects.map((piece) => (faced.has(piece.name) ? piece : withoutFacing(piece)));
  return { ...rest, ...(before ? writeObjects(pieces, startOf(setup), before.height) : { objects: pieces }) };
}

function writeObjects(objects: readonly Piece[], start: Board, leastHeight = 1): Fields {
  const inside = objects.filter((piece) => isOnBoard(start, piece));
  const border = objects.filter((piece) => !isOnBoard(start, piece));
  const changedRows = [...differingTiles(start.objects.map(withoutFacing), inside)].map((tile) =>
    Number(tile.split(",")[1]),
  );
  const facedRows = inside.filter(({ dir }) => dir).map(({ y }) => y);
  const height = [...changedRows, ...facedRows].reduce((last, y) => Math.max(last, y + 1), leastHeight);
  const drawn = inside.filter(({ y }) => y < height);
  const board = printBoard({ width: start.width, height, objects: drawn });
  const read = readBack(board);
  if (objects.length === 0 || !read || differingTiles(read.objects, drawn).size > 0) return { objects };
  return { board, ...(border.length > 0 && { border }) };
}

function readBack(board: string): Board | undefined {
  try {
    return parseBoard(board);
  } catch (error) {
    if (error instanceof BoardError) return undefined;
    throw error;
  }
}
