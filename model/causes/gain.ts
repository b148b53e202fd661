/** The chance that a failing case passes once one fault is mended. */

import { type Group, STRONG } from "./cover.ts";
import type { Sign } from "./diagnosis.ts";
import { hasAll, type RightEpisodes, signsIn, type Wrong } from "./evidence.ts";
import { type Fault, isLikeCore, wrongsOf } from "./fault.ts";

export interface Failing {
  wrongs: Wrong[];
  /** The episodes that the engine never got to. */
  later: ReadonlySet<Sign>[];
  /** The symptoms that its checks would not notice. */
  blindTo: readonly string[];
}

export interface Prospect {
  /** The fault that the case is filed under. */
  fault: Fault;
  /** Whether it shows that fault's core, and no other fault. */
  isTypical: boolean;
  /** Of passing, once that fault is mended. */
  chance: number;
}

/** A sign that comes with this much of a group has never been seen right because of it, and is no further risk. */
const COMPANION = 0.4;
/** What is unlike its fault's core is a second bug up to this often, and the less often the less an engine fails. */
const SECOND_BUG = { most: 0.5, forEachRisk: 2 };

export class Prospects {
  readonly #rights: RightEpisodes;
  /** The share of the scenarios that fail. */
  readonly #risk: number;
  readonly #owners = new Map<Wrong, { fault: Fault; group: Group; companions: ReadonlySet<Sign> }>();
  readonly #threats: ReadonlyMap<Fault, Group[]>;

  constructor(faults: readonly Fault[], rights: RightEpisodes, failing: number) {
    [this.#rights, this.#risk] = [rights, failing / rights.scenarios];
    this.#threats = new Map(faults.map((fault) => [fault, threatsBeside(fault, faults)]));
    for (const fault of faults) {
      for (const group of fault.groups) {
        const owner = { fault, group, companions: new Set(signsIn(group.wrongs, COMPANION)) };
        for (const wrong of group.wrongs) this.#owners.set(wrong, owner);
      }
    }
  }

  of(failing: Failing): Prospect | undefined {
    const blamed = failing.wrongs.flatMap((wrong) => this.#owners.get(wrong) ?? []);
    const [first] = blamed.toSorted((a, b) => strengthOf(b.group) - strengthOf(a.group));
    if (!first) return undefined;
    const { fault, companions } = first;
    const isTypical = failing.wrongs.some((wrong) => isLikeCore(wrong, fault));
    // A vague group does not stand in a case's way.
    if (blamed.some((other) => other.fault !== fault && other.group.precision >= STRONG))
      return { fault, isTypical: false, chance: 0 };
    const episodes = [...failing.wrongs.map(({ signs }) => signs), ...failing.later];
    const threats = (this.#threats.get(fault) ?? []).filter(({ symptom }) => !failing.blindTo.includes(symptom));
    const isAnother = isTypical ? 0 : Math.min(SECOND_BUG.most, SECOND_BUG.forEachRisk * this.#risk);
    const chance = (1 - isAnother) * chanceOfEscaping(episodes, threats) * this.#luck(episodes, companions);
    return { fault, isTypical, chance };
  }

  /** What the engine has never been seen to get right is taken to be as likely wrong as any of its cases is. */
  #luck(episodes: readonly ReadonlySet<Sign>[], companions: ReadonlySet<Sign>): number {
    const signs = [...new Set(episodes.flatMap((episode) => [...episode]))].filter((sign) => !companions.has(sign));
    return signs.reduce((luck, sign) => luck * (1 - this.#risk / (1 + this.#rights.count([sign]))), 1);
  }
}

function strengthOf({ wrongs, precision }: Group): number {
  return wrongs.length * precision;
}

/** The groups of other faults, less small ones whose signs come with nearly all of this one: they may be its own doing. */
function threatsBeside(mended: Fault, faults: readonly Fault[]): Group[] {
  const wrongs = wrongsOf(mended.groups);
  const isEntwined = ({ signs, wrongs: own }: Group): boolean =>
    wrongs.length > 3 * own.length && wrongs.filter((wrong) => hasAll(wrong.signs, signs)).length > 0.8 * wrongs.length;
  return faults.flatMap((fault) => (fault === mended ? [] : fault.groups.filter((group) => !isEntwined(group))));
}

function chanceOfEscaping(episodes: readonly ReadonlySet<Sign>[], threats: readonly Group[]): number {
  const riskIn = (episode: ReadonlySet<Sign>): number =>
    threats.reduce((most, { signs, precision }) => (precision > most && hasAll(episode, signs) ? precision : most), 0);
  return episodes.reduce((chance, episode) => chance * (1 - riskIn(episode)), 1);
}
