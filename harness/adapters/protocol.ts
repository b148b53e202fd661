/** The adapter protocol, as docs/protocol.md describes it. */

import type { Scenario } from "../../model/case.ts";
import { isMap } from "../../model/fields.ts";
import { clip } from "../../model/text.ts";
import type { Result } from "../../reference/session.ts";

export const PROTOCOL = 1;

export type Request =
  { op: "hello"; protocol: number } | { op: "start"; suite: string; setup: unknown } | { op: "step"; action: unknown };

export const HELLO: Request = { op: "hello", protocol: PROTOCOL };

export function requestsFor(suite: string, { setup, actions }: Scenario): Request[] {
  return [{ op: "start", suite, setup }, ...actions.map((action): Request => ({ op: "step", action }))];
}

/** An engine in JavaScript: the default export of a `--module` file, and what `ruleproof/vitest` takes. */
export interface Engine {
  name: string;
  version: string;
  /** The suites that it plays, each with what it supports: `{}` for everything. */
  suites: Record<string, Record<string, readonly (string | number)[]>>;
  /** Drops any game before it. */
  start(suite: string, setup: unknown): Result | Promise<Result>;
  step(action: unknown): Result | Promise<Result>;
}

/** One line of talk with an engine. After a fault it is of no further use. */
export interface Connection {
  /** The replies to some requests of one game, each within `timeout`. An AdapterFault, if there is one, ends the list. */
  ask(requests: readonly Request[], timeout: number): Promise<unknown[]>;
  /** The end of what the engine has logged since the game began. */
  stderr(): string;
  /**
   * Closes a process, and tells what went wrong after its last reply. It is watched for `linger` ms, and must then
   * answer `lastRequest`, which shows that it has lived on whatever it does at the end of its input.
   */
  leave?(lastRequest: Request, timeout: number, linger: number): Promise<Farewell>;
  /** Lets the engine end by itself if it will, and ends it if not. */
  close(): Promise<void>;
}

export interface Farewell {
  fault?: AdapterFault;
  /** It ended by a signal or with an error code once its input had ended, which may be only its way of leaving. */
  badEnding?: "signal" | "error";
}

/** The adapter died, hung or broke the protocol. */
export class AdapterFault extends Error {
  readonly status: "crashed" | "timed-out";
  /** `surplus` is a reply too many, which any request so far may have brought about. */
  readonly sign: "death" | "surplus" | undefined;
  stderr = "";

  constructor(status: "crashed" | "timed-out", message: string, sign?: "death" | "surplus") {
    super(message);
    this.status = status;
    this.sign = sign;
  }
}

/** What came of one request. */
export type Reply = Result | AdapterFault;

/** A request or a reply on the wire. JSON allows U+2028 and U+2029 bare, but some readers of lines split there. */
export function lineOf(message: unknown): string {
  const json = JSON.stringify(message ?? null);
  return `${json.replace(/[\u0085\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}

/** A null `state` or `error` is taken as absent, which is how many serialisers write an empty optional. */
export function readResult(reply: unknown): Result {
  const broken = (problem: string): AdapterFault =>
    new AdapterFault("crashed", `the reply ${problem}: ${clip(String(JSON.stringify(reply)), 200)}`);
  if (!isMap(reply) || (reply.state ?? reply.error ?? null) === null) throw broken('has neither "state" nor "error"');
  const [state, error] = [reply.state ?? undefined, reply.error ?? undefined];
  if (state !== undefined && !isMap(state)) throw broken('has a "state" that is not an object');
  if (error === undefined) return { state };
  if (!isMap(error) || typeof error.code !== "string" || error.code === "")
    throw broken('has an "error" without a "code"');
  const message = typeof error.message === "string" ? clip(error.message, 1000) : "";
  return { error: { code: clip(error.code, 200), message }, ...(state && { state }) };
}
