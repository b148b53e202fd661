/** The second step of ranking. A fault that shows only sometimes is shattered by the cover, and is put together here. */

import { groupBy } from "../collections.ts";
import { type Group, precisionOf } from "./cover.ts";
import { type Diagnosis, KEY, partsOf, type Sign } from "./diagnosis.ts";
import { type RightEpisodes, signsIn, type Wrong } from "./evidence.ts";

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
/** Groups are joined only under a sign of at least this bearing. */
const TELLING = 0.5;
/** Joined groups must be at least this precise, or a meaningless remainder would rank high. */
const WEAKEST = 0.05;

export function faultsOf(groups: readonly Group[], rights: RightEpisodes, diagnosis: Diagnosis): Fault[] {
  const shared = new Map(groups.map((group) => [group, sharedSigns(group, diagnosis)]));
  const left = new Set(groups);
  const faults: Fault[] = [];
  const next = (): Fault | undefined => bestJoin(left, shared, rights, diagnosis);
  for (let best = next(); best; best = next()) {
    faults.push(best);
    for (const group of best.groups) left.delete(group);
  }
  const all = [...faults.map((fault) => fault.groups), ...[...left].map((group) => [group])];
  const named = all.map((members) => ({ sign: nameOf(members, shared, rights, diagnosis), groups: members }));
  return folded(
    named.sort((a, b) => sizeOf(b.groups) - sizeOf(a.groups)),
    rights,
  );
}

/** A fault goes into a larger one that names the same clause, or of which it is only a special case. */
function folded(largestFirst: readonly Fault[], rights: RightEpisodes): Fault[] {
  const kept: Fault[] = [];
  for (const fault of largestFirst) {
    const wrongs = fault.groups.flatMap((group) => group.wrongs);
    const takesIn = ({ sign, groups }: Fault): boolean => {
      const symptoms = new Set(groups.map(({ symptom }) => symptom));
      const alike = wrongs.filter(({ signs, symptom }) => signs.has(sign) && symptoms.has(symptom));
      return canJoinUnder(sign, rights) && alike.length >= SHARED * wrongs.length;
    };
    const host = kept.find(({ sign }) => partsOf(sign).clause === partsOf(fault.sign).clause) ?? kept.find(takesIn);
    if (host) host.groups.push(...fault.groups);
    else kept.push({ ...fault, groups: [...fault.groups] });
  }
  return kept;
}

/** The kind of action and what every scenario has would join faults that have nothing to do with each other. */
function canJoinUnder(sign: Sign, rights: RightEpisodes): boolean {
  return partsOf(sign).kind !== KEY && rights.count([sign]) <= rights.scenarios;
}

function sizeOf(groups: readonly Group[]): number {
  return groups.reduce((sum, { wrongs }) => sum + wrongs.length, 0);
}

function sharedSigns({ wrongs, symptom }: Group, diagnosis: Diagnosis): Sign[] {
  return signsIn(wrongs, SHARED).filter((sign) => diagnosis.bearing(sign, symptom) > 0);
}

/** The nats that it takes to say which of some episodes went wrong. */
function costOf(wrong: number, right: number): number {
  const part = (count: number): number => (count === 0 ? 0 : count * Math.log((wrong + right) / count));
  return COST_OF_A_GROUP + part(wrong) + part(right);
}

/** The groups under one sign that it pays best to join, if joining any shortens the description of the evidence. */
function bestJoin(
  left: ReadonlySet<Group>,
  shared: ReadonlyMap<Group, Sign[]>,
  rights: RightEpisodes,
  diagnosis: Diagnosis,
): Fault | undefined {
  const pairs = [...left].flatMap((group) =>
    (shared.get(group) ?? [])
      .filter((sign) => canJoinUnder(sign, rights) && diagnosis.bearing(sign, group.symptom) >= TELLING)
      .map((sign) => ({ sign, group })),
  );
  let best: (Fault & { merit: number }) | undefined;
  for (const [sign, sharing] of groupBy(pairs, (pair) => pair.sign)) {
    const right = rights.count([sign]);
    const alone = (group: Group): number => costOf(group.wrongs.length, rights.count(group.signs));
    // A large and precise group stays out of a vague one, however much the others would save.
    const surprise = -Math.log(precisionOf(sizeOf(sharing.map(({ group }) => group)), right));
    const groups = sharing.map(({ group }) => group).filter((group) => group.wrongs.length * surprise < alone(group));
    const wrong = sizeOf(groups);
    if (groups.length < 2 || precisionOf(wrong, right) < WEAKEST) continue;
    const apart = groups.reduce((sum, group) => sum + alone(group), 0);
    const saving = apart - costOf(wrong, right) - costOfSymptoms(groups.flatMap(({ wrongs }) => wrongs));
    // Precise joins go first, or the commonest sign would swallow them.
    const merit = saving * precisionOf(wrong, right) ** 2;
    if (merit > (best?.merit ?? 0)) best = { sign, groups, merit };
  }
  return best;
}

function costOfSymptoms(wrongs: readonly Wrong[]): number {
  const kinds = [...groupBy(wrongs, ({ symptom }) => symptom).values()];
  return kinds.reduce((sum, { length }) => sum + length * Math.log(wrongs.length / length), 0);
}

/** The kind of action names a group whose other sign is harmless under other actions. */
function decisiveKey({ signs }: Group, rights: RightEpisodes): Sign | undefined {
  const key = signs.find((sign) => partsOf(sign).kind === KEY);
  const others = signs.filter((sign) => sign !== key);
  return others.length === 0 || rights.count(others) > 1.2 * rights.count(signs) ? key : undefined;
}

/** Of the signs that most of the episodes have, the one that is most precise and speaks most of the symptom. */
function nameOf(
  groups: readonly Group[],
  shared: ReadonlyMap<Group, Sign[]>,
  rights: RightEpisodes,
  diagnosis: Diagnosis,
): Sign {
  const wrongs = groups.flatMap((group) => group.wrongs);
  const [main] = groups.toSorted((a, b) => b.wrongs.length - a.wrongs.length);
  const key = main && main.wrongs.length * 2 > wrongs.length && decisiveKey(main, rights);
  if (key) return key;
  const merit = (sign: Sign): number => {
    const having = wrongs.filter(({ signs }) => signs.has(sign));
    const bearing = having.reduce((sum, { symptom }) => sum + diagnosis.bearing(sign, symptom), 0) / wrongs.length;
    return bearing ** 2 * precisionOf(having.length, rights.count([sign]));
  };
  const signs = new Set(groups.flatMap((group) => shared.get(group) ?? []));
  const [best] = [...signs].map((sign) => ({ sign, merit: merit(sign) })).sort((a, b) => b.merit - a.merit);
  return best?.sign ?? "";
}
