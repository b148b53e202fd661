import type { Case } from "../model/case.ts";
import { groupBy } from "../model/collections.ts";
import { equals } from "../model/patterns/match.ts";
import { writtenIdOf } from "../model/versions.ts";
import { versionShown } from "./games/index.ts";

/** A case as its file has it: once, with the clauses of all its versions. */
export interface VersionedCase extends Case {
  /** The case in each of its versions, the oldest first. */
  inVersions: Case[];
  /** Whether they expect different things. */
  changed: boolean;
}

export function versionedCases(cases: readonly Case[]): VersionedCase[] {
  return [...groupBy(cases, writtenIdOf)].map(([id, group]) => {
    const inVersions = group.toSorted((a, b) => (a.version ?? "").localeCompare(b.version ?? ""));
    const first = inVersions[0] as Case;
    const inAny = (key: "covers" | "contrasts"): string[] => [...new Set(inVersions.flatMap((one) => one[key] ?? []))];
    const changed = inVersions.some((other) => other !== first && !equals(first.moments, other.moments));
    return { ...first, id, covers: inAny("covers"), contrasts: inAny("contrasts"), inVersions, changed };
  });
}

/** Such as `448 and 480`. Empty in a game that has only one version. */
export function nameVersions(cases: readonly Case[]): string {
  return cases.flatMap((one) => versionShown(one) ?? []).join(" and ");
}
