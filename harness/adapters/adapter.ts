import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { RunError } from "../../model/errors.ts";
import { printableLines } from "../../model/text.ts";
import type { Result } from "../../reference/session.ts";
import { PACKAGE_ROOT } from "../package.ts";
import type { Command } from "./children.ts";
import { type Hello, readHello } from "./hello.ts";
import { connectToEngine, connectToReference } from "./in-process.ts";
import { AdapterFault, type Connection, type Engine, PROTOCOL, type Request, readResult } from "./protocol.ts";
import { Subprocess } from "./subprocess.ts";

/** Which engine to test. With none of the three keys, it is the reference. */
export interface AdapterOptions {
  /** A line for the shell, or a program with its arguments. */
  adapter?: Command;
  /** A JavaScript file whose default export is an Engine. It runs in a process of its own. */
  module?: string;
  /** An engine in this process, which no time-out can stop if it loops. */
  engine?: Engine;
  /** Milliseconds for one reply. */
  timeout?: number;
  /** Milliseconds for the reply to `hello`. */
  startupTimeout?: number;
}

export const DEFAULT_TIMEOUT = 5_000;
export const DEFAULT_STARTUP_TIMEOUT = 20_000;
/** The longest wait that a timer can hold. */
export const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** An engine under test. After a fault it starts afresh, so that one bad case costs only itself. */
export class Adapter {
  readonly hello: Hello;
  readonly #options: AdapterOptions;
  #connection: Connection | undefined;

  private constructor(options: AdapterOptions, connection: Connection, hello: Hello) {
    this.#options = options;
    this.#connection = connection;
    this.hello = hello;
  }

  static async open(options: AdapterOptions): Promise<Adapter> {
    checkEngineNamed(options);
    const { connection, hello } = await greet(options);
    return new Adapter(options, connection, hello);
  }

  /** Like `step`, it rejects with an AdapterFault when the adapter dies, hangs or breaks the protocol. */
  start(suite: string, setup: unknown): Promise<Result> {
    return this.#ask({ op: "start", suite, setup });
  }

  step(action: unknown): Promise<Result> {
    return this.#ask({ op: "step", action });
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await connection?.close();
  }

  /** The replies to some requests of one game. A fault, if there is one, ends the list. */
  async exchange(requests: readonly Request[]): Promise<(Result | AdapterFault)[]> {
    this.#connection ??= (await greet(this.#options)).connection;
    const connection = this.#connection;
    const timeout = Math.min(this.#options.timeout ?? DEFAULT_TIMEOUT, LONGEST_TIMEOUT);
    const early = await connection.askAll?.(requests, timeout);
    const results: (Result | AdapterFault)[] = [];
    try {
      for (const [index, request] of requests.entries()) {
        const reply = early ? early[index] : await connection.ask(request, timeout);
        if (reply instanceof AdapterFault) throw reply;
        results.push(readResult(reply));
      }
    } catch (error) {
      await this.close();
      if (!(error instanceof AdapterFault)) throw error;
      error.stderr = connection.stderr();
      results.push(error);
    }
    return results;
  }

  async #ask(request: Request): Promise<Result> {
    const [result = {}] = await this.exchange([request]);
    if (result instanceof AdapterFault) throw result;
    return result;
  }
}

/** The process that the options name, if they name one. */
export function commandOf({ adapter, module }: AdapterOptions): Command | undefined {
  if (adapter !== undefined || module === undefined) return adapter;
  if (!existsSync(module)) throw new RunError(`${module}: there is no such module`, "give the path of its file");
  return [process.execPath, join(PACKAGE_ROOT, "dist/harness/adapters/module-host.js"), resolve(module)];
}

/** An unset variable or a wrong import gives undefined, and testing the reference instead would pass for a green run. */
function checkEngineNamed(options: AdapterOptions): void {
  const keys = (["adapter", "module", "engine"] as const).filter((key) => key in options);
  const given = keys.filter((key) => [options[key]].flat()[0]);
  if (given.length > 1) throw new RunError("more than one engine is named", `give one of ${given.join(" and ")}`);
  if (keys.length > 0 && given.length === 0)
    throw new RunError(`the option "${keys[0]}" is empty`, "check its value, or leave it out to test the reference");
}

function connect(options: AdapterOptions): Connection {
  const command = commandOf(options);
  if (command !== undefined) return new Subprocess(command);
  return options.engine ? connectToEngine(options.engine) : connectToReference();
}

async function greet(options: AdapterOptions): Promise<{ connection: Connection; hello: Hello }> {
  const connection = connect(options);
  const wanted = options.startupTimeout ?? Math.max(DEFAULT_STARTUP_TIMEOUT, options.timeout ?? 0);
  const patience = Math.min(wanted, LONGEST_TIMEOUT);
  try {
    return { connection, hello: readHello(await connection.ask({ op: "hello", protocol: PROTOCOL }, patience)) };
  } catch (error) {
    await connection.close();
    if (!(error instanceof AdapterFault)) throw error;
    const stderr = connection.stderr().trim();
    const advice =
      error.status === "timed-out"
        ? "end each reply with a newline and flush stdout; for a slow start, raise --startup-timeout"
        : "check that the command runs, and that it reads a JSON request a line and writes a JSON reply a line";
    throw new RunError(
      `the adapter did not answer hello: ${error.message}`,
      `${advice}. \`ruleproof check-adapter\` tests the protocol`,
      stderr ? printableLines(stderr) : [],
    );
  }
}
