/** The adapter protocol, as docs/protocol.md describes it. */

import { isMap } from "../../model/fields.ts";
import { clip } from "../../model/text.ts";
import type { Result } from "../../reference/session.ts";

export const PROTOCOL = 1;

export type Request =
  { op: "hello"; protocol: number } | { op: "start"; suite: string; setup: unknown } | { op: "step"; action: unknown };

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
  /** Rejects with an AdapterFault when no reply can be had. */
  ask(request: Request, timeout: number): Promise<unknown>;
  /** Sends several requests without waiting for each reply. A fault, if there is one, ends the list of replies. */
  askAll?(requests: readonly Request[], timeout: number): Promise<unknown[]>;
  /** The end of what the engine has logged. */
  stderr(): string;
  /** Lets the engine end by itself if it will, and ends it if not. */
  close(): Promise<void>;
}

/** The adapter died, hung or broke the protocol. */
export class AdapterFault extends Error {
  readonly status: "crashed" | "timed-out";
  stderr = "";

  constructor(status: "crashed" | "timed-out", message: string) {
    super(message);
    this.status = status;
  }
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
