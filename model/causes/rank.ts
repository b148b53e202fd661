/** From the wrong and the right episodes of one game's cases to its causes, the most rewarding first. */

import { type Case, scenarioOf } from "../case.ts";
import { groupBy } from "../collections.ts";
import type { Blame, Cause } from "../results.ts";
import { cover, type Group } from "./cover.ts";
import { type Diagnosis, type Episode, partsOf, type Sign } from "./diagnosis.ts";
import { hasAll, RightEpisodes, signsIn, type Wrong } from "./evidence.ts";
import { type Fault, faultsOf } from "./join.ts";

interface Failing {
  wrongs: Wrong[];
  /** The episodes that the engine never got to. */
  later: ReadonlySet<Sign>[];
  /** The symptoms that its checks would not notice. */
  blindTo: readonly string[];
  size: number;
}

/** A cause, with what it takes to find an example of it. */
export interface Ranked extends Pick<Cause, "clause" | "summary" | "cases" | "gain"> {
  sign: Sign;
  symptom: string;
}

/** A group less precise than this may well be a side effect of another, and so does not stand in a case's way. */
const STRONG = 0.2;

/** A sign that comes with this much of a fault has never been seen right because of it, and is no further risk. */
const COMPANION = 0.4;

export class Ranking {
  readonly #diagnosis: Diagnosis;
  readonly #rights = new RightEpisodes();
  readonly #failing = new Map<string, Failing>();

  constructor(diagnosis: Diagnosis) {
    this.#diagnosis = diagnosis;
  }

  /** `weight` is how many passing cases this one stands for. */
  addPassing(testCase: Case, weight: number): void {
    this.#rights.add([...this.#diagnosis.episodes(scenarioOf(testCase))].flat(), weight);
  }

  addFailing(testCase: Case, { step, wrong }: Blame): void {
    const scenario = scenarioOf(testCase);
    const steps = [...this.#diagnosis.episodes(scenario)];
    const spoilt = new Set(wrong.map(({ signs }) => signs.join()));
    const isRight = (episode: Episode): boolean => !spoilt.has(episode.join());
    this.#rights.add([...steps.slice(0, step).flat(), ...(steps[step] ?? []).filter(isRight)], 1);
    const later = new Map(steps.slice(step + 1).flatMap((episodes) => episodes.map((one) => [one.join(), one])));
    this.#failing.set(testCase.id, {
      wrongs: wrong.map(({ symptom, signs }) => ({ id: testCase.id, symptom, signs: new Set(signs) })),
      later: [...later.values()].map((episode) => new Set(episode)),
      blindTo: this.#diagnosis.unnoticed(testCase.moments),
      size: this.#diagnosis.size(scenario) + step,
    });
  }

  causes(): Ranked[] {
    const wrongs = [...this.#failing.values()].flatMap((failing) => failing.wrongs);
    const groups = cover(wrongs, this.#rights, this.#diagnosis);
    const faults = faultsOf(groups, this.#rights, this.#diagnosis);
    const owners = new Map(
      faults.flatMap((fault) =>
        fault.groups.flatMap((group) => group.wrongs.map((wrong) => [wrong, { fault, group }] as const)),
      ),
    );
    const threats = new Map(faults.map((fault) => [fault, threatsBeside(fault, faults)]));
    const companions = new Map(groups.map((group) => [group, new Set(signsIn(group.wrongs, COMPANION))]));
    const filed = [...this.#failing].flatMap(([id, failing]) => {
      const blamed = failing.wrongs.flatMap((wrong) => owners.get(wrong) ?? []);
      const [first] = blamed.toSorted((a, b) => strengthOf(b.group) - strengthOf(a.group));
      if (!first) return [];
      const isShared = blamed.some(({ fault, group }) => fault !== first.fault && group.precision >= STRONG);
      const chance = isShared
        ? 0
        : trustIn(first.group) *
          chanceOfPassing(failing, threats.get(first.fault) ?? []) *
          this.#luckWithTheUntried(failing, companions.get(first.group));
      return [{ id, fault: first.fault, size: failing.size, chance }];
    });
    return [...groupBy(filed, ({ fault }) => fault)]
      .map(([fault, members]) => ({
        ...this.#describe(fault),
        cases: members.sort((a, b) => a.size - b.size).map(({ id }) => id),
        gain: Math.round(members.reduce((sum, { chance }) => sum + chance, 0)),
      }))
      .sort(byReward);
  }

  /** What the engine has never been seen to get right is taken to be as likely wrong as any of its cases is. */
  #luckWithTheUntried({ wrongs, later }: Failing, own: ReadonlySet<Sign> | undefined): number {
    const signs = new Set([...wrongs.map((wrong) => wrong.signs), ...later].flatMap((episode) => [...episode]));
    const risk = this.#failing.size / this.#rights.scenarios;
    const others = [...signs].filter((sign) => !own?.has(sign));
    return others.reduce((luck, sign) => luck * (1 - risk / (1 + this.#rights.count([sign]))), 1);
  }

  #describe({ sign, groups }: Fault): Omit<Ranked, "cases" | "gain"> {
    const having = groups.flatMap(({ wrongs }) => wrongs).filter(({ signs }) => signs.has(sign));
    const bySymptom = [...groupBy(having, (wrong) => wrong.symptom)].sort(([, a], [, b]) => b.length - a.length);
    const [symptom = "", wrongs = []] = bySymptom[0] ?? [];
    const main = groups.find((group) => group.symptom === symptom && group.wrongs.length * 2 > wrongs.length);
    const bearing = (one: Sign): number => this.#diagnosis.bearing(one, symptom);
    const shared = signsIn(wrongs, 1);
    const signs = [...new Set([sign, ...(main?.signs ?? []), ...shared.sort((a, b) => bearing(b) - bearing(a))])];
    return { clause: partsOf(sign).clause, summary: this.#diagnosis.summary(signs, symptom), sign, symptom };
  }
}

export function byReward(one: Pick<Cause, "gain" | "cases">, other: Pick<Cause, "gain" | "cases">): number {
  return other.gain - one.gain || other.cases.length - one.cases.length;
}

function strengthOf({ wrongs, precision }: Group): number {
  return wrongs.length * precision;
}

/** The less precise a group is, the likelier that some of its cases have another cause. */
function trustIn({ precision }: Group): number {
  return Math.min(1, 0.75 + precision);
}

/** The groups of other faults, less small ones whose signs come with nearly all of this one: they may be its own doing. */
function threatsBeside(mended: Fault, faults: readonly Fault[]): Group[] {
  const wrongs = mended.groups.flatMap((group) => group.wrongs);
  const isEntwined = ({ signs, wrongs: own }: Group): boolean =>
    wrongs.length > 3 * own.length && wrongs.filter((wrong) => hasAll(wrong.signs, signs)).length > 0.8 * wrongs.length;
  return faults.flatMap((fault) => (fault === mended ? [] : fault.groups.filter((group) => !isEntwined(group))));
}

/** The chance that a case escapes other faults, in the episodes that went wrong and in those still to come. */
function chanceOfPassing(failing: Failing, others: readonly Group[]): number {
  const threats = others.filter(({ symptom }) => !failing.blindTo.includes(symptom));
  const episodes = [...failing.wrongs.map(({ signs }) => signs), ...failing.later];
  const riskIn = (episode: ReadonlySet<Sign>): number =>
    threats.reduce((most, { signs, precision }) => (precision > most && hasAll(episode, signs) ? precision : most), 0);
  return episodes.reduce((chance, episode) => chance * (1 - riskIn(episode)), 1);
}
