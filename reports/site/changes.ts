/** What changed between a game's first version and its newest, as its clauses and cases tell it. */

import { type Case, type Clause, scenarioOf } from "../../model/case.ts";
import { groupBy } from "../../model/collections.ts";
import type { Fields } from "../../model/fields.ts";
import { compareState } from "../../model/judge.ts";
import { resultsOf } from "../../model/replay.ts";
import { suiteNamed } from "../../model/suites.ts";
import type { VersionedCase } from "../versioned-cases.ts";

export interface VersionChange {
  /** What holds now. */
  clause: Clause;
  /** What held before, where a case shows both. */
  replaces: Clause[];
  /** A case in both versions, or in the newer alone if the older cannot start it. Empty if no case shows it. */
  example: Case[];
  /** Whether the older version is only played on the example, which expects nothing of it. */
  isOlderUnchecked: boolean;
}

interface ChangeSource {
  versions: readonly string[];
  clauses: readonly Clause[];
  cases: readonly VersionedCase[];
  covering: ReadonlyMap<string, VersionedCase[]>;
}

export function changesTitle(versions: readonly string[]): string {
  return `What changed from ${versions[0]} to ${versions.at(-1)}`;
}

/** Each clause of the newest version alone, and any other under which a case shows a difference. */
export function changesIn({ versions, clauses, cases, covering }: ChangeSource): VersionChange[] {
  const isNew = (clause: Clause): boolean => clause.versions?.includes(versions.at(-1) ?? "") ?? false;
  const newIds = new Set(clauses.filter(isNew).map(({ id }) => id));
  const unclaimed = cases.filter(({ changed, covers }) => changed && !covers.some((id) => newIds.has(id)));
  const others = groupBy(unclaimed, ({ inVersions }) => inVersions.at(-1)?.covers[0]);
  return clauses
    .filter((clause) => isNew(clause) || others.has(clause.id))
    .map((clause) => {
      const own = [...(covering.get(clause.id) ?? []).filter(() => isNew(clause)), ...(others.get(clause.id) ?? [])];
      const shown = own.find(({ changed }) => changed);
      const replaces = clauses.filter((old) => old.versions && !isNew(old) && shown?.covers.includes(old.id));
      if (shown) return { clause, replaces, example: shown.inVersions, isOlderUnchecked: false };
      const newer = own.flatMap(({ inVersions }) => inVersions.slice(-1));
      const inBoth = newer.find(playsOtherwiseBefore) ?? newer.find((one) => lastStateOf(inFirstVersion(one)));
      const example = inBoth ? [inFirstVersion(inBoth), inBoth] : newer.slice(0, 1);
      return { clause, replaces, example, isOlderUnchecked: inBoth !== undefined };
    });
}

function inFirstVersion(testCase: Case): Case {
  const { version: _version, ...setup } = testCase.setup as Fields;
  return { ...testCase, version: undefined, setup };
}

function lastStateOf(testCase: Case): Fields | undefined {
  return [...resultsOf(suiteNamed(testCase.suite), scenarioOf(testCase))].at(-1)?.state;
}

function playsOtherwiseBefore(testCase: Case): boolean {
  const [before, now] = [lastStateOf(inFirstVersion(testCase)), lastStateOf(testCase)];
  return (
    before !== undefined &&
    now !== undefined &&
    compareState(suiteNamed(testCase.suite), now, before, "literal").length > 0
  );
}
