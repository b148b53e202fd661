/** Reads the binary half of a level, as cases/baba/spec/level-files.md lays it out. */

import { inflateSync } from "node:zlib";
import { messageOf, RunError } from "../../../../model/errors.ts";
import { LIMITS } from "../../../../reference/baba/limits.ts";

export interface Layer {
  /** Border included. */
  width: number;
  height: number;
  /** Two bytes a cell, row by row: the tile's column and row in the tile grid. */
  tiles: Buffer;
  /** One byte a cell. Without it everything faces right. */
  facings?: Buffer;
}

const VERSION = 261;
const MOST_LAYERS = 3;
/** The border takes a cell at each end of a side. */
const BORDER = 2;
const SAVE_AGAIN = "save the level again in the game's editor, and copy it as a binary file";

export function readLayers(bytes: Buffer, file: string): [Layer, ...Layer[]] {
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
  const tiles = readBlock(cursor, "MAIN", width * height * 2);
  if (blocks === 1) return { width, height, tiles };
  cursor.expect("DATA");
  cursor.take(5, "the DATA block");
  return { width, height, tiles, facings: readBlock(cursor, "DATA", width * height) };
}

/** Inflating stops at the size that the layer calls for, so a small file cannot fill the memory. */
function readBlock(cursor: Cursor, name: string, size: number): Buffer {
  const packed = cursor.take(cursor.number(4, `the ${name} block`), `the ${name} block`);
  let cells: Buffer;
  try {
    cells = inflateSync(packed, { maxOutputLength: size });
  } catch (error) {
    throw cursor.fault(
      (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE"
        ? `the ${name} block inflates to more than the ${size} bytes that its layer holds`
        : `the ${name} block is damaged: ${messageOf(error)}`,
    );
  }
  if (cells.length < size)
    throw cursor.fault(`the ${name} block has ${cells.length} bytes, but its layer needs ${size}`);
  return cells;
}

class Cursor {
  readonly #bytes: Buffer;
  readonly #file: string;
  /** Where the last thing read begins and ends. */
  #start = 0;
  #end = 0;

  constructor(bytes: Buffer, file: string) {
    this.#bytes = bytes;
    this.#file = file;
  }

  take(length: number, what: string): Buffer {
    [this.#start, this.#end] = [this.#end, this.#end + length];
    if (this.#end > this.#bytes.length)
      throw this.fault(`the file is cut off: it ends after ${this.#bytes.length} bytes, within ${what}`);
    return this.#bytes.subarray(this.#start, this.#end);
  }

  number(length: number, what: string): number {
    return this.take(length, what).readUIntLE(0, length);
  }

  expect(mark: string): void {
    if (this.take(mark.length, `the mark "${mark}"`).toString("latin1") === mark) return;
    throw this.fault(`this is not a level file, or it is damaged: the mark "${mark}" is missing`);
  }

  fault(problem: string, fix: string = SAVE_AGAIN): RunError {
    return new RunError(`${this.#file}: at byte ${this.#start}: ${problem}`, fix);
  }
}
