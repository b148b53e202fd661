import type { TokenClass } from "../board/dictionary.ts";
import type { Unit } from "../board/things.ts";

/** A word as it lies on the board: one text or word object, or a letter on each tile that it covers. */
export interface Token {
  readonly word: string;
  readonly wordClass: TokenClass;
  readonly units: readonly Unit[];
}
