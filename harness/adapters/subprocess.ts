import { setImmediate as nextTurn } from "node:timers/promises";
import { isMap } from "../../model/fields.ts";
import { clip } from "../../model/text.ts";
import { parseWithinNesting, TOO_DEEP } from "../files/nesting.ts";
import { Child } from "./child.ts";
import type { Command } from "./process-tree.ts";
import { AdapterFault, type Connection, type Farewell, lineOf, type Request } from "./protocol.ts";

/** How long an adapter has to end once its stdin is closed. A coverage tool writes its data in this time. */
const EXIT_GRACE_MS = 2000;

/** An adapter process in a run, which gives up at the first fault. It is never sent two cases at once. */
export class Subprocess implements Connection {
  readonly #child: Child;
  #replies: unknown[] = [];
  /** How many requests have no reply yet. */
  #owed = 0;
  #fault: AdapterFault | undefined;
  #isLeaving = false;

  constructor(command: Command) {
    this.#child = new Child(command, {
      line: (text) => this.#onLine(text),
      unreadable: (problem) => this.#fail(new AdapterFault("crashed", problem)),
    });
  }

  async ask(requests: readonly Request[], timeout: number): Promise<unknown[]> {
    const child = this.#child;
    // Each game has its own stderr. Its pipe is read apart from stdout, so what is on its way comes in first.
    if (requests[0]?.op === "start") {
      await nextTurn();
      if (!this.#fault && !child.ending) child.forgetStderr();
    }
    return this.#send(requests, timeout);
  }

  stderr(): string {
    return this.#child.stderr;
  }

  async leave(lastRequest: Request, timeout: number, linger: number): Promise<Farewell> {
    const child = this.#child;
    if (linger > 0) await child.until(() => !!this.#fault || !!child.ending, linger);
    await this.#send([lastRequest], timeout);
    await this.#letEnd();
    const { ending, exitCode } = child;
    await child.end();
    const badEnding = !ending || exitCode === 0 ? undefined : exitCode === null ? "signal" : "error";
    return { fault: this.#fault, badEnding };
  }

  async close(): Promise<void> {
    await this.#letEnd();
    await this.#child.end();
  }

  async #send(requests: readonly Request[], timeout: number): Promise<unknown[]> {
    const child = this.#child;
    this.#replies = [];
    if (this.#fault) return [this.#fault];
    this.#owed = requests.length;
    child.write(requests.map(lineOf).join(""));
    while (this.#owed > 0 && !this.#fault) {
      const owed = this.#owed;
      if (!(await child.until(() => this.#owed < owed || !!this.#fault || !!child.ending, timeout))) {
        const unfinished = child.partialLine === "" ? "" : "; it began a line, but did not end it";
        this.#fail(new AdapterFault("timed-out", `no reply within ${timeout} ms${unfinished}`));
      } else if (child.ending) {
        await child.lastWords();
        if (this.#owed > 0) this.#fail(new AdapterFault("crashed", `the adapter ${child.ending}`, "death"));
      }
    }
    // A line too many spoils the reply before it, which the fault then replaces.
    return this.#fault ? [...this.#replies.slice(0, requests.length - 1), this.#fault] : this.#replies;
  }

  async #letEnd(): Promise<void> {
    if (this.#fault || this.#isLeaving) return;
    this.#isLeaving = true;
    this.#child.closeInput();
    await this.#child.until(() => this.#child.isDrained, EXIT_GRACE_MS);
  }

  #onLine(line: string): void {
    if (this.#fault) return;
    const reply = parseReply(line);
    // An adapter may say goodbye, or refuse the empty read at the end of its input. Only a state is a reply held back.
    if (this.#isLeaving && !(isMap(reply) && reply.state)) return;
    if (reply instanceof AdapterFault) {
      this.#fail(reply);
    } else if (this.#owed === 0) {
      this.#fail(new AdapterFault("crashed", "by then it had written more than one line for a request", "surplus"));
    } else {
      this.#owed -= 1;
      this.#replies.push(reply);
    }
  }

  #fail(fault: AdapterFault): void {
    this.#fault ??= fault;
  }
}

function parseReply(line: string): unknown {
  const broken = (problem: string): AdapterFault => new AdapterFault("crashed", problem);
  try {
    const reply = parseWithinNesting(line);
    return reply === undefined ? broken(`its reply ${TOO_DEEP}`) : reply;
  } catch {
    return broken(`it wrote a line that is not JSON (logs belong on stderr): ${clip(line, 200)}`);
  }
}
