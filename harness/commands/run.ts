import { Command } from "commander";
import { isFailing, type Results } from "../../model/results.ts";
import { verdictOf } from "../../model/verdict.ts";
import { narrowingArguments } from "../../reports/rerun.ts";
import type { RunOptions } from "../run/options.ts";
import { run } from "../run/run.ts";
import { addBaselineOptions, baselineFrom, tellOfBaseline } from "./baseline.ts";
import { engineArguments } from "./command-line.ts";
import { printReport } from "./console.ts";
import {
  addEngineOptions,
  addNarrowingOptions,
  addSelectionOptions,
  engineFrom,
  narrowingFrom,
  parseShard,
  selectionFrom,
  wholeNumber,
} from "./options.ts";
import { clearReportFolder, writeReports } from "./output.ts";
import { startProgress } from "./progress.ts";

const MOST_JOBS = 256;

export const runCommand: Command = new Command("run").description(
  "play cases on an engine, by default the reference, and judge it",
);
addSelectionOptions(runCommand);
addEngineOptions(runCommand);
addBaselineOptions(runCommand)
  .option("--shard <i/n>", "only the Ith of N equal parts", parseShard)
  .option("--jobs <n>", "adapter processes to run at once (default: 1)", wholeNumber(1, MOST_JOBS))
  .option("--out <dir>", "write results.json, junit.xml, summary.md, badge.svg, index.html and the causes' examples")
  .option("--verbose", "show every failure in full, and list the skips");
addNarrowingOptions(runCommand).action(runAndReport);

async function runAndReport(): Promise<void> {
  const { jobs, out, verbose } = runCommand.opts();
  if (out) clearReportFolder(out, runCommand.args);
  const [engine, narrow, baseline] = [engineFrom(runCommand), narrowingFrom(runCommand), baselineFrom(runCommand)];
  const { paths, ...selection } = selectionFrom(runCommand);
  const given = paths.length > 0 ? paths : undefined;

  const results = await runWithProgress({ ...selection, paths: given, ...engine, ...baseline, narrow, jobs });
  tellOfBaseline(results, baseline);
  printReport(results, [...narrowingArguments(results.selection), ...engineArguments(engine)], { verbose, out });
  if (out) await writeReports(out, results);
  process.exitCode = verdictOf(results).exitCode;
}

async function runWithProgress(options: RunOptions): Promise<Results> {
  const progress = await startProgress();
  let [played, failing] = [0, 0];
  const onResult: RunOptions["onResult"] = ({ status, advisory }, done) => {
    played += 1;
    if (isFailing(status) && !advisory) failing += 1;
    progress.update(done, `${played} done, ${failing} failing`);
  };
  try {
    return await run({ ...options, onResult });
  } finally {
    progress.stop();
  }
}
