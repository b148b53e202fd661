/** An adapter process under examination. Where a run gives up at the first fault, this looks for the cause. */

import { setTimeout as sleep } from "node:timers/promises";
import { isMap } from "../../model/fields.ts";
import { printableLines } from "../../model/text.ts";
import { Child, LAST_WORDS_MS } from "../adapters/child.ts";
import type { Command } from "../adapters/process-tree.ts";
import { Breakdown, type Findings, type Remark } from "./findings.ts";
import { logged, OutputReader } from "./output.ts";

const STDERR_LINES_SHOWN = 8;
const VALUES_KEPT = 1000;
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
  readonly child: Child;
  readonly #findings: Findings;
  readonly #reader: OutputReader;
  readonly #values: unknown[] = [];
  #unreadable: Remark | undefined;
  #isLeaving = false;

  constructor(command: Command, findings: Findings) {
    this.#findings = findings;
    this.#reader = new OutputReader({
      value: (value) => this.#values.length < VALUES_KEPT && this.#values.push(value),
      // A run does not mind a log that comes once stdin has closed.
      mistake: (remark) => (this.#isLeaving ? findings.advise(remark) : findings.mistake(remark)),
      unreadable: (remark) => (this.#unreadable ??= remark),
    });
    this.child = new Child(command, {
      line: (text) => this.#unreadable || this.#reader.read(text),
      unreadable: (problem) => {
        this.#unreadable ??= { problem: `its output cannot be read: ${problem}`, fix: "write one reply a line" };
      },
    });
  }

  get stderr(): string[] {
    const lines = this.child.stderr.trim() === "" ? [] : printableLines(this.child.stderr);
    return lines.slice(-STDERR_LINES_SHOWN).map((line) => `stderr: ${line}`);
  }

  /** A character of several bytes is sent in two parts, as a pipe may deliver it. */
  async send(line: string): Promise<void> {
    const bytes = Buffer.from(`${line}\n`);
    const cut = bytes.findIndex((byte) => byte > 0x7f) + 1;
    if (cut > 0) {
      this.child.write(bytes.subarray(0, cut));
      await sleep(PAUSE_MS);
    }
    this.child.write(bytes.subarray(cut));
  }

  /** The next reply, or nothing if the time runs out or the process ends first. */
  async reply(time: number): Promise<{ value: unknown } | undefined> {
    await this.child.until(() => this.#values.length > 0 || !!this.#unreadable || !!this.child.ending, time);
    if (this.child.ending) await this.child.lastWords();
    // A JSON log or an echo may come ahead of the reply.
    if (this.#values.length > 0) await this.child.until(() => this.#values.some(isReply), LAST_WORDS_MS);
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
    const remark = this.child.ending ? this.death(line) : await this.#silence(time);
    throw new Breakdown({ ...remark, evidence: [`request: ${line}`, ...(remark.evidence ?? [])] });
  }

  /** Sends the lines in one write, and gives the replies that come, which may be too few. */
  async askAtOnce(lines: readonly string[], time: number): Promise<unknown[]> {
    this.child.write(lines.join(""));
    await this.child.until(() => this.#values.filter(isReply).length >= lines.length || this.child.isDrained, time);
    return this.#values.splice(0).filter(isReply);
  }

  /** Closes stdin, and tells whether the process then ends by itself. */
  async leave(time: number): Promise<boolean> {
    for (const extra of this.#values.splice(0).filter(isReply)) this.#findings.mistake(repeated(extra));
    this.#isLeaving = true;
    this.child.closeInput();
    const hasEnded = await this.child.until(() => this.child.ending !== undefined, time);
    await this.child.lastWords();
    for (const extra of this.#values) if (isMap(extra) && extra.state) this.#findings.mistake(repeated(extra));
    return hasEnded;
  }

  /** Why nothing came, where what the process did write tells. */
  misdirection(): Remark | undefined {
    const partial = this.child.partialLine;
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
    if (!/"suites"\s*:/.test(this.child.stderr)) return undefined;
    return { problem: "it writes its replies on stderr", fix: "write them on stdout", evidence: this.stderr };
  }

  death(request: string): Remark {
    const evidence = this.stderr;
    if (/\P{ASCII}/u.test(request) && /unicode|codec|utf-?8|encod(?:e|ing)/i.test(this.child.stderr)) {
      return { problem: `it ${this.child.ending} on non-ASCII text`, fix: USE_UTF8, evidence };
    }
    const fix =
      this.child.exitCode === 0
        ? "keep reading requests until stdin closes"
        : 'mend the crash; where the engine cannot go on, reply {"error":{"code":"…","message":"…"}}';
    return { problem: `it ${this.child.ending} before it replied`, fix, evidence };
  }

  async #silence(time: number): Promise<Remark> {
    const misdirection = this.misdirection();
    this.child.closeInput();
    if (await this.reply(DRAIN_MS)) return NO_FLUSH;
    const fix = "answer every request with one line; for a slow engine, raise --timeout";
    return misdirection ?? { problem: `it did not reply within ${time} ms`, fix, evidence: this.stderr };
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
