import { randomInt } from "node:crypto";
import { Command } from "commander";
import { RunError } from "../../model/errors.ts";
import { plural, printable } from "../../model/text.ts";
import { flagsOf } from "../../reports/rerun.ts";
import { pathArgument } from "../../reports/shell.ts";
import type { Finding } from "../fuzz/casebook.ts";
import type { SearchOptions, SearchReport } from "../fuzz/search.ts";
import { baselineFrom } from "./baseline.ts";
import { commandLine, engineArguments } from "./command-line.ts";
import {
  addEngineOptions,
  addNarrowingOptions,
  engineFrom,
  gather,
  namesEngine,
  narrowingFrom,
  suiteOption,
  wholeNumber,
} from "./options.ts";
import { startProgress } from "./progress.ts";

/** fast-check keeps 32 bits of a seed. */
const SEEDS = { least: -(2 ** 31), most: 2 ** 32 - 1 };
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long the finding in hand has to be checked and written after a signal. */
const GRACE_MS = 3_000;
/** In a log, where there can be no bar, a line tells of the progress this often. */
const PROGRESS_LINE_MS = 5_000;

export const fuzzCommand: Command = new Command("fuzz")
  .description("play random scenarios on an engine, and write a small case for each fault")
  .addOption(suiteOption("the suite, which --from can tell"))
  .option("--from <path>", "start from your own levels, rules or cases; may be repeated", gather)
  .requiredOption("--out <dir>", "the folder for the findings; no file in it is replaced");
addEngineOptions(fuzzCommand)
  .option("--against <command>", "a second adapter, whose answers count as right (default: the reference)")
  .option("--seed <n>", "the same seed gives the same findings (default: random)", wholeNumber(SEEDS.least, SEEDS.most))
  .option("--runs <n>", "scenarios to play (default: 2000; 200 with --from; no limit with --time)", wholeNumber(1))
  .option("--time <seconds>", "stop after this long", wholeNumber(1));
fuzzCommand
  .option("--baseline <file>", "exit 0 if all that goes wrong has a cause that this file accepts")
  .option("--update-baseline", "add the findings to the baseline, and drop those that are mended");
addNarrowingOptions(fuzzCommand).action(fuzz);

async function fuzz(): Promise<void> {
  const options = await searchOptions();
  const [{ search }, { conclusionOf, findingLines, summaryLines }] = await Promise.all([
    import("../fuzz/search.ts"),
    import("../fuzz/summary.ts"),
  ]);
  console.log(`Fuzzing ${options.suite} with --seed ${options.seed}\n`);
  const progress = await startProgress(PROGRESS_LINE_MS);
  const began = performance.now();
  let latest: SearchReport | undefined;

  const onProgress = (report: SearchReport): void => {
    latest = report;
    const timeUsed = options.seconds ? (performance.now() - began) / 1000 / options.seconds : 0;
    const done = Math.min(1, Math.max(report.played / report.runs, timeUsed));
    progress.update(done, `${report.played} played, ${plural(report.findings.length, "finding")}`);
  };
  const onFinding = (finding: Finding): void =>
    progress.pause(() => console.log(`${findingLines(options.suite, finding).join("\n")}\n`));
  const onWarning = (warning: string): void => progress.pause(() => warn(warning));
  const conclude = (report: SearchReport | undefined): void => {
    progress.stop();
    process.exitCode = 2;
    if (!report) return;
    const { exitCode, text } = conclusionOf(report, signal.aborted);
    const replay = report.findings.length > 0 ? [`Play them with: ${replayCommand(options)}`] : [];
    console.log([...summaryLines(report), text, ...replay].join("\n"));
    process.exitCode = exitCode;
  };
  const signal = watchSignals(() => conclude(latest));
  try {
    conclude(await search({ ...options, signal, onProgress, onFinding, onWarning }));
  } finally {
    progress.stop();
  }
}

async function searchOptions(): Promise<SearchOptions> {
  const { suite, from, out, against, time, seed = randomInt(1_000_000), runs } = fuzzCommand.opts();
  const engine = engineFrom(fuzzCommand);
  if (!suite && !from) throw new RunError("no suite is named", "give --suite, or --from with your own files");
  if (!namesEngine(engine)) throw new RunError("no engine is named", "give --adapter, --module or -- COMMAND");
  const { readOwnFiles, suiteOf } = await import("../fuzz/own-files.ts");
  const own = from ? await readOwnFiles(from) : undefined;
  for (const warning of own?.warnings ?? []) warn(warning);
  return {
    suite: suite ?? suiteOf(own?.origins ?? []),
    engine,
    against: against && { ...engine, module: undefined, adapter: against },
    narrow: narrowingFrom(fuzzCommand),
    origins: own?.origins,
    ...baselineFrom(fuzzCommand),
    seed,
    runs: runs ?? (time && Number.POSITIVE_INFINITY),
    seconds: time,
    out,
  };
}

function warn(warning: string): void {
  console.error(printable(`warning: ${warning}`));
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

function replayCommand({ out, narrow, engine }: SearchOptions): string {
  return printable(commandLine(["run", pathArgument(out), ...flagsOf(narrow).flat(), ...engineArguments(engine)]));
}
