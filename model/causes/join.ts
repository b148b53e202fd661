/** The second step of ranking. A fault that shows only sometimes is shattered by the cover, and is put together here. */

import { groupBy } from "../collections.ts";
import { type Group, precisionOf } from "./cover.ts";
import { type Diagnosis, KEY, partsOf, type Sign } from "./diagnosis.ts";
import type { RightEpisodes, Wrong } from "./evidence.ts";
import { type Fault, sizeOf, wrongsOf } from "./fault.ts";
import { named, sharedSigns } from "./naming.ts";

/** What it costs to describe one more group, in nats: about that of naming two signs and a symptom. */
const COST_OF_A_GROUP = 12;
/** Groups are joined only under a sign of at least this bearing. */
const TELLING = 0.5;
/** Joined groups must be at least this precise, or a meaningless remainder would rank high. */
const WEAKEST = 0.05;

export function joined(groups: readonly Group[], rights: RightEpisodes, diagnosis: Diagnosis): Fault[] {
  const shared = new Map(groups.map((group) => [group, sharedSigns(group, diagnosis)]));
  const left = new Set(groups);
  const joins: Group[][] = [];
  const next = (): Group[] | undefined => bestJoin(left, shared, rights, diagnosis);
  for (let best = next(); best; best = next()) {
    joins.push(best);
    for (const group of best) left.delete(group);
  }
  return [...joins, ...[...left].map((group) => [group])].map((members) => named(members, rights, diagnosis));
}

/** The kind of action and what every scenario has would join faults that have nothing to do with each other. */
export function canJoinUnder(sign: Sign, rights: RightEpisodes): boolean {
  return partsOf(sign).kind !== KEY && rights.count([sign]) <= rights.scenarios;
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
): Group[] | undefined {
  const pairs = [...left].flatMap((group) =>
    (shared.get(group) ?? [])
      .filter((sign) => canJoinUnder(sign, rights) && diagnosis.bearing(sign, group.symptom) >= TELLING)
      .map((sign) => ({ sign, group })),
  );
  let best: { groups: Group[]; merit: number } | undefined;
  for (const [sign, sharing] of groupBy(pairs, (pair) => pair.sign)) {
    const right = rights.count([sign]);
    const alone = (group: Group): number => costOf(group.wrongs.length, rights.count(group.signs));
    // A large and precise group stays out of a vague one, however much the others would save.
    const surprise = -Math.log(precisionOf(sizeOf(sharing.map(({ group }) => group)), right));
    const groups = sharing.map(({ group }) => group).filter((group) => group.wrongs.length * surprise < alone(group));
    const wrong = sizeOf(groups);
    if (groups.length < 2 || precisionOf(wrong, right) < WEAKEST) continue;
    const apart = groups.reduce((sum, group) => sum + alone(group), 0);
    const saving = apart - costOf(wrong, right) - costOfSymptoms(wrongsOf(groups));
    // Precise joins go first, or the commonest sign would swallow them.
    const merit = saving * precisionOf(wrong, right) ** 2;
    if (merit > (best?.merit ?? 0)) best = { groups, merit };
  }
  return best?.groups;
}

function costOfSymptoms(wrongs: readonly Wrong[]): number {
  const kinds = [...groupBy(wrongs, ({ symptom }) => symptom).values()];
  return kinds.reduce((sum, { length }) => sum + length * Math.log(wrongs.length / length), 0);
}
