/** The results format. Every report is drawn from it. It holds no times, so that equal runs give equal files. */

import type { Result } from "../reference/session.ts";

export const RESULTS_FORMAT = 1;

export const STATUSES = ["passed", "failed", "crashed", "timed-out", "skipped"] as const;
export type Status = (typeof STATUSES)[number];

export const KINDS = ["rule", "quirk", "recording"] as const;
export type Kind = (typeof KINDS)[number];

export type Fields = Record<string, unknown>;

export interface Clause {
  id: string;
  suite: string;
  kind: "rule" | "quirk";
  testable: boolean;
  statement: string;
  /** What the community wiki claims where it differs, or why no case can test the clause. */
  note?: string;
}

export interface Source {
  /** From the package's root for a bundled file, otherwise from the folder in which the run began. */
  file: string;
  line: number;
  bundled?: boolean;
}

/** The start of a case or one of its steps, with what must hold after it. */
export interface Moment {
  /** Absent for the start. */
  action?: unknown;
  /** A pattern over the state; for a recording, the state itself. */
  expect?: Fields;
  error?: string;
  line?: number;
}

/** A case or a recording, free of its suite's notation and ready to play. */
export interface Case {
  id: string;
  suite: string;
  kind: Kind;
  title?: string;
  note?: string;
  covers: string[];
  contrasts?: string[];
  incidental?: string[];
  /** State fields that the original cannot give here, so that an engine need not either. */
  unreported?: string[];
  advisory?: boolean;
  evidence?: string;
  source: Source;
  setup: unknown;
  /** The start, then each step. An index into this list is a step number. */
  moments: Moment[];
}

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
}

export interface Failure {
  /** The first step that differed; 0 is the start. */
  step: number;
  action?: unknown;
  line?: number;
  /** What happened to the adapter, when it crashed or timed out. */
  message?: string;
  differences: Difference[];
  stderr?: string;
  /** Absent once the run has stored its allowance of playbacks. */
  playback?: Playback;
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

/** What an engine supports of one suite. An absent key means full support. */
export type Declaration = Partial<Record<string, string[]>>;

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
}

export const CHANGE_KINDS = [
  "regression",
  "worse",
  "now-skipped",
  "suite-dropped",
  "new-case",
  "changed",
  "unexpected-pass",
  "gone",
] as const;

/** One way in which a run departs from its baseline. */
export interface Change {
  kind: (typeof CHANGE_KINDS)[number];
  /** A case id, or for `suite-dropped` the suite's name. */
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
  selection: Selection;
  /** Why the run ended before its last case. */
  stopped?: string;
  /** Present when the run was held to a baseline, which then decides the verdict. */
  baseline?: { file: string; changes: Change[] };
  /** All of the suites' clauses for a whole bundled run; otherwise those that the selection covers. */
  clauses: Clause[];
  cases: CaseResult[];
}

/** Whether the engine got the case wrong, in any of the three ways. */
export function isFailing(status: Status): boolean {
  return status !== "passed" && status !== "skipped";
}

export function isMap(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
