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
    const confirmed = inVersions.every((one) => one.confirmed) || undefined;
    return { ...first, id, confirmed, covers: inAny("covers"), contrasts: inAny("contrasts"), inVersions, changed };
  });
}

/** Such as `448 and 480`. Empty in a game that has only one version. */
export function nameVersions(cases: readonly Case[]): string {
  return cases.flatMap((one) => versionShown(one) ?? []).join(" and ");
}

/** Whether the original was played on a case and did what it expects, in each of these versions. */
export function describeConfirmation(cases: readonly Case[]): string {
  const confirmed = cases.filter((one) => one.confirmed);
  if (confirmed.length === 0) return "not confirmed by the original";
  const recordings = confirmed.flatMap(({ evidence }) => evidence ?? []);
  const where = confirmed.length < cases.length ? ` in ${nameVersions(confirmed)} alone` : "";
  return `confirmed by the original${where}${recordings.length > 0 ? ` (recording ${recordings.join(", ")})` : ""}`;
}

/** Such as `3 of 4 confirmed by the original`. A case counts when it is confirmed in all its versions. */
export function countConfirmed(cases: readonly VersionedCase[]): string {
  return `${cases.filter(({ confirmed }) => confirmed).length} of ${cases.length} confirmed by the original`;
}
