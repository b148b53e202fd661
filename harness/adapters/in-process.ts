import { messageOf } from "../../model/errors.ts";
import { AdapterFault, type Connection, type Engine, type Request } from "./protocol.ts";
import { referenceEngine } from "./reference.ts";
import { answer } from "./serve.ts";

/** The reference neither alters its input nor keeps hold of its replies, so nothing needs copying. */
export function connectToReference(): Connection {
  const engine = referenceEngine();
  return { ask: async (request) => answer(engine, request), stderr: () => "", close: async () => {} };
}

/** Everything passes through JSON, so that the verdict is the one that the same engine would get as a process. */
export function connectToEngine(engine: Engine): Connection {
  let stack = "";
  const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  const reply = async (request: Request): Promise<unknown> => {
    try {
      return throughJson(await answer(engine, throughJson(request)));
    } catch (error) {
      stack = error instanceof Error ? (error.stack ?? "") : "";
      throw new AdapterFault("crashed", `the engine threw: ${messageOf(error)}`);
    }
  };
  const ask = (request: Request, timeout: number): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new AdapterFault("timed-out", `no reply within ${timeout} ms`)), timeout);
      reply(request)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  return { ask, stderr: () => stack, close: async () => {} };
}
