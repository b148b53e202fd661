import { Command } from "commander";
import type { SavedResults } from "../../model/merge.ts";
import { verdictOf } from "../../model/verdict.ts";
import { FORMATS } from "../../reports/formats.ts";
import { addBaselineOptions, baselineGate } from "./baseline-gate.ts";
import { printReport } from "./console.ts";
import { notBlank, oneOf } from "./options.ts";
import { writeReports } from "./output.ts";

const CHOICES = ["terminal", ...FORMATS.keys()];

export const reportCommand: Command = new Command("report")
  .description("draw saved results in any format, merging shards; exits as the run did")
  .argument("<results...>", "a results.json or its folder; several are the shards of one run")
  .option("--format <format>", `what to print: ${CHOICES.join(", ")}`, oneOf(CHOICES), "terminal")
  .option("--out <dir>", "write every format to this folder", notBlank)
  .option("--verbose", "show every failure in full, and list the skips");
addBaselineOptions(reportCommand).action(report);

async function report([first, ...others]: [string, ...string[]]): Promise<void> {
  const { format, out, verbose = false } = reportCommand.opts();
  const [{ readResults }, { mergeShards }] = await Promise.all([
    import("../files/results.ts"),
    import("../../model/merge.ts"),
  ]);
  const { hold } = await baselineGate(reportCommand);
  const read = (file: string): SavedResults => ({ file, results: readResults(file) });
  const results = hold(mergeShards([read(first), ...others.map(read)]));

  const drawn = await FORMATS.get(format)?.draw(results);
  if (drawn === undefined) printReport(results, ["--adapter", "YOUR ADAPTER"], verbose);
  else process.stdout.write(drawn);
  if (out) await writeReports(out, results);
  process.exitCode = verdictOf(results).exitCode;
}
