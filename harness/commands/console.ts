/** What commands need of the terminal that they run in. */

import { basename, delimiter, dirname, join } from "node:path";
import type { Source } from "../../model/case.ts";
import type { Cause, Results } from "../../model/results.ts";
import { exampleArguments, examplesFile } from "../../reports/causes.ts";
import { rerunArguments } from "../../reports/failures.ts";
import { commandFor, shellOf } from "../../reports/shell.ts";
import { terminalReport } from "../../reports/terminal/report.ts";
import type { AdapterOptions } from "../adapters/adapter.ts";
import { pathOf } from "../cases/recordings.ts";
import { nearPath } from "../files/paths.ts";

export function usesColour(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}

export function locate(source: Source): string {
  return source.bundled ? nearPath(pathOf(source)) : source.file;
}

/** The words of a command, quoted for the user's shell. */
export function shellJoin(words: readonly string[]): string {
  return commandFor(shellOf(process.platform, process.env), words);
}

/** A command line that works from here. npm puts the bin on PATH only while it runs, so that does not count. */
export function commandLine(commandArguments: readonly string[]): string {
  const script = process.argv[1] ?? "";
  const onPath = !process.env.npm_command && (process.env.PATH ?? "").split(delimiter).includes(dirname(script));
  return shellJoin([...(onPath ? [basename(script)] : ["node", nearPath(script)]), ...commandArguments]);
}

export function engineArguments({ adapter, module, timeout, startupTimeout }: AdapterOptions): string[] {
  return [
    ...(timeout === undefined ? [] : ["--timeout", String(timeout)]),
    ...(startupTimeout === undefined ? [] : ["--startup-timeout", String(startupTimeout)]),
    ...(module === undefined ? [] : ["--module", module]),
    ...(typeof adapter === "string" ? ["--adapter", adapter] : adapter ? ["--", ...adapter] : []),
  ];
}

interface ReportFlags {
  verbose?: boolean;
  /** The folder that the examples are saved in. */
  out?: string;
}

/** `engine` is what a rerun needs to reach the same engine. */
export function printReport(results: Results, engine: readonly string[], { verbose = false, out }: ReportFlags): void {
  const rerun = (result: Results["cases"][number]): string =>
    commandLine([...rerunArguments(result, results.selection), ...engine]);
  const rerunExample = ({ suite, example }: Cause): string | undefined =>
    out && example && commandLine([...exampleArguments(join(out, examplesFile(suite)), example), ...engine]);
  process.stdout.write(terminalReport(results, { colour: usesColour(), verbose, rerun, rerunExample, locate }));
}
