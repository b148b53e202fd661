/** What a team has accepted of its engine. */

import type { Kind, Scenario } from "../case.ts";
import type { Declaration } from "../declaration.ts";
import type { CaseResult, Status } from "../results.ts";

export const BASELINE_FORMAT = 2;

/** A case that the baseline has seen, with all that a selection goes by. Format 1 kept no kind and no clauses. */
export interface Seen {
  id: string;
  suite?: string;
  version?: string;
  kind?: Kind;
  covers?: string[];
  /** Absent for a bundled case. Otherwise `recorded` for a bundled recording, or a path from the baseline's folder. */
  from?: string;
}

/** How a case is known not to pass. */
export interface Entry {
  id: string;
  status: Exclude<Status, "passed">;
  /** The first step that differs; 0 is the start. */
  step?: number;
  /** For a recording, the aspects that are right all the same. */
  right?: string[];
  digest?: string;
  /** It differs, and the engine then crashes or hangs. */
  breaks?: boolean;
  /** The case may pass, or fail in any way. */
  flaky?: boolean;
  /** Somebody has written a reason or a comment here. */
  annotated?: boolean;
}

/** The ways in which an engine can go wrong in a scenario. */
export const MANNERS = ["differs", "declined", "crashed", "timed-out"] as const;

/** A fault that `fuzz` has found, with what tells its other scenarios from those of other faults. */
export interface KnownFinding {
  suite: string;
  title: string;
  /** What its smallest scenario cannot do without, such as words or node types. */
  needs: string[];
  /** Whether those are telling, and not only what brings a fault into view. */
  telling: boolean;
  symptom: string;
  manner: (typeof MANNERS)[number];
  scenario: Scenario;
}

export interface Baseline {
  /** What the engine declared of each suite, or null where only format 1 has seen the suite. */
  suites: Record<string, Declaration | null>;
  /** The cases that were judged. Those with no entry passed. */
  seen: ReadonlyMap<string, Seen>;
  entries: ReadonlyMap<string, Entry>;
  /** Whether format 1, which kept only fingerprints of the ids that passed, had this one. Absent if it kept none. */
  hasFingerprintOf?(id: string): boolean;
}

export function entryOf({ id, status, failure, aspects = {} }: CaseResult): Entry | undefined {
  if (status === "passed") return undefined;
  const right = Object.keys(aspects).filter((aspect) => aspects[aspect]);
  const { step, digest, message } = failure ?? {};
  const breaks = (status === "failed" && message !== undefined) || undefined;
  return { id, status, step, right: right.length > 0 ? right : undefined, digest, breaks };
}

/** The declaration says all there is to say of such a skip, so a baseline does not list it. */
export function isImpliedSkip({ status, skip }: CaseResult): boolean {
  return status === "skipped" && skip?.unsupported === undefined;
}
