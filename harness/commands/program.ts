import { Command, CommanderError } from "commander";
import { RunError } from "../../model/errors.ts";
import { printable } from "../../model/text.ts";
import { VERSION } from "../package.ts";
import { COMMANDS } from "./index.ts";
import { withdrawReportsOf } from "./output.ts";
import { refuseSlips } from "./strict.ts";

/** Exit code 1 says that an engine differs, so nothing else may end with it. */
export const COULD_NOT_RUN = 2;

for (const command of COMMANDS) refuseSlips(command).exitOverride();

/** Does what the words after `ruleproof` say, and sets the exit code. One process may run several, one at a time. */
export async function runCommandLine(line: readonly string[]): Promise<void> {
  const program = new Command("ruleproof")
    .description("The conformance suite for game engines whose rules are data.")
    .version(VERSION)
    // Or `run --version 480`, a slip for --versions, would print the version and exit 0.
    .enablePositionalOptions()
    .addHelpText("after", "\nExit codes: 0, the engine conforms; 1, it differs; 2, the run could not be done.")
    .exitOverride();
  for (const command of COMMANDS) program.addCommand(command);

  // What follows `--` is an adapter's command, which commander would take for more paths.
  const dashes = line.indexOf("--");
  if (dashes >= 0) program.setOptionValue("afterDashes", line.slice(dashes + 1));

  const words = line.slice(0, dashes < 0 ? undefined : dashes);
  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) console.error(explain(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    if (process.exitCode === COULD_NOT_RUN) withdrawReportsOf(words);
  }
}

export function explain(error: unknown): string {
  if (error instanceof RunError) return error.message;
  const fromSystem = error instanceof Error && "syscall" in error;
  return fromSystem
    ? printable(error.message)
    : `ruleproof hit a fault of its own:\n${error instanceof Error ? error.stack : error}`;
}
