import { LIMITS, megabytes } from "../limits.ts";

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

export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const splitter = new LineSplitter();
  for await (const chunk of chunks) yield* splitter.push(chunk);
  yield splitter.partial;
}
