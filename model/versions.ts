/** A game's versions. The first that a suite lists goes unsaid: no setup, id or result names it. */

import type { Case, Clause } from "./case.ts";
import { isMap } from "./fields.ts";
import type { Suite } from "./suite.ts";

/** Empty for a game that has only the one. */
export function versionsOf(suite: Suite): readonly string[] {
  return suite.declarable.versions?.values ?? [];
}

/** The version of a case or a result, spelt out even where it is the first. */
export function versionOf(suite: Suite, { version }: Pick<Case, "version">): string | undefined {
  return version ?? versionsOf(suite)[0];
}

/** The version that a setup names, as a case holds it. A malformed one is of the first version. */
export function versionIn(suite: Suite, setup: unknown): string | undefined {
  return versionsOf(suite).find((version, index) => index > 0 && isMap(setup) && setup.version === version);
}

/** A setup that has a `version` of its own keeps it, as it may be malformed on purpose. */
export function setupIn(version: string | undefined, setup: unknown): unknown {
  return version && isMap(setup) && !Object.hasOwn(setup, "version") ? { ...setup, version } : setup;
}

export function idIn(version: string | undefined, writtenId: string): string {
  return version ? `${writtenId}@${version}` : writtenId;
}

/** The id that the case's file gives it, which its runs in all versions share. A recording has no other id. */
export function writtenIdOf({ id, kind, version }: Pick<Case, "id" | "kind" | "version">): string {
  return version && kind !== "recording" ? id.slice(0, -idIn(version, "").length) : id;
}

export function holdsIn({ versions }: Pick<Clause, "versions">, version: string | undefined): boolean {
  return !versions || version === undefined || versions.includes(version);
}

/** Such as `baba 480`, or just `baba` for the first version. */
export function gameName({ suite, version }: Pick<Case, "suite" | "version">): string {
  return version ? `${suite} ${version}` : suite;
}
