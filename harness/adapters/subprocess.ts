import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../model/errors.ts";
import { clip } from "../../model/text.ts";
import { LineSplitter } from "../files/lines.ts";
import { LIMITS, parseWithinNesting } from "../limits.ts";
import { type Command, endChild, startChild } from "./children.ts";
import { AdapterFault, type Connection, type Request } from "./protocol.ts";

const STDERR_KEPT = 2000;
/** How long an adapter has to end once its stdin is closed. A coverage tool writes its data in this time. */
const EXIT_GRACE_MS = 2000;
/** How long the last words of a dying adapter may take to arrive. */
const LAST_WORDS_MS = 200;

interface Awaited {
  replies: unknown[];
  count: number;
  resolve(replies: unknown[]): void;
  timer: NodeJS.Timeout;
}

/** An adapter process. It is never sent two cases at once, so a fault belongs to one case. */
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

  async ask(request: Request, timeout: number): Promise<unknown> {
    const [reply] = await this.askAll([request], timeout);
    if (reply instanceof AdapterFault) throw reply;
    return reply;
  }

  askAll(requests: readonly Request[], timeout: number): Promise<unknown[]> {
    if (this.#fault) return Promise.resolve([this.#fault]);
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#onSilence(timeout), timeout);
      this.#awaited = { replies: [], count: requests.length, resolve, timer };
      this.#child.stdin.write(requests.map((request) => `${JSON.stringify(request)}\n`).join(""));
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
    const awaited = this.#awaited;
    try {
      for (const line of this.#splitter.push(chunk).filter((text) => text.trim() !== "")) {
        const reply = parseReply(line.trim());
        if (!awaited || awaited.replies.length === awaited.count)
          throw new Error("it wrote more than one line for one request");
        awaited.replies.push(reply);
        awaited.timer.refresh();
      }
      if (awaited?.replies.length === awaited?.count) this.#settle();
    } catch (error) {
      this.#fail("crashed", messageOf(error));
    }
  }

  async #onExit(how: string): Promise<void> {
    await this.#closedWithin(LAST_WORDS_MS);
    this.#fail("crashed", `the adapter ${how} before it replied`);
  }

  #onSilence(timeout: number): void {
    const [awaited, heard] = [this.#awaited, this.#awaited?.replies.length];
    // Timers run before pipes are read, so a reply that came while the harness was busy gets its turn first.
    setImmediate(() => {
      if (awaited !== this.#awaited || heard !== awaited?.replies.length) return;
      const unfinished = this.#splitter.partial.trim() === "" ? "" : "; it began a line, but did not end it";
      this.#fail("timed-out", `no reply within ${timeout} ms${unfinished}`);
    });
  }

  /** A line too many spoils the reply before it, which the fault then replaces. */
  #fail(status: AdapterFault["status"], message: string): void {
    this.#fault ??= new AdapterFault(status, message);
    this.#awaited?.replies.splice(this.#awaited.count - 1);
    this.#awaited?.replies.push(this.#fault);
    this.#settle();
  }

  #settle(): void {
    clearTimeout(this.#awaited?.timer);
    this.#awaited?.resolve(this.#awaited.replies);
    this.#awaited = undefined;
  }
}

function parseReply(line: string): unknown {
  let reply: unknown;
  try {
    reply = parseWithinNesting(line);
  } catch {
    throw new Error(`it wrote a line that is not JSON (logs belong on stderr): ${clip(line, 200)}`);
  }
  if (reply === undefined) throw new Error(`its reply nests deeper than ${LIMITS.nesting} levels, the limit`);
  return reply;
}
