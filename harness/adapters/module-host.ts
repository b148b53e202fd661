/** The process behind `--module`. An engine that loops or exits then takes only this process with it. */

import { pathToFileURL } from "node:url";
import type { Engine } from "./protocol.ts";
import { serve } from "./serve.ts";

const protocolOutput = { write: process.stdout.write.bind(process.stdout) };
// Whatever the engine prints is a log, and must not pass for a reply.
process.stdout.write = process.stderr.write.bind(process.stderr);

const loaded = await import(pathToFileURL(process.argv[2] ?? "").href);
const engine: Engine = loaded.default ?? loaded;
if (typeof engine.start !== "function" || typeof engine.step !== "function") {
  console.error("the module's default export must be {name, version, suites, start(suite, setup), step(action)}");
  process.exit(1);
}
await serve(engine, process.stdin, protocolOutput);
