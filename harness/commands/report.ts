import { Command } from "commander";
import type { SavedResults } from "../../model/merge.ts";
import { verdictOf } from "../../model/verdict.ts";
import { FORMATS } from "../../reports/formats.ts";
import { narrowingArguments } from "../../reports/rerun.ts";
import { openGate } from "../baseline/open.ts";
import { addBaselineOptions, baselineFrom, tellOfBaseline } from "./baseline.ts";
import { printReport } from "./console.ts";
import { oneOf } from "./options.ts";
import { writeReports } from "./output.ts";

const CHOICES = ["terminal", ...FORMATS.keys()];

export const reportCommand: Command = new Command("report")
  .description("draw saved results in any format, merging shards; exits as the run did")
  .argument("<results...>", "a results.json or its folder; several are the shards of one run")
  .option("--format <format>", `what to print: ${CHOICES.join(", ")}`, oneOf(CHOICES), "terminal")
  .option("--out <dir>", "write every format to this folder")
  .option("--verbose", "show every failure in full, and list the skips");
addBaselineOptions(reportCommand).action(report);

async function report([first, ...others]: [string, ...string[]]): Promise<void> {
  const { format, out, verbose } = reportCommand.opts();
  const [{ readResults }, { mergeShards }] = await Promise.all([
    import("../files/results.ts"),
    import("../../model/merge.ts"),
  ]);
  const baseline = baselineFrom(reportCommand);
  const gate = await openGate(baseline);
  const read = (file: string): SavedResults => ({ file, results: readResults(file) });
  const saved: [SavedResults, ...SavedResults[]] = [read(first), ...others.map(read)];
  const merged = mergeShards(saved);
  const held = (await gate?.hold(merged)) ?? merged;
  const { withSavedCauses } = await import("../causes/saved.ts");
  const results = await withSavedCauses(
    held,
    saved.map((one) => one.results),
  );
  if (gate) tellOfBaseline(results, baseline);

  const drawn = await FORMATS.get(format)?.draw(results);
  if (drawn === undefined)
    printReport(results, [...narrowingArguments(results.selection), "--adapter", "YOUR ADAPTER"], { verbose, out });
  else process.stdout.write(drawn);
  if (out) await writeReports(out, results);
  process.exitCode = verdictOf(results).exitCode;
}
