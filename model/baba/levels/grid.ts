/** Reads the binary half of a level, as cases/baba/spec/level-files.md lays it out. */

import { Inflate } from "pako";
import { LIMITS } from "../../../reference/baba/limits.ts";
import { RunError } from "../../errors.ts";

export interface Layer {
  /** Border included. */
  width: number;
  height: number;
  /** Two bytes a cell, row by row: the tile's column and row in the tile grid. */
  tiles: Uint8Array;
  /** One byte a cell, though the editor may have saved more or fewer. A cell without one faces right. */
  facings?: Uint8Array;
}

const VERSION = 261;
const MOST_LAYERS = 3;
/** The border takes a cell at each end of a side. */
const BORDER = 2;
/** A layer of the largest size has this many cells. */
const MOST_FACINGS = (LIMITS.side + BORDER) ** 2;
const SAVE_AGAIN = "save the level again in the game's editor, and copy it as a binary file";

export function readLayers(bytes: Uint8Array, file: string): [Layer, ...Layer[]] {
  const cursor = new Cursor(bytes, file);
  cursor.expect("ACHTUNG!");
  const version = cursor.number(2, "the version");
  if (version !== VERSION) throw cursor.fault(`the format's version is ${version}, but only ${VERSION} is known`);
  cursor.expect("MAP ");
  cursor.take(6, "the MAP block");
  cursor.expect("LAYR");
  cursor.take(4, "the length of the layers");
  const count = cursor.number(2, "the number of layers");
  if (count < 1 || count > MOST_LAYERS) throw cursor.fault(`it has ${count} layers, not 1 to ${MOST_LAYERS}`);
  const first = readLayer(cursor);
  return [first, ...Array.from({ length: count - 1 }, () => readLayer(cursor, first))];
}

function readLayer(cursor: Cursor, first?: Layer): Layer {
  const [width, height] = [cursor.number(4, "a layer's width"), cursor.number(4, "a layer's height")];
  const size = `${width} by ${height} cells with its border`;
  if (Math.min(width, height) <= BORDER) throw cursor.fault(`a layer is ${size}, which leaves no tile to play on`);
  if (Math.max(width, height) > LIMITS.side + BORDER)
    throw cursor.fault(`a layer is ${size}, over the limit of ${LIMITS.side} tiles a side`, "use a smaller level");
  if (first && (width !== first.width || height !== first.height))
    throw cursor.fault(`a layer is ${size}, but the first is ${first.width} by ${first.height}`);
  cursor.take(32, "a layer's display settings");
  const blocks = cursor.number(1, "a layer's number of blocks");
  if (blocks !== 1 && blocks !== 2) throw cursor.fault(`a layer has ${blocks} blocks, not 1 or 2`);
  cursor.expect("MAIN");
  const needed = width * height * 2;
  const tiles = readBlock(cursor, "MAIN", needed, "its layer");
  if (tiles.length < needed)
    throw cursor.fault(`the MAIN block has ${tiles.length} bytes, but its layer needs ${needed}`);
  if (blocks === 1) return { width, height, tiles };
  cursor.expect("DATA");
  cursor.take(5, "the DATA block");
  return { width, height, tiles, facings: readBlock(cursor, "DATA", MOST_FACINGS, "the largest layer") };
}

/** Inflating stops at `size`, so a small file cannot fill the memory. */
function readBlock(cursor: Cursor, name: string, size: number, holder: string): Uint8Array {
  const packed = cursor.take(cursor.number(4, `the ${name} block`), `the ${name} block`);
  const cells = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate();
  inflater.onData = (chunk) => {
    if (filled + chunk.length > size)
      throw cursor.fault(`the ${name} block inflates to more than the ${size} bytes that ${holder} holds`);
    cells.set(chunk, filled);
    filled += chunk.length;
  };
  if (packed.length > 0) inflater.push(packed, true);
  if (inflater.err) throw cursor.fault(`the ${name} block is damaged: ${inflater.msg}`);
  return cells.subarray(0, filled);
}

class Cursor {
  readonly #bytes: Uint8Array;
  readonly #file: string;
  /** Where the last thing read begins and ends. */
  #start = 0;
  #end = 0;

  constructor(bytes: Uint8Array, file: string) {
    this.#bytes = bytes;
    this.#file = file;
  }

  take(length: number, what: string): Uint8Array {
    [this.#start, this.#end] = [this.#end, this.#end + length];
    if (this.#end > this.#bytes.length)
      throw this.fault(`the file is cut off: it ends after ${this.#bytes.length} bytes, within ${what}`);
    return this.#bytes.subarray(this.#start, this.#end);
  }

  number(length: number, what: string): number {
    return this.take(length, what).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  expect(mark: string): void {
    if (String.fromCharCode(...this.take(mark.length, `the mark "${mark}"`)) === mark) return;
    throw this.fault(`this is not a level file, or it is damaged: the mark "${mark}" is missing`);
  }

  fault(problem: string, fix: string = SAVE_AGAIN): RunError {
    return new RunError(`${this.#file}: at byte ${this.#start}: ${problem}`, fix);
  }
}
