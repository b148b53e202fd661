/** Picks the replies out of whatever an adapter writes on stdout, and names the rest. */

import { parseWithinNesting, TOO_DEEP } from "../files/nesting.ts";
import { LIMITS, megabytes } from "../limits.ts";
import type { Remark } from "./findings.ts";

export interface Sink {
  value(value: unknown): void;
  mistake(remark: Remark): void;
  /** Something that was meant as a reply cannot be read. */
  unreadable(remark: Remark): void;
}

const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
/** How a reply begins, on its line or after a log that lacks its newline. */
const OPENING = /\{\s*(?:"|$)/;

export function logged(line: string): Remark {
  return {
    problem: "it writes logs on stdout",
    fix: "write nothing but replies on stdout; logs belong on stderr",
    evidence: [line],
  };
}

export class OutputReader {
  readonly #sink: Sink;
  /** The lines of a JSON object that is still open. */
  #open = "";
  #depth = 0;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  get unfinished(): string {
    return this.#open;
  }

  read(line: string): void {
    if (this.#open !== "") this.#continueObject(line);
    else if (/^(?:null$|[[{"])/.test(line) && this.#deliver(line)) return;
    else if (line.search(OPENING) === 0) this.#continueObject(line);
    else if (/^\{\W*(?:protocol|name|state|error)\b/.test(line)) this.#notJson(line);
    else this.#readLog(line);
  }

  #readLog(line: string): void {
    this.#sink.mistake(logged(line));
    const reply = line.search(/\{\s*"(?:protocol|name|state|error)"/);
    if (reply > 0) this.#deliver(line.slice(reply));
  }

  #continueObject(line: string): void {
    const isFirst = this.#open === "";
    const bare = line.replace(JSON_STRING, "");
    this.#depth += bare.split("{").length - bare.split("}").length;
    this.#open += line;
    if (this.#depth > 0 && this.#open.length <= LIMITS.line) return;
    const text = this.#open;
    [this.#open, this.#depth] = ["", 0];
    if (text.length > LIMITS.line) {
      this.#sink.unreadable({ problem: `a reply is over ${megabytes(LIMITS.line)}, the limit`, fix: "end the reply" });
    } else if (isFirst || !this.#deliver(text)) {
      this.#notJson(text);
    } else {
      this.#sink.mistake({
        problem: "its replies are pretty-printed over several lines",
        fix: "write each reply on one line: turn off the JSON library's indenting",
      });
    }
  }

  #notJson(text: string): void {
    this.#sink.unreadable({
      problem: "a reply is not JSON",
      fix: "write it with a JSON library: double quotes, true, false and null, and no NaN or trailing comma",
      evidence: [text],
    });
  }

  /** False if the text is not JSON. */
  #deliver(text: string): boolean {
    let value: unknown;
    try {
      value = parseWithinNesting(text);
    } catch {
      return false;
    }
    if (value !== undefined) this.#sink.value(value);
    else this.#sink.unreadable({ problem: `a reply ${TOO_DEEP}`, fix: "flatten it" });
    return true;
  }
}
