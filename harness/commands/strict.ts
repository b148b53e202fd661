import type { EventEmitter } from "node:events";
import type { Command } from "commander";
import { RunError } from "../../model/errors.ts";

/**
 * Refuses what would be passed over: an option given twice, of which commander keeps the last; a value that is blank or
 * is the next option, as an unset shell variable leaves it; and words after `--`, where no engine is taken. A list may
 * be given in parts.
 */
export function refuseSlips(command: Command): Command {
  for (const option of command.options) {
    const name = option.attributeName();
    // Ahead of commander's own listener, which stores the value.
    (command as Command & EventEmitter).prependListener(`option:${option.name()}`, (value?: string) => {
      if (value?.trim() === "") throw new RunError(`${option.long} is empty`, "give it a value, or leave it out");
      if (value?.startsWith("--"))
        throw new RunError(`${option.long} has no value, as ${value} follows it`, "give it a value, or leave it out");
      if (command.getOptionValueSource(name) === "cli" && !Array.isArray(command.getOptionValue(name)))
        throw new RunError(`${option.long} is given twice`, "give it once");
    });
  }
  return command.hook("preAction", ({ args }) => {
    if (args.some((argument) => argument.trim() === ""))
      throw new RunError("an argument is empty", "give it a value, or leave it out");
    if (command.optsWithGlobals().afterDashes && !command.options.some(({ long }) => long === "--adapter"))
      throw new RunError(
        `\`ruleproof ${command.name()}\` takes no adapter after --`,
        "give paths before it, or leave it out",
      );
  });
}
