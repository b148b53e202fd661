#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { RunError } from "../model/errors.ts";
import { printable } from "../model/text.ts";
import { COMMANDS } from "./commands/index.ts";
import { withdrawReportsOf } from "./commands/output.ts";
import { refuseSlips } from "./commands/strict.ts";
import { VERSION } from "./package.ts";

/** Exit code 1 says that an engine differs, so nothing else may end with it. */
const COULD_NOT_RUN = 2;

function explain(error: unknown): string {
  if (error instanceof RunError) return error.message;
  const fromSystem = error instanceof Error && "syscall" in error;
  return fromSystem
    ? printable(error.message)
    : `ruleproof hit a fault of its own:\n${error instanceof Error ? error.stack : error}`;
}

process.on("uncaughtException", (error) => {
  console.error(explain(error));
  process.exit(COULD_NOT_RUN);
});
// A reader such as `head` may leave early, which changes nothing of the verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const program = new Command("ruleproof")
  .description("The conformance suite for game engines whose rules are data.")
  .version(VERSION)
  // Or `run --version 480`, a slip for --versions, would print the version and exit 0.
  .enablePositionalOptions()
  .addHelpText("after", "\nExit codes: 0, the engine conforms; 1, it differs; 2, the run could not be done.")
  .exitOverride();
for (const command of COMMANDS) program.addCommand(refuseSlips(command).exitOverride());

// What follows `--` is an adapter's command, which commander would take for more paths.
const dashes = process.argv.indexOf("--");
if (dashes >= 0) program.setOptionValue("afterDashes", process.argv.slice(dashes + 1));

const words = process.argv.slice(2, dashes < 0 ? undefined : dashes);
try {
  await program.parseAsync(words, { from: "user" });
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(explain(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  if (process.exitCode === COULD_NOT_RUN) withdrawReportsOf(words);
}
