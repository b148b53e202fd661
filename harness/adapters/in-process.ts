import { messageOf } from "../../model/errors.ts";
import { nestsTooDeep, TOO_DEEP } from "../files/nesting.ts";
import { AdapterFault, type Connection, type Engine, type Request } from "./protocol.ts";
import { referenceEngine } from "./reference.ts";
import { answer } from "./serve.ts";

/** The reference neither alters its input nor keeps hold of its replies, so nothing needs copying. */
export function connectToReference(): Connection {
  const engine = referenceEngine();
  const ask = async (requests: readonly Request[]): Promise<unknown[]> =>
    requests.map((request) => answer(engine, request));
  return { ask, stderr: () => "", close: async () => {} };
}

/** Everything passes through JSON, so that the verdict is the one that the same engine would get as a process. */
export function connectToEngine(engine: Engine): Connection {
  let stack = "";
  const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  const reply = async (request: Request): Promise<unknown> => {
    try {
      const given = throughJson(await answer(engine, throughJson(request)));
      if (!nestsTooDeep(given)) return given;
      return new AdapterFault("crashed", `its reply ${TOO_DEEP}`);
    } catch (error) {
      stack = error instanceof Error ? (error.stack ?? "") : "";
      return new AdapterFault("crashed", `the engine threw: ${messageOf(error)}`);
    }
  };
  const replyWithin = (request: Request, timeout: number): Promise<unknown> =>
    new Promise((resolve) => {
      const giveUp = (): void => resolve(new AdapterFault("timed-out", `no reply within ${timeout} ms`));
      const timer = Number.isFinite(timeout) ? setTimeout(giveUp, timeout) : undefined;
      void reply(request)
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
  const ask = async (requests: readonly Request[], timeout: number): Promise<unknown[]> => {
    const replies: unknown[] = [];
    for (const request of requests) {
      replies.push(await replyWithin(request, timeout));
      if (replies.at(-1) instanceof AdapterFault) break;
    }
    return replies;
  };
  return { ask, stderr: () => stack, close: async () => {} };
}
