import { LIMITS, megabytes } from "../limits.ts";
import { decoderFor } from "./read.ts";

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

export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const splitter = new LineSplitter();
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    yield* splitter.push(decode(chunk, true));
  }
  yield splitter.partial + (decode?.(new Uint8Array()) ?? "");
}
