/** An adapter process under examination. Where a run gives up at the first fault, this looks for the cause. */

import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { printableLines } from "../../model/text.ts";
import { type Command, endChild, startChild } from "../adapters/children.ts";
import { LineSplitter } from "../files/lines.ts";
import { Breakdown, type Findings, type Remark } from "./findings.ts";
import { logged, OutputReader } from "./output.ts";

const STDERR_KEPT = 2000;
const STDERR_LINES_SHOWN = 8;
const VALUES_KEPT = 1000;
/** How long the rest of what a process has written may take to arrive. */
const SETTLE_MS = 200;
/** Long enough for a second reply to the same request to show itself before the next is sent. */
const PAUSE_MS = 3;
/** How long a reply that is held in a buffer may take to come out once stdin closes. */
const DRAIN_MS = 1500;
const REPLY_KEYS = ["protocol", "suites", "state", "error"];

export const NO_FLUSH: Remark = {
  problem: "it answers only once stdin closes",
  fix: "flush stdout after each reply (Python: flush=True; C: fflush; C++: std::endl), and read stdin line by line, not to its end",
};

export const USE_UTF8: string =
  "read stdin and write stdout as UTF-8 whatever the locale, and decode whole lines, not chunks";

export class Wire {
  /** How the process ended, such as "exited with code 1". */
  ending: string | undefined;
  exitCode: number | null = null;
  /** Whether anything at all has come on stdout. */
  hasWritten = false;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #findings: Findings;
  readonly #splitter = new LineSplitter();
  readonly #reader: OutputReader;
  readonly #values: unknown[] = [];
  #unreadable: Remark | undefined;
  #stderr = "";
  #isDrained = false;
  #isLeaving = false;
  #wake = (): void => {};

  constructor(command: Command, findings: Findings) {
    const child = startChild(command);
    this.#child = child;
    this.#findings = findings;
    this.#reader = new OutputReader({
      value: (value) => this.#values.length < VALUES_KEPT && this.#values.push(value),
      // A run reads nothing that comes after its last reply.
      mistake: (remark) => (this.#isLeaving ? findings.advise(remark) : findings.mistake(remark)),
      unreadable: (remark) => (this.#unreadable ??= remark),
    });
    child.on("error", (error) => this.#onEnd(`could not be started: ${error.message}`));
    child.on("exit", (code, signal) => {
      this.exitCode = code;
      this.#onEnd(signal ? `was ended by ${signal}` : `exited with code ${code}`);
    });
    child.on("close", () => {
      this.#isDrained = true;
      this.#wake();
    });
    // A closed pipe shows as an exit or as silence, either of which says more.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.#onOutput(chunk));
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.#stderr = (this.#stderr + chunk).slice(-STDERR_KEPT);
    });
  }

  get stderr(): string[] {
    const lines = this.#stderr.trim() === "" ? [] : printableLines(this.#stderr);
    return lines.slice(-STDERR_LINES_SHOWN).map((line) => `stderr: ${line}`);
  }

  /** A character of several bytes is sent in two parts, as a pipe may deliver it. */
  async send(line: string): Promise<void> {
    const bytes = Buffer.from(`${line}\n`);
    const cut = bytes.findIndex((byte) => byte > 0x7f) + 1;
    if (cut > 0) {
      this.#child.stdin.write(bytes.subarray(0, cut));
      await sleep(PAUSE_MS);
    }
    this.#child.stdin.write(bytes.subarray(cut));
  }

  /** The next reply, or nothing if the time runs out or the process ends first. */
  async reply(time: number): Promise<{ value: unknown } | undefined> {
    await this.#until(() => this.#values.length > 0 || !!this.#unreadable || !!this.ending, time);
    if (this.ending) await this.#until(() => this.#isDrained, SETTLE_MS);
    // A JSON log or an echo may come ahead of the reply.
    if (this.#values.length > 0) await this.#until(() => this.#values.some(isReply), SETTLE_MS);
    if (this.#values.length === 0 && this.#unreadable) throw new Breakdown(this.#unreadable);
    if (this.#values.length === 0) return undefined;
    await sleep(PAUSE_MS);
    const values = this.#values.splice(0);
    const [value] = values.splice(Math.max(0, values.findIndex(isReply)), 1);
    for (const extra of values)
      this.#findings.mistake(isReply(extra) ? repeated(extra) : logged(JSON.stringify(extra)));
    return { value };
  }

  /** Throws a Breakdown when no reply can be had. */
  async ask(line: string, time: number): Promise<unknown> {
    await this.send(line);
    const reply = await this.reply(time);
    if (reply) return reply.value;
    const remark = this.ending ? this.death(line) : await this.#silence(time);
    throw new Breakdown({ ...remark, evidence: [`request: ${line}`, ...(remark.evidence ?? [])] });
  }

  /** Sends the lines in one write, and gives the replies that come, which may be too few. */
  async askAtOnce(lines: readonly string[], time: number): Promise<unknown[]> {
    this.#child.stdin.write(`${lines.join("\n")}\n`);
    await this.#until(() => this.#values.filter(isReply).length >= lines.length || this.#isDrained, time);
    return this.#values.splice(0).filter(isReply);
  }

  closeInput(): void {
    this.#child.stdin.end();
  }

  /** Closes stdin, and tells whether the process then ends by itself. */
  async leave(time: number): Promise<boolean> {
    for (const extra of this.#values.filter(isReply)) this.#findings.mistake(repeated(extra));
    this.#isLeaving = true;
    this.closeInput();
    await this.#until(() => this.ending !== undefined, time);
    return this.ending !== undefined;
  }

  async end(): Promise<void> {
    endChild(this.#child);
    await this.#until(() => this.#isDrained, SETTLE_MS);
    // A grandchild that left the process group could hold these open, and the harness with them.
    for (const pipe of this.#child.stdio) pipe?.destroy();
  }

  /** Why nothing came, where what the process did write tells. */
  misdirection(): Remark | undefined {
    const partial = this.#splitter.partial.trim();
    if (partial.startsWith("{")) {
      return { problem: "a reply does not end with a newline", fix: "write one after each reply", evidence: [partial] };
    }
    if (this.#reader.unfinished !== "") {
      return {
        problem: "a reply is left open",
        fix: "write it with a JSON library",
        evidence: [this.#reader.unfinished],
      };
    }
    if (!/"suites"\s*:/.test(this.#stderr)) return undefined;
    return { problem: "it writes its replies on stderr", fix: "write them on stdout", evidence: this.stderr };
  }

  death(request: string): Remark {
    const evidence = this.stderr;
    if (/\P{ASCII}/u.test(request) && /unicode|codec|utf-?8|encod(?:e|ing)/i.test(this.#stderr)) {
      return { problem: `it ${this.ending} on non-ASCII text`, fix: USE_UTF8, evidence };
    }
    const fix =
      this.exitCode === 0
        ? "keep reading requests until stdin closes"
        : 'mend the crash; where the engine cannot go on, reply {"error":{"code":"…","message":"…"}}';
    return { problem: `it ${this.ending} before it replied`, fix, evidence };
  }

  async #silence(time: number): Promise<Remark> {
    const misdirection = this.misdirection();
    this.closeInput();
    if (await this.reply(DRAIN_MS)) return NO_FLUSH;
    const fix = "answer every request with one line; for a slow engine, raise --timeout";
    return misdirection ?? { problem: `it did not reply within ${time} ms`, fix, evidence: this.stderr };
  }

  #onOutput(chunk: string): void {
    this.hasWritten = true;
    if (this.#unreadable) return;
    try {
      for (const line of this.#splitter.push(chunk)) this.#reader.read(line);
    } catch (error) {
      this.#unreadable = { problem: `its output cannot be read: ${messageOf(error)}`, fix: "write one reply a line" };
    }
    this.#wake();
  }

  #onEnd(how: string): void {
    this.ending ??= how;
    this.#wake();
  }

  #until(isDone: () => boolean, time: number): Promise<void> {
    return new Promise((resolve) => {
      // Timers run before pipes are read, so what came while the harness was busy gets its turn first.
      const timer = setTimeout(() => setImmediate(resolve), time);
      this.#wake = (): void => {
        if (!isDone()) return;
        clearTimeout(timer);
        resolve();
      };
      this.#wake();
    });
  }
}

function isReply(value: unknown): boolean {
  return isMap(value) && !("op" in value) && REPLY_KEYS.some((key) => key in value);
}

function repeated(reply: unknown): Remark {
  return {
    problem: "it writes a reply that no request asked for",
    fix: "write exactly one line for each request, and none before the first",
    evidence: [JSON.stringify(reply)],
  };
}
