import type { Declaration } from "../../model/declaration.ts";
import { suiteNamed } from "../../model/suites.ts";
import type { AdapterOptions } from "../adapters/adapter.ts";
import type { BaselineOptions } from "../run/options.ts";
import { fuzzingOf } from "../suites/index.ts";
import type { Finding } from "./casebook.ts";
import { Contestant } from "./contestant.ts";
import { Folder } from "./folder.ts";
import { type BaselineReport, KnownFaults } from "./known-faults.ts";
import type { Origin } from "./own-files.ts";
import { Pass } from "./pass.ts";
import { type Mismatch, Referee } from "./referee.ts";

/** For a baseline, the search is repeated until nothing more turns up. */
const MOST_PASSES = 5;

export interface SearchOptions extends BaselineOptions {
  suite: string;
  engine: AdapterOptions;
  /** The engine that has the right answers, if not the reference. */
  against?: AdapterOptions;
  narrow?: Declaration;
  /** Where games begin, in place of generated setups. */
  origins?: readonly Origin[];
  seed: number;
  /** How many scenarios to play. It may be infinite. By default every origin gets a game. */
  runs?: number;
  seconds?: number;
  out: string;
  signal?: AbortSignal;
  /** Called before the first scenario and after each. */
  onProgress?(report: SearchReport): void;
  onFinding?(finding: Finding): void;
  onWarning?(warning: string): void;
}

export interface SearchReport {
  engine: string;
  runs: number;
  played: number;
  /** Of those played: the ones that were compared to their end or to a difference. */
  judged: number;
  /** Of those judged: the ones that did more than fail at the start or idle along, and the steps that all took. */
  lively: number;
  steps: number;
  declined: number;
  unanswered: number;
  findings: readonly Finding[];
  unconfirmed: readonly Pick<Mismatch, "manner" | "symptom">[];
  baseline?: BaselineReport;
  /** Why the search ended before its runs or its time did. */
  stopped?: string;
}

/** Plays random scenarios on an engine, and writes a case for each fault. Rejects with a RunError if it cannot. */
export async function search(options: SearchOptions): Promise<SearchReport> {
  const suite = suiteNamed(options.suite);
  const fuzzed = { suite, fuzzing: await fuzzingOf(suite.name) };
  const engine = await Contestant.open(suite, options.engine, options.narrow);
  let against: Contestant | undefined;
  try {
    against = options.against && (await Contestant.open(suite, options.against, options.narrow));
    const referee = new Referee(fuzzed, engine, against);
    const known = await KnownFaults.open(referee, options);
    const folder = new Folder(options.out, suite.name);
    let report = await new Pass(referee, folder, known, options).run();
    if (!known || !options.updateBaseline) return report;

    // What is known changes which mismatches are looked into, so the search that the baseline is to pass may see more.
    const findings = [...report.findings];
    const mayRepeat = (): boolean => !options.seconds && !options.signal?.aborted;
    for (let pass = 1; known.add(report.findings) && pass < MOST_PASSES && mayRepeat(); pass++) {
      report = await new Pass(referee, folder, known, { ...options, onWarning: undefined }).run();
      findings.push(...report.findings);
    }
    const isSound = report.judged > 0 && !options.signal?.aborted;
    return { ...report, findings, baseline: isSound ? await known.write() : undefined };
  } finally {
    await Promise.all([engine.close(), against?.close()]);
  }
}
