import { groupBy } from "../collections.ts";
import type { Episode, Sign } from "./diagnosis.ts";

/** An episode that an engine got wrong. */
export interface Wrong {
  /** The id of the case. */
  id: string;
  symptom: string;
  signs: ReadonlySet<Sign>;
  /** Those of its signs that the case was written to test. */
  tested: readonly Sign[];
}

/** The episodes that an engine got right. They speak against any cause that would have spoilt them. */
export class RightEpisodes {
  readonly #episodes = new Map<string, { signs: ReadonlySet<Sign>; weight: number }>();
  readonly #with = new Map<Sign, { signs: ReadonlySet<Sign>; weight: number }[]>();
  readonly #counts = new Map<string, number>();

  /** How many scenarios they come from. */
  scenarios = 0;

  /** Takes those of one scenario. One that recurs there counts once, as it tells nothing new. */
  add(episodes: Iterable<Episode>, weight: number): void {
    this.scenarios += weight;
    const distinct = new Map([...new Set(episodes)].map((episode) => [episode.join(), episode]));
    for (const [key, episode] of distinct) {
      const known = this.#episodes.get(key);
      if (known) known.weight += weight;
      else this.#enter(key, { signs: new Set(episode), weight });
    }
  }

  /** How many have all these signs. */
  count(signs: readonly Sign[]): number {
    const key = signs.join();
    let count = this.#counts.get(key);
    if (count === undefined) {
      const [rarest = []] = signs.map((sign) => this.#with.get(sign) ?? []).sort((a, b) => a.length - b.length);
      count = rarest.reduce((sum, episode) => sum + (hasAll(episode.signs, signs) ? episode.weight : 0), 0);
      this.#counts.set(key, count);
    }
    return count;
  }

  #enter(key: string, episode: { signs: ReadonlySet<Sign>; weight: number }): void {
    this.#episodes.set(key, episode);
    for (const sign of episode.signs) {
      const list = this.#with.get(sign);
      if (list) list.push(episode);
      else this.#with.set(sign, [episode]);
    }
  }
}

export function hasAll(signs: ReadonlySet<Sign>, wanted: readonly Sign[]): boolean {
  return wanted.every((sign) => signs.has(sign));
}

/** The signs that at least this share of some episodes have. */
export function signsIn(wrongs: readonly Wrong[], share: number): Sign[] {
  const all = wrongs.flatMap(({ signs }) => [...signs]);
  return [...groupBy(all, (sign) => sign)]
    .filter(([, { length }]) => length >= share * wrongs.length)
    .map(([sign]) => sign);
}
