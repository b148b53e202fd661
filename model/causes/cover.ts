/** The first step of ranking: few, precise groups that between them hold every wrong episode. */

import type { Diagnosis, Sign } from "./diagnosis.ts";
import type { RightEpisodes, Wrong } from "./evidence.ts";

/** Wrong episodes with one symptom, and one or two signs in common. */
export interface Group {
  symptom: string;
  signs: Sign[];
  wrongs: Wrong[];
  /** The share of the episodes with those signs that went wrong so. */
  precision: number;
}

interface Candidate extends Omit<Group, "precision"> {
  /** As it was last worked out. It falls as other groups take its episodes. */
  score: number;
  /** Breaks ties in favour of one sign, and of signs that speak of the symptom. */
  appeal: number;
  /** How many episodes have the signs and went wrong in any way. */
  spoilt: { count: number };
  /** How many of them have the symptom. */
  alike: number;
}

/** A group less precise than this is vague, and may well be a side effect of another. */
export const STRONG = 0.2;

/** Right episodes that every group is taken to have, so that two wrong ones out of two are no certainty. */
const DOUBT = 1;
/** An episode that went wrong in another way may hide this fault, so it counts only a little against it. */
const OTHERWISE_WRONG = 0.15;
/**
 * What a group is ahead by, in cases, if its cases were written to test one of its signs. Among a few failures many
 * groups fit by accident, and this picks the right one. Among many it is soon outweighed, as cases use devices.
 */
const TESTED = 2;
/** An episode of more signs than this offers only its most telling ones for pairs. */
const PAIRED = 24;

export function precisionOf(wrong: number, right: number): number {
  return wrong / (wrong + right + DOUBT);
}

/** Takes, again and again, the group with the best count times precision squared among the episodes that are left. */
export function cover(wrongs: readonly Wrong[], rights: RightEpisodes, diagnosis: Diagnosis): Group[] {
  const left = new Set(wrongs);
  const groups: Group[] = [];
  let candidates = candidatesOf(wrongs, rights, diagnosis);
  while (candidates.length > 0) {
    let best: Candidate | undefined;
    for (const candidate of candidates) {
      if (best && candidate.score <= best.score) continue;
      candidate.wrongs = candidate.wrongs.filter((wrong) => left.has(wrong));
      const count = weightOf(candidate);
      const against = rights.count(candidate.signs) + OTHERWISE_WRONG * (candidate.spoilt.count - candidate.alike);
      candidate.score = count * precisionOf(count, against) ** 2 * candidate.appeal;
      if (candidate.score > (best?.score ?? 0)) best = candidate;
    }
    if (!best) break;
    const { symptom, signs, wrongs: members } = best;
    groups.push({ symptom, signs, wrongs: members, precision: precisionOf(members.length, rights.count(signs)) });
    for (const wrong of members) left.delete(wrong);
    candidates = candidates.filter((candidate) => candidate !== best && candidate.score > 0);
  }
  return groups;
}

function weightOf({ signs, wrongs }: Candidate): number {
  const testing = wrongs.filter(({ tested }) => signs.some((sign) => tested.includes(sign)));
  return wrongs.length + (testing.length && (TESTED * testing.length) / wrongs.length);
}

function candidatesOf(wrongs: readonly Wrong[], rights: RightEpisodes, diagnosis: Diagnosis): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const spoiltBy = new Map<string, { count: number }>();
  for (const wrong of wrongs) {
    const { symptom } = wrong;
    const telling = [...wrong.signs]
      .sort((a, b) => rights.count([a]) - rights.count([b]))
      .slice(0, PAIRED)
      .sort();
    const pairs = telling.flatMap((one, index) => telling.slice(index + 1).map((other) => [one, other]));
    for (const signs of [...[...wrong.signs].map((sign) => [sign]), ...pairs]) {
      const key = `${symptom},${signs}`;
      let candidate = candidates.get(key);
      if (!candidate) {
        const bearing = Math.max(...signs.map((sign) => diagnosis.bearing(sign, symptom)));
        const appeal = bearing === 0 ? 0 : (0.8 + 0.2 * bearing) * (signs.length === 1 ? 1 : 0.9);
        const spoilt = spoiltBy.get(signs.join()) ?? { count: 0 };
        spoiltBy.set(signs.join(), spoilt);
        candidate = { symptom, signs, wrongs: [], score: 0, appeal, spoilt, alike: 0 };
        candidates.set(key, candidate);
      }
      candidate.wrongs.push(wrong);
      candidate.alike += 1;
      candidate.spoilt.count += 1;
      candidate.score += candidate.appeal * (1 + TESTED);
    }
  }
  return [...candidates.values()].filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}
