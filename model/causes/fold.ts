/** The third step of ranking: a short list, in which no large bug hides behind another. */

import { groupBy } from "../collections.ts";
import { type Group, STRONG } from "./cover.ts";
import { type Diagnosis, partsOf } from "./diagnosis.ts";
import { hasAll, type RightEpisodes } from "./evidence.ts";
import { type Fault, faultOf, isLikeCore, reachOf, sizeOf, wrongsOf } from "./fault.ts";
import { canJoinUnder } from "./join.ts";
import { named, SHARED } from "./naming.ts";

/** What is unlike the core of its fault is worth an entry from this many cases on, and this share of all. */
const NOTABLE = { cases: 3, share: 0.04 };

export function tidied(faults: readonly Fault[], rights: RightEpisodes, diagnosis: Diagnosis): Fault[] {
  const failing = reachOf(faults.flatMap(({ groups }) => groups));
  const notable = Math.max(NOTABLE.cases, NOTABLE.share * failing);
  const isSpecialCase: Tie = (fault, host) =>
    canJoinUnder(host.sign, rights) && (fault.core.signs.includes(host.sign) || isWithin(fault, host));
  const parts = folded(faults, [ofOneClause, ofOneSituation, isSpecialCase, isRemainder]).flatMap((fault) => {
    const [kept = [], ...others] = partsOfFault(fault, notable);
    return [faultOf(fault.sign, kept), ...others.map((groups) => named(groups, rights, diagnosis))];
  });
  // The reports know a cause by its clause.
  return folded(parts, [ofOneClause]);
}

/** A reason to put a fault into a larger one. */
type Tie = (fault: Fault, host: Fault) => boolean;

function clauseOf({ sign }: Fault): string {
  return partsOf(sign).clause;
}

function ofOneClause(fault: Fault, host: Fault): boolean {
  return clauseOf(fault) === clauseOf(host);
}

function ofOneSituation({ core }: Fault, host: Fault): boolean {
  return core.signs.join() === host.core.signs.join();
}

function isWithin(fault: Fault, { sign, groups }: Fault): boolean {
  const symptoms = new Set(groups.map(({ symptom }) => symptom));
  const alike = wrongsOf(fault.groups).filter(({ signs, symptom }) => signs.has(sign) && symptoms.has(symptom));
  return alike.length >= SHARED * sizeOf(fault.groups);
}

/** The cover takes the precise part of a bug first. What is left is vague, and its signs would have fitted much of that part. */
function isRemainder({ core }: Fault, host: Fault): boolean {
  const fitting = host.core.wrongs.filter(
    ({ signs, symptom }) => symptom === core.symptom && hasAll(signs, core.signs),
  );
  return core.precision < STRONG && core.signs.length > 1 && fitting.length * 2 >= host.core.wrongs.length;
}

/** `ties` are the strongest first. */
function folded(faults: readonly Fault[], ties: readonly Tie[]): Fault[] {
  const guests = new Map<Fault, Group[]>();
  for (const fault of faults.toSorted((a, b) => sizeOf(b.groups) - sizeOf(a.groups))) {
    const hosts = [...guests.keys()];
    const [host = fault] = ties.flatMap((tie) => hosts.find((one) => tie(fault, one)) ?? []);
    guests.set(host, [...(guests.get(host) ?? []), ...fault.groups]);
  }
  return [...guests].map(([{ sign }, groups]) => faultOf(sign, groups));
}

/** What stays of a fault, then each large part that has another symptom than the core, in another situation. */
function partsOfFault(fault: Fault, notable: number): Group[][] {
  const isUnlike = ({ symptom, wrongs }: Group): boolean =>
    symptom !== fault.core.symptom && wrongs.filter((wrong) => isLikeCore(wrong, fault)).length * 2 < wrongs.length;
  const bySymptom = groupBy(fault.groups.filter(isUnlike), ({ symptom }) => symptom);
  const parts = [...bySymptom.values()].filter((part) => reachOf(part) >= notable);
  return [fault.groups.filter((group) => !parts.some((part) => part.includes(group))), ...parts];
}
