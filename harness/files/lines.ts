import { LIMITS, megabytes } from "../limits.ts";
import { decoderFor, NOT_TEXT, unreadableLine } from "./read.ts";

export class LineTooLong extends Error {
  constructor() {
    super(`a line is over ${megabytes(LIMITS.line)}, the limit`);
  }
}

/** Cuts a stream of text into lines. Unlike `readline`, it gives up on a line that never ends. */
export class LineSplitter {
  #partial = "";

  push(chunk: string): string[] {
    const lines = chunk.split("\n");
    lines[0] = this.#partial + lines[0];
    if (lines[0].length > LIMITS.line) throw new LineTooLong();
    this.#partial = lines.pop() ?? "";
    return lines;
  }

  /** What has come since the last line break. */
  get partial(): string {
    return this.#partial;
  }
}

/** Bytes that are no text, this many lines after the last whole line that was given out. */
export class NotText extends Error {
  readonly linesOn: number;

  constructor(linesOn: number) {
    super(NOT_TEXT.problem);
    this.linesOn = linesOn;
  }
}

export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const splitter = new LineSplitter();
  let decoder: ReturnType<typeof decoderFor> | undefined;
  const decode = (chunk: Uint8Array, stream: boolean): string => {
    decoder ??= decoderFor(chunk);
    try {
      return decoder.decode(chunk, { stream });
    } catch {
      throw new NotText(unreadableLine(chunk, decoder.encoding) - 1);
    }
  };
  for await (const chunk of chunks) yield* splitter.push(decode(chunk, true));
  yield splitter.partial + decode(new Uint8Array(), false);
}
