/** What commands need of the terminal that they run in. */

import { join } from "node:path";
import type { Source } from "../../model/case.ts";
import type { Cause, Results } from "../../model/results.ts";
import { exampleArguments, examplesFile } from "../../reports/causes.ts";
import { rerunArguments } from "../../reports/rerun.ts";
import { terminalReport } from "../../reports/terminal/report.ts";
import { nearPath } from "../files/paths.ts";
import { pathOf } from "../package.ts";
import { commandLine } from "./command-line.ts";

export function usesColour(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}

export function locate(source: Source): string {
  return source.bundled ? nearPath(pathOf(source)) : source.file;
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
