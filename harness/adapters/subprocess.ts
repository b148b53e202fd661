import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { clip } from "../../reports/words.ts";
import { messageOf } from "../errors.ts";
import { LineSplitter } from "../files/lines.ts";
import { LIMITS, nestsTooDeep } from "../limits.ts";
import { type Command, endChild, startChild } from "./children.ts";
import { AdapterFault, type Connection, type Request } from "./protocol.ts";

const STDERR_KEPT = 2000;
/** How long an adapter has to end once its stdin is closed. A coverage tool writes its data in this time. */
const EXIT_GRACE_MS = 2000;
/** How long the last words of a dying adapter may take to arrive. */
const LAST_WORDS_MS = 200;

interface Awaited {
  resolve(reply: unknown): void;
  reject(fault: AdapterFault): void;
  timer: NodeJS.Timeout;
}

/** An adapter process, asked one request at a time so that a fault belongs to one case. */
export class Subprocess implements Connection {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #splitter = new LineSplitter();
  readonly #closed: Promise<unknown>;
  #awaited: Awaited | undefined;
  #fault: AdapterFault | undefined;
  #stderr = "";

  constructor(command: Command) {
    const child = startChild(command);
    this.#child = child;
    this.#closed = new Promise((resolve) => child.once("close", resolve));
    child.on("error", (error) => this.#fail("crashed", `it could not be started: ${error.message}`));
    child.on(
      "exit",
      (code, signal) => void this.#onExit(signal ? `was ended by ${signal}` : `exited with code ${code}`),
    );
    // A closed pipe shows as an exit or as silence, either of which says more.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.#onOutput(chunk));
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.#stderr = (this.#stderr + chunk).slice(-STDERR_KEPT);
    });
  }

  ask(request: Request, timeout: number): Promise<unknown> {
    if (this.#fault) return Promise.reject(this.#fault);
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject, timer: setTimeout(() => this.#onSilence(timeout), timeout) };
      this.#child.stdin.write(`${JSON.stringify(request)}\n`);
    });
  }

  stderr(): string {
    return this.#stderr;
  }

  async close(): Promise<void> {
    if (!this.#fault) {
      this.#child.stdin.end();
      await this.#closedWithin(EXIT_GRACE_MS);
    }
    endChild(this.#child);
    await this.#closedWithin(LAST_WORDS_MS);
    // A grandchild that left the process group could hold these open, and the harness with them.
    for (const pipe of this.#child.stdio) pipe?.destroy();
  }

  async #closedWithin(time: number): Promise<void> {
    await Promise.race([this.#closed, sleep(time, undefined, { ref: false })]);
  }

  #onOutput(chunk: string): void {
    if (this.#fault) return;
    try {
      const replies = this.#splitter
        .push(chunk)
        .map((line) => line.trim())
        .filter(Boolean)
        .map(parseReply);
      if (replies.length > (this.#awaited ? 1 : 0)) throw new Error("it wrote more than one line for one request");
      if (replies.length === 1) this.#settle()?.resolve(replies[0]);
    } catch (error) {
      this.#fail("crashed", messageOf(error));
    }
  }

  async #onExit(how: string): Promise<void> {
    await this.#closedWithin(LAST_WORDS_MS);
    this.#fail("crashed", `the adapter ${how} before it replied`);
  }

  #onSilence(timeout: number): void {
    const awaited = this.#awaited;
    // Timers run before pipes are read, so a reply that came while the harness was busy gets its turn first.
    setImmediate(() => {
      const unfinished = this.#splitter.partial.trim() === "" ? "" : "; it began a line, but did not end it";
      if (awaited === this.#awaited) this.#fail("timed-out", `no reply within ${timeout} ms${unfinished}`);
    });
  }

  #fail(status: AdapterFault["status"], message: string): void {
    this.#fault ??= new AdapterFault(status, message);
    this.#settle()?.reject(this.#fault);
  }

  #settle(): Awaited | undefined {
    const awaited = this.#awaited;
    this.#awaited = undefined;
    clearTimeout(awaited?.timer);
    return awaited;
  }
}

function parseReply(line: string): unknown {
  let reply: unknown;
  try {
    reply = JSON.parse(line);
  } catch {
    throw new Error(`it wrote a line that is not JSON (logs belong on stderr): ${clip(line, 200)}`);
  }
  if (nestsTooDeep(reply)) throw new Error(`its reply nests deeper than ${LIMITS.nesting} levels, the limit`);
  return reply;
}
