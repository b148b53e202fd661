/** The second step of ranking. A fault that shows only sometimes is shattered by the cover, and is put together here. */

import { groupBy } from "../collections.ts";
import { type Group, precisionOf } from "./cover.ts";
import { type Diagnosis, partsOf, type Sign } from "./diagnosis.ts";
import type { RightEpisodes, Wrong } from "./evidence.ts";

/** Groups that are taken for one fault. */
export interface Fault {
  /** The sign that names it. */
  sign: Sign;
  groups: Group[];
}

/** What it costs to describe one more group, in nats: about that of naming two signs and a symptom. */
const COST_OF_A_GROUP = 12;
/** A group shares a sign when this much of it has the sign. */
const SHARED = 0.9;
/** Joined groups must be at least this precise, or a meaningless remainder would rank high. */
const WEAKEST = 0.05;

export function faultsOf(groups: readonly Group[], rights: RightEpisodes, diagnosis: Diagnosis): Fault[] {
  const shared = new Map(groups.map((group) => [group, sharedSigns(group, diagnosis)]));
  const left = new Set(groups);
  const faults: Fault[] = [];
  for (let best = bestJoin(left, shared, rights); best; best = bestJoin(left, shared, rights)) {
    faults.push(best);
    for (const group of best.groups) left.delete(group);
  }
  const all = [...faults.map((fault) => fault.groups), ...[...left].map((group) => [group])];
  const named = all.map((members) => ({ sign: nameOf(members, shared, rights, diagnosis), groups: members }));
  const byClause = groupBy(
    named.sort((a, b) => sizeOf(b.groups) - sizeOf(a.groups)),
    ({ sign }) => partsOf(sign).clause,
  );
  return [...byClause.values()].flatMap(([first, ...others]) =>
    first ? [{ ...first, groups: [first, ...others].flatMap((fault) => fault.groups) }] : [],
  );
}

function sizeOf(groups: readonly Group[]): number {
  return groups.reduce((sum, { wrongs }) => sum + wrongs.length, 0);
}

function sharedSigns({ wrongs, symptom }: Group, diagnosis: Diagnosis): Sign[] {
  const counts = groupBy(
    wrongs.flatMap(({ signs }) => [...signs]),
    (sign) => sign,
  );
  return [...counts]
    .filter(([sign, all]) => all.length >= SHARED * wrongs.length && diagnosis.bearing(sign, symptom) > 0)
    .map(([sign]) => sign);
}

/** The nats that it takes to say which of some episodes went wrong. */
function costOf(wrong: number, right: number): number {
  const part = (count: number): number => (count === 0 ? 0 : count * Math.log((wrong + right) / count));
  return COST_OF_A_GROUP + part(wrong) + part(right);
}

/** The groups under one sign whose joining shortens the description of the evidence most, if any does. */
function bestJoin(
  left: ReadonlySet<Group>,
  shared: ReadonlyMap<Group, Sign[]>,
  rights: RightEpisodes,
): Fault | undefined {
  const pairs = [...left].flatMap((group) => (shared.get(group) ?? []).map((sign) => ({ sign, group })));
  let best: (Fault & { saving: number }) | undefined;
  for (const [sign, sharing] of groupBy(pairs, (pair) => pair.sign)) {
    const groups = sharing.map(({ group }) => group);
    const [wrong, right] = [sizeOf(groups), rights.count([sign])];
    if (groups.length < 2 || precisionOf(wrong, right) < WEAKEST) continue;
    const apart = groups.reduce((sum, group) => sum + costOf(group.wrongs.length, rights.count(group.signs)), 0);
    const saving = apart - costOf(wrong, right) - costOfSymptoms(groups.flatMap(({ wrongs }) => wrongs));
    if (saving > (best?.saving ?? 0)) best = { sign, groups, saving };
  }
  return best;
}

function costOfSymptoms(wrongs: readonly Wrong[]): number {
  const kinds = [...groupBy(wrongs, ({ symptom }) => symptom).values()];
  return kinds.reduce((sum, { length }) => sum + length * Math.log(wrongs.length / length), 0);
}

/** Of the signs that most of the episodes have, the one that is most precise and speaks most of the symptom. */
function nameOf(
  groups: readonly Group[],
  shared: ReadonlyMap<Group, Sign[]>,
  rights: RightEpisodes,
  diagnosis: Diagnosis,
): Sign {
  const wrongs = groups.flatMap((group) => group.wrongs);
  const merit = (sign: Sign): number => {
    const having = wrongs.filter(({ signs }) => signs.has(sign));
    const bearing = having.reduce((sum, { symptom }) => sum + diagnosis.bearing(sign, symptom), 0) / wrongs.length;
    return bearing ** 2 * precisionOf(having.length, rights.count([sign]));
  };
  const signs = new Set(groups.flatMap((group) => shared.get(group) ?? []));
  const [best] = [...signs].map((sign) => ({ sign, merit: merit(sign) })).sort((a, b) => b.merit - a.merit);
  return best?.sign ?? "";
}
