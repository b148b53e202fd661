/** The results format. Every report is drawn from it. It holds no times, so that equal runs give equal files. */

import type { Result } from "../reference/session.ts";
import type { Clause, Kind, Moment, Source } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import type { Fields } from "./fields.ts";

export const RESULTS_FORMAT = 1;

export const STATUSES = ["passed", "failed", "crashed", "timed-out", "skipped"] as const;
export type Status = (typeof STATUSES)[number];

export interface Difference {
  path: string;
  expected: string;
  actual: string;
}

export interface Frame extends Moment {
  step: number;
  /** Absent where the engine gave no usable reply. It comes from the engine under test, so it may have any shape. */
  actual?: Result;
}

/** The moments that led to a failure; the last frame is the failure. A long case keeps only its last frames. */
export interface Playback {
  setup: unknown;
  frames: Frame[];
  /** The actions before the first frame's, where there are any. */
  earlier?: unknown[];
}

export interface Failure {
  /** The first step that differed; 0 is the start. */
  step: number;
  action?: unknown;
  line?: number;
  /** What happened to the adapter, when it crashed or timed out. */
  message?: string;
  differences: Difference[];
  /** Stands for all that the engine got wrong in the case, up to its last step. Equal faults have equal digests. */
  digest?: string;
  /** The end of what the adapter logged during this case, when it crashed or timed out. */
  stderr?: string;
  /** Present when the case passed once it was played again in a new process. */
  leak?: Leak;
  /** Absent once the run has stored its allowance of playbacks. */
  playback?: Playback;
  /** Kept only in a shard's results, so that merged shards can be ranked as one run. */
  blame?: Blame;
}

/** The first step at which the engine parted from the reference, which may come before the one that the case checks. */
export interface Blame {
  step: number;
  /** How each wrong part of that step went wrong, and what acted on it. */
  wrong: { symptom: string; signs: string[] }[];
}

/** One bug of the engine, as far as its failures can tell. */
export interface Cause {
  suite: string;
  clause: string;
  /** One sentence: what the engine does in place of what it should. */
  summary: string;
  /** About how many of its cases would pass if it alone were mended. */
  gain: number;
  statement: string;
  /** Where the spec explains the clause. */
  passage?: { place: string; lines: string[] };
  example?: Example;
  /** The ids of the cases and recordings in which it is the first obstacle, the simplest first. */
  cases: string[];
}

/** A small case that the engine was seen to fail. */
export interface Example {
  id: string;
  /** By the keys of a case file. */
  case: Fields;
  failure: Failure;
}

export interface Leak {
  /** The ids of a few cases after which it fails again. Without them, it takes the whole run to show. */
  after?: string[];
  /** The shard that played it, where it takes the whole run. */
  shard?: Shard;
  /** It passed after all the same cases too. */
  unrepeatable?: boolean;
}

export interface Skip {
  /** What the engine would have to declare, each as `key:value`, such as `words:pull` or `lacks:transform`. */
  needs: string[];
  /** The adapter's message, when it declined something that it had declared. */
  unsupported?: string;
}

export interface CaseResult {
  id: string;
  suite: string;
  /** The version of the game. Absent for the suite's first. */
  version?: string;
  kind: Kind;
  covers: string[];
  status: Status;
  title?: string;
  advisory?: boolean;
  source: Source;
  failure?: Failure;
  skip?: Skip;
  /** For a recording: whether each part of the state that is scored apart was right at every step. */
  aspects?: Record<string, boolean>;
}

export interface Shard {
  index: number;
  count: number;
}

export interface Selection {
  /** Empty for the bundled cases. */
  paths: string[];
  recorded: boolean;
  filters: string[];
  suite?: string;
  kind?: Kind;
  shard?: Shard;
  /** The flags that narrow what the engine declares, by the keys of `hello`. */
  narrow?: Declaration;
}

export interface CoveredClause extends Clause {
  /** How many of its cases the selection left out. Absent if none. */
  unrun?: number;
}

export const CHANGE_KINDS = [
  "regression",
  "worse",
  "now-skipped",
  "now-advisory",
  "declares-less",
  "suite-dropped",
  "gone",
  "changed",
  "new-case",
  "quirk-gained",
  "unexpected-pass",
  "declares-more",
] as const;

/** One way in which a run departs from its baseline. */
export interface Change {
  kind: (typeof CHANGE_KINDS)[number];
  /** A case's id, a suite's name, or a key of `hello` such as `hello.baba.words`. */
  id: string;
  was: string;
  now: string;
}

export interface Results {
  format: typeof RESULTS_FORMAT;
  ruleproof: string;
  /** Of the cases and recordings that were loaded, before any filter. */
  suiteHash: string;
  engine: { name: string; version: string };
  /** The suites that the engine names, each with what it declares. Only their cases are listed. */
  suites: Record<string, Declaration>;
  /** The selected suites that the engine does not name. */
  unnamedSuites: string[];
  /** The versions that had selected cases and were not declared, such as `baba 480`. Absent if there are none. */
  undeclaredVersions?: string[];
  /** The paths, filters and flags that chose only cases of those suites and versions. */
  unplayed?: string[];
  selection: Selection;
  /** Why the run ended before its last case. */
  stopped?: string;
  /** Present when the run was held to a baseline, which then decides the verdict. */
  baseline?: {
    file: string;
    changes: Change[];
    /** The file's format, if an update would migrate it. */
    format?: number;
    /** After an update, how many cases the file lists. */
    listed?: number;
  };
  /** What to mend, the most rewarding first. With a baseline they are the causes of the changes. */
  causes?: Cause[];
  /** All of the suites' clauses for a whole bundled run; otherwise those that the selection covers. */
  clauses: CoveredClause[];
  cases: CaseResult[];
}

/** Whether the engine got the case wrong, in any of the three ways. */
export function isFailing(status: Status): boolean {
  return status !== "passed" && status !== "skipped";
}

/** Whether the engine crashed or hung. */
export function isBreakdown(status: Status): boolean {
  return status === "crashed" || status === "timed-out";
}
