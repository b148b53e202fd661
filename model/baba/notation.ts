/** The board notation of case files: the one place that reads it and prints it. */

import { TEXT_PREFIX } from "../../reference/baba/board/names.ts";
import { LIMITS } from "../../reference/baba/limits.ts";
import { type BabaObject, type BabaSetup, FACINGS, type Facing, ICON_STATES } from "../../reference/baba/types.ts";
import { groupBy } from "../collections.ts";
import { clip, plural } from "../text.ts";

/** An object as a board writes it: with a facing only where one is given. */
export type Piece = { name: string; x: number; y: number; dir?: Facing } & RoleFields;

type RoleFields = Pick<BabaObject, "icon" | "path">;

export interface Board {
  width: number;
  height: number;
  /** In internal-ID order. */
  objects: readonly Piece[];
}

export class BoardError extends Error {
  /** The line of the board's text, from 0. */
  readonly row: number;
  readonly fix: string;

  constructor(row: number, problem: string, fix: string) {
    super(problem);
    this.row = row;
    this.fix = fix;
  }
}

const EMPTY_TILE = ".";
const PIECE =
  /^(?<name>[\p{L}\p{N}_-]+)(?:\((?<role>\w+)\))?(?::(?<dir>\w+))?(?:@(?<rank>\d{1,9})|\*(?<count>[1-9]\d*))?$/u;

/** The word that an object spells, if it is text. */
export function wordOf(name: string): string | undefined {
  return name.startsWith(TEXT_PREFIX) ? name.slice(TEXT_PREFIX.length) : undefined;
}

export function textOf(word: string): string {
  return TEXT_PREFIX + word;
}

export function parseBoard(text: string): Board {
  const rows = splitRows(text);
  const placed: { piece: Piece; rank: number }[] = [];
  const ranks = new Set<number>();
  for (const [y, { cells, row }] of rows.entries()) {
    for (const [x, cell] of cells.entries()) {
      for (const token of cell === EMPTY_TILE ? [] : cell.split("+")) {
        const { rank, count, ...written } = parsePiece(token, cell, row);
        if (ranks.has(rank)) throw new BoardError(row, `two objects have the ID @${rank}`, "number each one apart");
        if (rank !== UNRANKED) ranks.add(rank);
        if (placed.length + count > LIMITS.objects) {
          throw new BoardError(row, `the board has over ${LIMITS.objects} objects, the limit`, "use fewer");
        }
        for (let copy = 0; copy < count; copy++) placed.push({ piece: { ...written, x, y }, rank });
      }
    }
  }
  placed.sort((a, b) => a.rank - b.rank || inColumnOrder(a.piece, b.piece));
  return { width: rows[0]?.cells.length ?? 0, height: rows.length, objects: placed.map(({ piece }) => piece) };
}

/** A board as the start of a game, where an object with no written facing faces right. */
export function setupOf({ width, height, objects }: Board): BabaSetup {
  return {
    width,
    height,
    objects: objects.map(({ name, x, y, dir = "right", ...role }) => ({ name, x, y, dir, ...role })),
  };
}

const UNRANKED = Number.MAX_SAFE_INTEGER;

export function inColumnOrder(a: Piece, b: Piece): number {
  return a.x - b.x || a.y - b.y;
}

function splitRows(text: string): { cells: string[]; row: number }[] {
  const rows: { cells: string[]; row: number }[] = [];
  for (const [row, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const cells = line.trim().split(/\s+/, LIMITS.side + 1);
    if (cells.length > LIMITS.side || rows.length === LIMITS.side) {
      throw new BoardError(row, `the board is over ${LIMITS.side} tiles a side, the limit`, "use a smaller board");
    }
    const width = rows[0]?.cells.length ?? cells.length;
    if (cells.length !== width) {
      const problem = `this row has ${plural(cells.length, "cell")}, but the first has ${width}`;
      throw new BoardError(row, problem, 'write "." for each empty cell, and a stack as a+b with no spaces');
    }
    rows.push({ cells, row });
  }
  if (rows.length === 0) throw new BoardError(0, "the board has no rows", 'write "." for an empty tile');
  return rows;
}

function parsePiece(
  token: string,
  cell: string,
  row: number,
): Omit<Piece, "x" | "y"> & { rank: number; count: number } {
  const parts = PIECE.exec(token)?.groups;
  if (!parts?.name) {
    const fix = "write ., baba, BABA, baba:up, baba+rock, rock*3, baba@1 or level(locked), with spaces between tiles";
    throw new BoardError(row, `"${clip(cell, 40)}" is not a tile`, fix);
  }
  const dir = FACINGS.find((facing) => facing === parts.dir?.toLowerCase());
  if (parts.dir && !dir) throw new BoardError(row, `"${parts.dir}" is not a facing`, `use ${FACINGS.join(", ")}`);
  return {
    name: parseName(parts.name, row),
    ...(dir && { dir }),
    ...(parts.role && parseRole(parts.role, row)),
    rank: Number(parts.rank ?? UNRANKED),
    count: Number(parts.count ?? 1),
  };
}

function parseRole(written: string, row: number): RoleFields {
  const role = written.toLowerCase();
  if (role === "path") return { path: true };
  const icon = ICON_STATES.find((state) => state === role);
  if (icon) return { icon };
  throw new BoardError(row, `"${clip(written, 40)}" is not a role`, `use ${ICON_STATES.join(", ")} or path`);
}

function parseName(written: string, row: number): string {
  if (/^[_-]+$/.test(written)) throw new BoardError(row, `"${written}" is not a name`, 'write "." for an empty tile');
  const [lower, upper] = [written.toLowerCase(), written.toUpperCase()];
  if (lower.startsWith(TEXT_PREFIX)) return lower;
  if (/^\d+$/.test(written)) return textOf(written);
  if (written === lower) return lower;
  if (written === upper) return textOf(lower);
  const fix = `write ${upper} for the text, or ${lower} for the object`;
  throw new BoardError(row, `"${written}" mixes capitals and small letters, so it could be text or an object`, fix);
}

/** The state of the level that an object leads to, or `path`. What an engine garbles is shown as it was given. */
export function roleOf({ icon, path }: RoleFields): string | undefined {
  if (!icon) return path ? (path === true ? "path" : JSON.stringify({ path })) : undefined;
  return !path && ICON_STATES.includes(icon) ? icon : JSON.stringify({ icon, path });
}

/** Such as `baba`, `BABA`, `baba:up` or `level(locked)`. */
export function printPiece(piece: Omit<Piece, "x" | "y">): string {
  const { name, dir } = piece;
  const role = roleOf(piece);
  const word = wordOf(name);
  const shown = word !== undefined && /^(?:[a-z][a-z\d]*|\d+)$/.test(word) ? word.toUpperCase() : name;
  return shown + (role ? `(${role})` : "") + (dir ? `:${describeFacing(dir)}` : "");
}

/** An engine under test may give anything as a facing, even a map that cannot be turned into a string. */
export function describeFacing(dir: unknown): string {
  return typeof dir === "object" ? JSON.stringify(dir) : String(dir);
}

/** Each tile's text, row by row. The first `numbered` objects get their IDs; objects off the board are left out. */
export function printCells({ width, height, objects }: Board, numbered = 0): string[][] {
  const tokens = objects.map((piece, index) => ({
    tile: `${piece.x},${piece.y}`,
    text: printPiece(piece) + (index < numbered ? `@${index + 1}` : ""),
  }));
  const stacks = groupBy(tokens, ({ tile }) => tile);
  const cell = (x: number, y: number): string =>
    (stacks.get(`${x},${y}`) ?? [{ text: EMPTY_TILE }]).map(({ text }) => text).join("+");
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));
}

const WIDEST_ALIGNED_CELL = 40;

export function alignCells(cells: readonly string[][]): string[] {
  const widest = (x: number): number => Math.max(...cells.map((row) => row[x]?.length ?? 0));
  const widths = (cells[0] ?? []).map((_, x) => Math.min(widest(x), WIDEST_ALIGNED_CELL));
  return cells.map((row) =>
    row
      .map((cell, x) => cell.padEnd(widths[x] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

export function printBoard(board: Board, numbered = 0): string {
  return `${alignCells(printCells(board, numbered)).join("\n")}\n`;
}

/** The shortest board that reads back as this setup, ID order included. */
export function printSetup(setup: BabaSetup): string {
  const { objects } = setup;
  const lastOutOfOrder = objects.findLastIndex((piece, index) => inColumnOrder(piece, objects[index + 1] ?? piece) > 0);
  return printBoard({ ...setup, objects: objects.map(withoutDefaultFacing) }, lastOutOfOrder + 1);
}

export function withoutFacing({ name, x, y, icon, path }: Piece): Piece {
  return { name, x, y, ...(icon && { icon }), ...(path && { path }) };
}

export function withoutRole(piece: Piece): Piece {
  if (!piece.icon && !piece.path) return piece;
  const { icon: _icon, path: _path, ...rest } = piece;
  return rest;
}

export function withoutDefaultFacing(piece: Piece): Piece {
  return piece.dir === "right" ? withoutFacing(piece) : piece;
}
