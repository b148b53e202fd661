import type { TokenClass } from "../board/dictionary.ts";
import type { Direction } from "../board/direction.ts";
import type { Tile, Unit } from "../board/things.ts";

/** A word as it lies on the board: one text or word object, or a letter on each tile that it covers. */
export interface Token {
  readonly word: string;
  readonly wordClass: TokenClass;
  readonly units: readonly Unit[];
}

export interface SpelledWord extends Token {
  readonly direction: Direction;
  readonly first: Tile;
  readonly last: Tile;
}

export function isLetter(unit: Unit): boolean {
  return unit.wordClass === "letter";
}
