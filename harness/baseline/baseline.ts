/** What a team has accepted of its engine, and how much of that a given run can speak for. */

import { existsSync, realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import type { CaseResult, Results, Status } from "../../model/results.ts";
import { hashOf } from "../cases/case-set.ts";

export const BASELINE_FORMAT = 1;

/** A case that is known not to pass. */
export interface Entry {
  id: string;
  suite?: string;
  status: Exclude<Status, "passed">;
  /** The first step that differs; 0 is the start. */
  step?: number;
  /** For a recording, the aspects that are right all the same, so that a known facing fault hides no new one. */
  right?: string[];
  /** Absent for a bundled case. Otherwise `recorded` for a bundled recording, or a path from the baseline's folder. */
  from?: string;
  reason?: string;
}

export interface Baseline {
  /** Where its paths count from. */
  folder: string;
  suiteHash: string;
  /** The suites that have been run. One that the engine stops naming would otherwise leave no trace. */
  suites: string[];
  cases: Entry[];
  /** Fingerprints of the ids that passed, which tell a regression from a case that is new. */
  passed: Set<string>;
}

const RECORDED = "recorded";

export function fingerprintOf(id: string): string {
  return hashOf([id]).slice(0, 8);
}

export function entryOf(
  { id, suite, kind, status, failure, source, aspects = {} }: CaseResult,
  folder: string,
): Entry | undefined {
  if (status === "passed") return undefined;
  const right = Object.keys(aspects).filter((aspect) => aspects[aspect]);
  const bundled = kind === "recording" ? RECORDED : undefined;
  return {
    id,
    suite,
    status,
    step: failure?.step,
    right: right.length > 0 ? right : undefined,
    from: source.bundled ? bundled : withSlashes(relative(folder, source.file)),
  };
}

/** The entries whose cases would have been in this run, had they still existed. */
export function goneEntries({ cases, folder }: Baseline, results: Results): Entry[] {
  const { paths, recorded, filters, kind, shard, suite: onlySuite } = results.selection;
  if (filters.length > 0 || kind || shard) return [];
  const roots = paths.flatMap(spellingsOf);
  const wasRead = (from: string | undefined): boolean => {
    if (from === undefined || from === RECORDED) return from === RECORDED ? recorded : paths.length === 0;
    const file = resolve(folder, from);
    const isGiven = spellingsOf(file).some((spelling) =>
      roots.some((root) => `${spelling}/`.startsWith(`${root}/`) || picomatch.isMatch(spelling, root)),
    );
    return isGiven || (paths.length > 0 && !existsSync(file));
  };
  const wasRun = (suite: string | undefined): boolean => (suite === undefined ? !onlySuite : suite in results.suites);
  const ran = new Set(results.cases.map(({ id }) => id));
  const absent = cases.filter(({ id, suite }) => !ran.has(id) && wasRun(suite));
  const read = new Set([...new Set(absent.map(({ from }) => from))].filter(wasRead));
  return absent.filter(({ from }) => read.has(from));
}

/** The baseline and the command line may reach one file through different links. */
function spellingsOf(path: string): string[] {
  return [resolve(path), ...(existsSync(path) ? [realpathSync(path)] : [])].map(withSlashes);
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}
