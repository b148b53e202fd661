import { LIMITS } from "../../reference/baba/limits.ts";
import { groupBy, without } from "../collections.ts";
import { isMap } from "../fields.ts";
import { type Board, describeFacing, type Piece, printPiece, roleOf, withoutFacing, withoutRole } from "./notation.ts";

export function isPiece(value: unknown): value is Piece {
  return isMap(value) && typeof value.name === "string" && Number.isInteger(value.x) && Number.isInteger(value.y);
}

/** The well-formed objects of a list that an engine or a user gave. */
export function piecesIn(objects: unknown): Piece[] {
  return Array.isArray(objects) ? objects.filter(isPiece) : [];
}

/** Whether an object of a setup has `icon` or `path`. Only then are those fields compared, written and shown. */
export function writesRoles(setup: unknown): boolean {
  return isMap(setup) && piecesIn(setup.objects).some((piece) => "icon" in piece || "path" in piece);
}

/** Some objects on the board of a setup, which may be malformed on purpose. */
export function boardOf(setup: unknown, objects: unknown): Board {
  const side = (length: unknown): number =>
    Number.isInteger(length) ? Math.min(Math.max(Number(length), 0), LIMITS.side) : 0;
  const { width, height } = isMap(setup) ? setup : { width: 0, height: 0 };
  const pieces = piecesIn(objects);
  return { width: side(width), height: side(height), objects: writesRoles(setup) ? pieces : pieces.map(withoutRole) };
}

/** The board as an engine reports it at the start, when an icon with no written role is open. */
export function startOf(setup: unknown): Board {
  const objects = piecesIn(isMap(setup) && setup.objects);
  return boardOf(
    setup,
    objects.map((piece) => (piece.name === "level" && !roleOf(piece) ? { ...piece, icon: "open" } : piece)),
  );
}

export function isOnBoard({ width, height }: Board, { x, y }: Piece): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function tileOf({ x, y }: Pick<Piece, "x" | "y">): string {
  return `${x},${y}`;
}

const placeKey = (piece: Piece): string => `${piece.x},${piece.y},${piece.name}(${roleOf(piece)})`;
const facingKey = (piece: Piece): string => `${placeKey(piece)}:${describeFacing(piece.dir)}`;

export interface Mismatch {
  missing: Piece[];
  extra: Piece[];
}

/** What two multisets of objects do not share, by name, role and tile alone. */
export function misplaced(expected: readonly Piece[], actual: readonly Piece[]): Mismatch {
  return {
    missing: without(expected, actual, placeKey).map(withoutFacing),
    extra: without(actual, expected, placeKey).map(withoutFacing),
  };
}

/** The written facings that no object has, beside the objects of that name and tile that face another way. */
export function misturned(expected: readonly Piece[], actual: readonly Piece[]): Mismatch {
  const written = expected.filter(({ dir }) => dir !== undefined);
  const spare = groupBy(without(actual, written, facingKey), placeKey);
  const missing = without(written, actual, facingKey).filter((piece) => spare.has(placeKey(piece)));
  return { missing, extra: [...new Set(missing.map(placeKey))].flatMap((key) => spare.get(key) ?? []) };
}

/** The tiles, as `x,y`, on which the actual objects are not the expected ones. */
export function differingTiles(expected: readonly Piece[], actual: readonly Piece[]): Set<string> {
  const { missing, extra } = misplaced(expected, actual);
  return new Set([...missing, ...extra, ...misturned(expected, actual).missing].map(tileOf));
}

export function describePiece(piece: Piece): string {
  return `${printPiece(piece)} at ${tileOf(piece)}`;
}
