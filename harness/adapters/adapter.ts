import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { RunError } from "../../model/errors.ts";
import { printableLines } from "../../model/text.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { type Hello, readHello } from "./hello.ts";
import { connectToEngine, connectToReference } from "./in-process.ts";
import { pathHider } from "./private-paths.ts";
import type { Command } from "./process-tree.ts";
import {
  AdapterFault,
  type Connection,
  type Engine,
  type Farewell,
  HELLO,
  type Reply,
  type Request,
  readResult,
} from "./protocol.ts";
import { Subprocess } from "./subprocess.ts";
import { type Timeouts, timeoutsOf } from "./timeouts.ts";

/** Which engine to test. With none of the three keys, it is the reference. */
export interface AdapterOptions extends Partial<Timeouts> {
  /** A line for the shell, or a program with its arguments. */
  adapter?: Command;
  /** A JavaScript file whose default export is an Engine. It runs in a process of its own. */
  module?: string;
  /** An engine in this process, which no time-out can stop if it loops. */
  engine?: Engine;
}

export const ENGINE_KEYS = ["adapter", "module", "engine"] as const;

/** An engine under test. After a fault it starts afresh, so that one bad case costs only itself. */
export class Adapter {
  readonly hello: Hello;
  /** Milliseconds from the launch of its first process to the reply to `hello`. */
  readonly startTime: number;
  /** Whether it is a process, which a new one can replace. */
  readonly isProcess: boolean;
  readonly #options: AdapterOptions;
  readonly #hidePaths: (text: string) => string;
  #connection: Connection | undefined;
  #lastStart: Request | undefined;

  private constructor(options: AdapterOptions, connection: Connection, hello: Hello, startTime: number) {
    this.#options = options;
    this.#connection = connection;
    this.#hidePaths = pathHider(commandOf(options));
    this.hello = hello;
    this.startTime = startTime;
    this.isProcess = connection instanceof Subprocess;
  }

  static async open(options: AdapterOptions): Promise<Adapter> {
    checkEngineNamed(options);
    const launched = performance.now();
    const { connection, hello } = await greet(options);
    return new Adapter(options, connection, hello, performance.now() - launched);
  }

  /** False once it has been closed or has broken, until the next request starts it again. */
  get isRunning(): boolean {
    return this.#connection !== undefined;
  }

  /**
   * The replies to some requests of one game. A fault, if there is one, ends the list.
   * It rejects with a RunError when the adapter has to be started again, and cannot be.
   */
  async exchange(requests: readonly Request[], timeout: number = timeoutsOf(this.#options).timeout): Promise<Reply[]> {
    this.#connection ??= (await greet(this.#options)).connection;
    const connection = this.#connection;
    if (requests[0]?.op === "start") this.#lastStart = requests[0];
    const results: Reply[] = [];
    try {
      for (const reply of await connection.ask(requests, timeout)) {
        if (reply instanceof AdapterFault) throw reply;
        const result = readResult(reply);
        if (result.error) result.error.message = this.#hidePaths(result.error.message);
        results.push(result);
      }
    } catch (error) {
      await this.close();
      if (!(error instanceof AdapterFault)) throw error;
      results.push(this.#described(error, connection, "before it replied"));
    }
    return results;
  }

  /** Closes it, and tells what went wrong after its last reply. It is first watched for `linger` milliseconds. */
  async leave(linger = 0): Promise<Farewell> {
    const [connection, lastStart] = [this.#connection, this.#lastStart];
    const farewell = lastStart && (await connection?.leave?.(lastStart, timeoutsOf(this.#options).timeout, linger));
    await this.close();
    if (!connection || !farewell?.fault) return farewell ?? {};
    return { fault: this.#described(farewell.fault, connection, "after its last reply") };
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    [this.#connection, this.#lastStart] = [undefined, undefined];
    await connection?.close();
  }

  #described({ status, message, sign }: AdapterFault, connection: Connection, when: string): AdapterFault {
    const fault = new AdapterFault(status, this.#hidePaths(sign === "death" ? `${message} ${when}` : message), sign);
    fault.stderr = this.#hidePaths(connection.stderr());
    return fault;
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
  const keys = ENGINE_KEYS.filter((key) => key in options);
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
  try {
    const [reply] = await connection.ask([HELLO], timeoutsOf(options).startupTimeout);
    if (reply instanceof AdapterFault) throw reply;
    return { connection, hello: readHello(reply) };
  } catch (error) {
    await connection.close();
    if (!(error instanceof AdapterFault)) throw error;
    const advice =
      error.status === "timed-out"
        ? "end each reply with a newline and flush stdout; for a slow start, raise --startup-timeout"
        : "check that the command runs, and that it reads a JSON request a line and writes a JSON reply a line";
    const stderr = connection.stderr().trim();
    throw new RunError(
      `the adapter did not answer hello: ${pathHider(commandOf(options))(error.message)}`,
      `${advice}. \`ruleproof check-adapter\` tests the protocol`,
      stderr ? printableLines(stderr) : [],
    );
  }
}
