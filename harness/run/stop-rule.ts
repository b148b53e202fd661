import type { CaseResult } from "../../model/results.ts";
import type { Attempt } from "./play.ts";

/** An adapter that breaks on this many cases from the first is broken, not wrong. */
const FIRST_CASES = 5;
/** Each hang costs a whole time-out, so that a suite of them would take hours. */
const HANGS_IN_A_ROW = 10;
/** Takes the place of either where the faults may be known to a baseline that the run cannot see. */
const LONG_ROW = 100;

export interface StopOptions {
  /** Whether a result departs from a baseline. Only those can stop a run. */
  isChange?(result: CaseResult): boolean;
  /** The run is to write a baseline, and so to take down the faults that there are. */
  updateBaseline?: boolean;
  /** A shard's first cases are any cases, and tell little of the rest. */
  shard?: unknown;
}

/** Takes the attempts of a run in order, and gives the reason to stop once there is one. */
export function stopRule({ isChange, updateBaseline, shard }: StopOptions): (attempt: Attempt) => string | undefined {
  const firstCases = updateBaseline || shard ? LONG_ROW : FIRST_CASES;
  const mostHangs = updateBaseline ? LONG_ROW : HANGS_IN_A_ROW;
  let [played, broken, hangs] = [0, 0, 0];
  return ({ result, fault }) => {
    if (result.status === "skipped") return undefined;
    const isNew = fault !== undefined && (isChange?.(result) ?? true);
    played += 1;
    if (isNew) broken += 1;
    hangs = isNew && fault.status === "timed-out" ? hangs + 1 : 0;
    if (played === firstCases && broken === played)
      return `the first ${played} cases all crashed or timed out; \`ruleproof check-adapter\` tests the protocol alone`;
    if (hangs < mostHangs) return undefined;
    const orAccept = updateBaseline ? "" : ", or accept the hangs with --update-baseline";
    return `${hangs} cases in a row timed out, up to ${result.id}; for a slow engine raise --timeout${orAccept}`;
  };
}
