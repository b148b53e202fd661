#!/usr/bin/env node
import { COULD_NOT_RUN, explain, runCommandLine } from "./commands/program.ts";

process.on("uncaughtException", (error) => {
  console.error(explain(error));
  process.exit(COULD_NOT_RUN);
});
// A reader such as `head` may leave early, which changes nothing of the verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await runCommandLine(process.argv.slice(2));
