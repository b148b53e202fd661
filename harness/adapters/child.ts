import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { messageOf } from "../../model/errors.ts";
import { LineSplitter } from "../files/lines.ts";
import { type Command, endTree, startTree } from "./process-tree.ts";

const STDERR_KEPT = 2000;
/** How long the rest of what a process has written may take to arrive. */
export const LAST_WORDS_MS = 200;

export interface OutputListener {
  line(text: string): void;
  /** No more lines follow. */
  unreadable(problem: string): void;
}

/** An adapter's process: its pipes, and how it ended. What its lines mean is for the listener to say. */
export class Child {
  /** Such as "exited with code 1". */
  ending: string | undefined;
  exitCode: number | null = null;
  /** Whether anything at all has come on stdout. */
  hasWritten = false;
  /** Whether it has ended, and all that it wrote has been read. */
  isDrained = false;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #splitter = new LineSplitter();
  readonly #listener: OutputListener;
  #isReadable = true;
  #stderr = "";
  #wake = (): void => {};

  constructor(command: Command, listener: OutputListener) {
    const process = startTree(command);
    this.#process = process;
    this.#listener = listener;
    process.on("error", (error) => this.#onEnd(`could not be started: ${error.message}`));
    process.on("exit", (code, signal) => {
      this.exitCode = code;
      this.#onEnd(signal ? `was ended by ${signal}` : `exited with code ${code}`);
    });
    process.on("close", () => {
      this.isDrained = true;
      this.#wake();
    });
    // A closed pipe shows as an exit or as silence, either of which says more.
    process.stdin.on("error", () => {});
    process.stdout.setEncoding("utf8").on("data", (chunk: string) => this.#onOutput(chunk));
    process.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.#stderr = (this.#stderr + chunk).slice(-STDERR_KEPT - 1);
    });
  }

  /** The last lines, less the one that the cut went through. */
  get stderr(): string {
    return this.#stderr.length > STDERR_KEPT ? this.#stderr.replace(/^.*\n(?=.)/, "") : this.#stderr;
  }

  /** What has come on stdout since the last line break. */
  get partialLine(): string {
    return this.#splitter.partial.trim();
  }

  forgetStderr(): void {
    this.#stderr = "";
  }

  write(data: string | Uint8Array): void {
    this.#process.stdin.write(data);
  }

  closeInput(): void {
    this.#process.stdin.end();
  }

  /** Waits until the process has made `isDone` true, or the time is up, and tells which. One wait at a time. */
  until(isDone: () => boolean, time: number): Promise<boolean> {
    if (isDone()) return Promise.resolve(true);
    return new Promise((resolve) => {
      // Timers run before pipes are read, so what came while the harness was busy gets its turn first.
      const timer = Number.isFinite(time) ? setTimeout(() => setImmediate(() => resolve(isDone())), time) : undefined;
      this.#wake = (): void => {
        if (!isDone()) return;
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  async lastWords(): Promise<void> {
    await this.until(() => this.isDrained, LAST_WORDS_MS);
  }

  /** Ends it, and every process that it started. */
  async end(): Promise<void> {
    endTree(this.#process);
    await this.lastWords();
    // A grandchild that left the tree could hold these open, and the harness with them.
    for (const pipe of this.#process.stdio) pipe?.destroy();
  }

  #onOutput(chunk: string): void {
    this.hasWritten = true;
    if (!this.#isReadable) return;
    try {
      for (const line of this.#splitter.push(chunk)) {
        const text = line.trim();
        if (text !== "") this.#listener.line(text);
      }
    } catch (error) {
      this.#isReadable = false;
      this.#listener.unreadable(messageOf(error));
    }
    this.#wake();
  }

  #onEnd(how: string): void {
    this.ending ??= how;
    this.#wake();
  }
}
