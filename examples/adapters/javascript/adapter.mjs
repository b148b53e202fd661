// Speaks ruleproof's protocol for engine.mjs: a JSON request a line on stdin, a JSON reply a line on stdout.

import { createInterface } from "node:readline";

// stdout is for replies alone, so whatever the engine prints goes to stderr.
const writeReply = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

const { default: engine } = await import("./engine.mjs");

function badRequest(message) {
  return { error: { code: "bad-request", message } };
}

function answer(line) {
  let request;
  try {
    request = JSON.parse(line);
  } catch (error) {
    return badRequest(`the line is not JSON: ${error.message}`);
  }
  switch (request?.op) {
    case "hello":
      return { protocol: 1, name: engine.name, version: engine.version, suites: engine.suites };
    case "start":
      return engine.start(request.suite, request.setup);
    case "step":
      return engine.step(request.action);
    default:
      return badRequest('"op" is "hello", "start" or "step"');
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim() !== "") writeReply(`${JSON.stringify(await answer(line))}\n`);
}
