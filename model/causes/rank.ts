/** From the wrong and the right episodes of one game's cases to its causes, the most rewarding first. */

import { type Case, scenarioOf } from "../case.ts";
import { groupBy } from "../collections.ts";
import type { Blame, Cause } from "../results.ts";
import { cover } from "./cover.ts";
import { type Diagnosis, type Episode, partsOf, type Setting, type Sign } from "./diagnosis.ts";
import { RightEpisodes, signsIn } from "./evidence.ts";
import { type Fault, wrongsOf } from "./fault.ts";
import { tidied } from "./fold.ts";
import { type Failing, Prospects } from "./gain.ts";
import { joined } from "./join.ts";

/** A cause, with what it takes to find an example of it. */
export interface Ranked extends Pick<Cause, "clause" | "summary" | "cases" | "gain"> {
  setting: Setting;
  symptom: string;
}

/** A cause of less than this share of the failures is not worth an entry beside a better one of its topic. */
const SLIGHT = 0.01;

export class Ranking {
  readonly #diagnosis: Diagnosis;
  readonly #reports: readonly string[];
  readonly #rights = new RightEpisodes();
  readonly #failing = new Map<string, Failing & { size: number }>();

  /** `reports` are what the engine reports. */
  constructor(diagnosis: Diagnosis, reports: readonly string[]) {
    [this.#diagnosis, this.#reports] = [diagnosis, reports];
  }

  /** `weight` is how many passing cases this one stands for. */
  addPassing(testCase: Case, weight: number): void {
    this.#rights.add([...this.#diagnosis.episodes(scenarioOf(testCase), this.#reports)].flat(), weight);
  }

  addFailing(testCase: Case, { step, wrong }: Blame): void {
    const scenario = scenarioOf(testCase);
    const steps = [...this.#diagnosis.episodes(scenario, this.#reports)];
    const spoilt = new Set(wrong.map(({ signs }) => signs.join()));
    const isRight = (episode: Episode): boolean => !spoilt.has(episode.join());
    this.#rights.add([...steps.slice(0, step).flat(), ...(steps[step] ?? []).filter(isRight)], 1);
    const later = new Map(steps.slice(step + 1).flatMap((episodes) => episodes.map((one) => [one.join(), one])));
    this.#failing.set(testCase.id, {
      wrongs: wrong.map(({ symptom, signs }) => ({
        id: testCase.id,
        symptom,
        signs: new Set(signs),
        tested: signs.filter((sign) => testCase.covers.includes(partsOf(sign).clause)),
      })),
      later: [...later.values()].map((episode) => new Set(episode)),
      blindTo: this.#diagnosis.unnoticed(testCase.moments),
      size: this.#diagnosis.size(scenario) + step + new Set(wrong.flatMap(({ signs }) => signs)).size,
    });
  }

  causes(): Ranked[] {
    const wrongs = [...this.#failing.values()].flatMap((failing) => failing.wrongs);
    const [rights, diagnosis] = [this.#rights, this.#diagnosis];
    const faults = tidied(joined(cover(wrongs, rights, diagnosis), rights, diagnosis), rights, diagnosis);
    const prospects = new Prospects(faults, rights, this.#failing.size);
    const filed = [...this.#failing].flatMap(([id, failing]) => {
      const prospect = prospects.of(failing);
      if (!prospect) return [];
      const { clause } = partsOf(prospect.fault.sign);
      const isAboutIt = failing.wrongs.some(({ tested }) => tested.some((sign) => partsOf(sign).clause === clause));
      return [{ id, size: failing.size, plainness: 2 * Number(prospect.isTypical) + Number(isAboutIt), ...prospect }];
    });
    const causes = [...groupBy(filed, ({ fault }) => fault)]
      .map(([fault, members]) => ({
        ...this.#describe(fault),
        cases: members.sort((a, b) => b.plainness - a.plainness || a.size - b.size).map(({ id }) => id),
        gain: Math.round(members.reduce((sum, { chance }) => sum + chance, 0)),
      }))
      .sort(byReward);
    return withoutSlight(causes, SLIGHT * filed.length, diagnosis);
  }

  #describe({ sign, groups, core }: Fault): Omit<Ranked, "cases" | "gain"> {
    const { symptom } = core;
    const wrongs = wrongsOf(groups).filter((wrong) => wrong.symptom === symptom && wrong.signs.has(sign));
    const bearing = (one: Sign): number => this.#diagnosis.bearing(one, symptom);
    const others = (signs: Sign[]): Sign[] =>
      signs.filter((one) => one !== sign).sort((a, b) => bearing(b) - bearing(a));
    // A second sign tells where the fault arises only if most of it has that sign, and the first alone is mostly right.
    const isNarrower =
      core.wrongs.length * 2 > wrongs.length && this.#rights.count([sign]) > 2 * this.#rights.count(core.signs);
    const setting = { sign, narrowing: isNarrower ? others(core.signs) : [], shared: others(signsIn(wrongs, 1)) };
    return { clause: partsOf(sign).clause, summary: this.#diagnosis.summary(setting, symptom), setting, symptom };
  }
}

/** The cases of a slight cause are filed under the best of its topic. They are another bug, so its gain stays. */
function withoutSlight(bestFirst: readonly Ranked[], fewest: number, { topicOf }: Diagnosis): Ranked[] {
  const kept: Ranked[] = [];
  for (const cause of bestFirst) {
    const host = cause.cases.length < fewest && kept.find(({ clause }) => topicOf(clause) === topicOf(cause.clause));
    if (host) host.cases.push(...cause.cases);
    else kept.push(cause);
  }
  return kept.sort(byReward);
}

export function byReward(one: Pick<Cause, "gain" | "cases">, other: Pick<Cause, "gain" | "cases">): number {
  return other.gain - one.gain || other.cases.length - one.cases.length;
}
