import type { Command } from "commander";
import { RunError } from "../../model/errors.ts";

/**
 * Refuses what commander would pass over: an option given twice, of which it keeps the last, and a blank value,
 * which is what an unset shell variable gives. An option that gathers a list may be repeated.
 */
export function refuseSlips(command: Command): Command {
  for (const option of command.options) {
    let isGiven = false;
    command.on(`option:${option.name()}`, (value?: string) => {
      if (value?.trim() === "") throw new RunError(`${option.long} is empty`, "give it a value, or leave it out");
      if (isGiven && !Array.isArray(command.getOptionValue(option.attributeName())))
        throw new RunError(`${option.long} is given twice`, "give it once");
      isGiven = true;
    });
  }
  return command.hook("preAction", ({ args }) => {
    if (args.some((argument) => argument.trim() === ""))
      throw new RunError("an argument is empty", "give it a value, or leave it out");
  });
}
