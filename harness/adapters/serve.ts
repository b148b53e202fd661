import type { Readable, Writable } from "node:stream";
import { messageOf, RunError } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { LineSplitter, LineTooLong } from "../files/lines.ts";
import { parseWithinNesting, TOO_DEEP } from "../files/nesting.ts";
import { type Engine, lineOf, PROTOCOL } from "./protocol.ts";

function badRequest(message: string): unknown {
  return { error: { code: "bad-request", message } };
}

/** An engine's reply to one request. It may be a promise. */
export function answer(engine: Engine, request: unknown): unknown {
  if (!isMap(request)) return badRequest("a request is a JSON object");
  switch (request.op) {
    case "hello":
      return { protocol: PROTOCOL, name: engine.name, version: engine.version, suites: engine.suites };
    case "start":
      return typeof request.suite === "string"
        ? engine.start(request.suite, request.setup)
        : badRequest('"suite" is missing');
    case "step":
      return engine.step(request.action);
    default:
      return badRequest('"op" is "hello", "start" or "step"');
  }
}

/** Speaks the protocol for an engine until the input ends. */
export async function serve(
  engine: Engine,
  input: Readable = process.stdin,
  output: Pick<Writable, "write"> = process.stdout,
): Promise<void> {
  const reply = async (line: string): Promise<void> => {
    if (line.trim() !== "") output.write(lineOf(await answerLine(engine, line)));
  };
  const splitter = new LineSplitter();
  try {
    for await (const chunk of input.setEncoding("utf8")) for (const line of splitter.push(chunk)) await reply(line);
  } catch (error) {
    throw error instanceof LineTooLong ? new RunError(`cannot read the request: ${error.message}`) : error;
  }
  await reply(splitter.partial);
}

function answerLine(engine: Engine, line: string): unknown {
  let request: unknown;
  try {
    request = parseWithinNesting(line.trim());
  } catch (error) {
    return badRequest(`the line is not JSON: ${messageOf(error)}`);
  }
  return request === undefined ? badRequest(`the request ${TOO_DEEP}`) : answer(engine, request);
}
