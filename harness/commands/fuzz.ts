import { randomInt } from "node:crypto";
import { Command } from "commander";
import { RunError } from "../../model/errors.ts";
import { plural, printable } from "../../model/text.ts";
import type { SearchOptions, SearchReport } from "../fuzz/search.ts";
import { commandLine, engineArguments } from "./console.ts";
import {
  addEngineOptions,
  addNarrowingOptions,
  engineFrom,
  narrowingFrom,
  suiteOption,
  wholeNumber,
} from "./options.ts";
import { startProgress } from "./progress.ts";

const DEFAULT_RUNS = 2_000;
/** fast-check keeps 32 bits of a seed. */
const SEEDS = { least: -(2 ** 31), most: 2 ** 32 - 1 };
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long the finding in hand has to be checked and written after a signal. */
const GRACE_MS = 3_000;

export const fuzzCommand: Command = new Command("fuzz")
  .description("play random scenarios on an engine, and write a small case for each fault")
  .addOption(suiteOption("the suite").makeOptionMandatory())
  .requiredOption("--out <dir>", "the folder for the findings; no file in it is replaced");
addEngineOptions(fuzzCommand)
  .option("--against <command>", "a second adapter, whose answers count as right (default: the reference)")
  .option("--seed <n>", "the same seed gives the same findings (default: random)", wholeNumber(SEEDS.least, SEEDS.most))
  .option("--runs <n>", `scenarios to play (default: ${DEFAULT_RUNS}, or no limit with --time)`, wholeNumber(1))
  .option("--time <seconds>", "stop after this long", wholeNumber(1));
addNarrowingOptions(fuzzCommand).action(fuzz);

async function fuzz(): Promise<void> {
  const options = searchOptions();
  const [{ search }, { conclusionOf, summaryLines }] = await Promise.all([
    import("../fuzz/search.ts"),
    import("../fuzz/summary.ts"),
  ]);
  console.log(`Fuzzing ${options.suite} with --seed ${options.seed}\n`);
  const progress = await startProgress();
  const began = performance.now();
  let latest: SearchReport | undefined;

  const onProgress = (report: SearchReport): void => {
    latest = report;
    const timeUsed = options.seconds ? (performance.now() - began) / 1000 / options.seconds : 0;
    const done = Math.min(1, Math.max(report.played / options.runs, timeUsed));
    progress.update(done, `${report.played} played, ${plural(report.findings.length, "finding")}`);
  };
  const conclude = (report: SearchReport | undefined): void => {
    progress.stop();
    process.exitCode = 2;
    if (!report) return;
    const { exitCode, text } = conclusionOf(report, signal.aborted);
    const replay = exitCode === 1 ? [`Play them with: ${replayCommand(options)}`] : [];
    console.log([...summaryLines(options.suite, report), text, ...replay].join("\n"));
    process.exitCode = exitCode;
  };
  const signal = watchSignals(() => conclude(latest));
  try {
    conclude(await search({ ...options, signal, onProgress }));
  } catch (error) {
    progress.stop();
    for (const { file } of latest?.findings ?? []) console.log(printable(`Found before the error: ${file}`));
    throw error;
  }
}

function searchOptions(): SearchOptions {
  const { suite, out, against, time, seed = randomInt(1_000_000), runs } = fuzzCommand.opts();
  const engine = engineFrom(fuzzCommand);
  if (engine.adapter === undefined && engine.module === undefined)
    throw new RunError("no engine is named", "give --adapter, --module or -- COMMAND");
  return {
    suite,
    engine,
    against: against && { ...engine, module: undefined, adapter: against },
    narrow: narrowingFrom(fuzzCommand),
    seed,
    runs: runs ?? (time ? Number.POSITIVE_INFINITY : DEFAULT_RUNS),
    seconds: time,
    out,
  };
}

/** A signal asks the search to stop. If it is stuck on a hanging engine, or a second signal comes, it is not waited for. */
function watchSignals(lastWords: () => void): AbortSignal {
  const controller = new AbortController();
  const leave = (): void => {
    lastWords();
    // Adapters are ended on exit.
    process.exit();
  };
  for (const name of SIGNALS) {
    process.on(name, () => {
      if (controller.signal.aborted) leave();
      controller.abort();
      setTimeout(leave, GRACE_MS).unref();
    });
  }
  return controller.signal;
}

function replayCommand({ out, narrow = {}, engine }: SearchOptions): string {
  const flags = Object.entries(narrow).flatMap(([key, entries = []]) => [`--${key}`, entries.join(",")]);
  return printable(commandLine(["run", out, ...flags, ...engineArguments(engine)]));
}
