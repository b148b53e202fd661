import type { Command } from "commander";
import { RunError } from "../../model/errors.ts";
import type { CaseResult, Results } from "../../model/results.ts";
import { plural, printable } from "../../model/text.ts";
import { verdictOf } from "../../model/verdict.ts";
import { notBlank } from "./options.ts";

export function addBaselineOptions(command: Command): Command {
  return command
    .option("--baseline <file>", "exit 0 only if the failures and skips are exactly those in this file", notBlank)
    .option("--update-baseline", "write this run's failures and skips to the baseline");
}

export interface Gate {
  isChange?(result: CaseResult): boolean;
  /** Holds results to the baseline, or updates it from them. */
  hold(results: Results): Results;
}

/** Reads the baseline now, so that a bad one is told before the run. */
export async function baselineGate(command: Command): Promise<Gate> {
  const { baseline: file, updateBaseline = false } = command.opts();
  if (file === undefined) {
    if (updateBaseline)
      throw new RunError("--update-baseline does not know which file to write", "add --baseline FILE");
    return { hold: (results) => results };
  }
  const [{ BaselineFile }, { changeFinder, changesFrom }] = await Promise.all([
    import("../baseline/file.ts"),
    import("../baseline/changes.ts"),
  ]);
  const baseline = new BaselineFile(file, { mayBeNew: updateBaseline }).baseline;

  const hold = (results: Results): Results => {
    if (verdictOf(results).exitCode === 2) {
      if (updateBaseline) console.error(printable(`${file} is not written, as the run could not be done.`));
      return { ...results, baseline: undefined };
    }
    if (!updateBaseline) return { ...results, baseline: { file, changes: changesFrom(baseline, results) } };
    // Read afresh: a reason may have been added, or another shard recorded, while this run went on.
    const { cases } = new BaselineFile(file, { mayBeNew: true }).update(results);
    console.error(printable(`Wrote ${file}, which lists ${plural(cases.length, "case")}.`));
    return { ...results, baseline: { file, changes: [] } };
  };
  const changeIn = changeFinder(baseline, baseline.suiteHash);
  return { hold, isChange: (result) => !updateBaseline && changeIn(result) !== undefined };
}
