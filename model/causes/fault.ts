/** Groups that are taken for one fault, and which of them are most surely so. */

import { groupBy } from "../collections.ts";
import type { Group } from "./cover.ts";
import { isTest, type Sign } from "./diagnosis.ts";
import { hasAll, type Wrong } from "./evidence.ts";

export interface Fault {
  /** The sign that names it. */
  sign: Sign;
  groups: readonly Group[];
  /** The group that it is described by: the largest with its commonest symptom. */
  core: Group;
}

export function faultOf(sign: Sign, groups: readonly Group[]): Fault {
  const named = (some: readonly Group[]): number => wrongsOf(some).filter(({ signs }) => signs.has(sign)).length;
  const kinds = [...groupBy(groups, ({ symptom }) => symptom).values()];
  const commonest = kinds.reduce((best, kind) => (named(kind) > named(best) ? kind : best));
  return { sign, groups, core: commonest.reduce((best, group) => (named([group]) > named([best]) ? group : best)) };
}

export function wrongsOf(groups: readonly Group[]): Wrong[] {
  return groups.flatMap(({ wrongs }) => wrongs);
}

/** How many episodes they spoil. */
export function sizeOf(groups: readonly Group[]): number {
  return groups.reduce((sum, { wrongs }) => sum + wrongs.length, 0);
}

/** How many cases they spoil. */
export function reachOf(groups: readonly Group[]): number {
  return new Set(wrongsOf(groups).map(({ id }) => id)).size;
}

/**
 * Whether what mends a fault's core is likely to mend this too: it arises where the core does, or has its symptom.
 * The rest has little but a clause in common with the core, and is as often another bug in the same feature.
 */
export function isLikeCore({ symptom, signs }: Wrong, { sign, core }: Fault): boolean {
  return hasAll(signs, core.signs) || (signs.has(sign) && (symptom === core.symptom || isTest(sign)));
}
