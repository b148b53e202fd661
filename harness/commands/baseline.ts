import type { Command } from "commander";
import type { Results } from "../../model/results.ts";
import { plural, printable } from "../../model/text.ts";
import type { BaselineOptions } from "../run/options.ts";

export function addBaselineOptions(command: Command): Command {
  return command
    .option("--baseline <file>", "exit 0 only if nothing has changed since this file was written")
    .option("--update-baseline", "write this run's outcome to the baseline");
}

export function baselineFrom(command: Command): BaselineOptions {
  const { baseline, updateBaseline } = command.opts();
  return { baseline, updateBaseline };
}

export function tellOfBaseline(results: Results, { baseline: file, updateBaseline }: BaselineOptions): void {
  const { listed, format } = results.baseline ?? {};
  const tell = (text: string): void => console.error(printable(text));
  if (listed !== undefined) tell(`Wrote ${file}, which lists ${plural(listed, "case")}.`);
  else if (updateBaseline) tell(`${file} is not written, as the run could not be done.`);
  else if (format)
    tell(`${file} has format ${format}, which knows no declaration and no wrong answers. --update-baseline adds them.`);
}
