import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { isFailing, type Results } from "../../model/results.ts";
import { verdictOf } from "../../model/verdict.ts";
import { type RunOptions, run } from "../run/run.ts";
import { addBaselineOptions, baselineGate } from "./baseline-gate.ts";
import { engineArguments, printReport } from "./console.ts";
import {
  addEngineOptions,
  addNarrowingOptions,
  addSelectionOptions,
  engineFrom,
  narrowingFrom,
  notBlank,
  parseShard,
  selectionFrom,
  wholeNumber,
} from "./options.ts";
import { checkReportFolder, writeReports } from "./output.ts";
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
  .option("--out <dir>", "write results.json, junit.xml, summary.md, badge.svg and index.html", notBlank)
  .option("--verbose", "show every failure in full, and list the skips");
addNarrowingOptions(runCommand).action(runAndReport);

async function runAndReport(): Promise<void> {
  const { jobs, out, verbose = false } = runCommand.opts();
  const [engine, narrow] = [engineFrom(runCommand), narrowingFrom(runCommand)];
  const { hold, isChange } = await baselineGate(runCommand);
  if (out) checkReportFolder(out);
  // A run is over before inlined code pays for itself, and on two cores compiling it takes a fifth of the time.
  setFlagsFromString("--no-turbo-inlining");

  const results = hold(await runWithProgress({ ...selectionFrom(runCommand), ...engine, narrow, jobs, isChange }));
  const flags = Object.entries(narrow).flatMap(([key, entries = []]) => [`--${key}`, entries.join(",")]);
  printReport(results, [...flags, ...engineArguments(engine)], verbose);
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
