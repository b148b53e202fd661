/** Tells a failure that earlier cases brought about from one that is the case's own, within an allowance of time. */

import { isFailing, type Leak, type Shard } from "../../model/results.ts";
import { chargeDelayedFault } from "./culprits.ts";
import { type Inquiry, type Life, placesOf } from "./inquiry.ts";

/** How many failures are played again: this share of the cases that were played, within these bounds. */
export const MOST_RECHECKED = 100;
const RECHECKED = { share: 0.1, least: 10 };
/** How long the search may take: this share of the run's time, or the least. It has more once it has found a leak. */
const TIME = { share: 0.2, leastMs: 2000, withLeakMs: 5000 };
/** A longer list makes no command that anyone would read. */
const MOST_EARLIER_CASES = 30;

/** A failing case that was not the first of its process. */
interface Suspect {
  place: number;
  life: Life;
}

/** Whether there is time for one more process. */
type Allowance = () => boolean;

export async function findLeaks(inquiry: Inquiry, runTime: number, shard?: Shard): Promise<void> {
  const suspects = inquiry.lives
    .flatMap((life) => life.played.slice(1).map(({ place }) => ({ place, life })))
    .filter(({ place }) => {
      const result = inquiry.results[place];
      return result && isFailing(result.status) && inquiry.isNews(result) && !inquiry.wasReplayed(place);
    })
    .sort((a, b) => a.place - b.place);
  const broke = ({ place, life }: Suspect): boolean => life.fault !== undefined && life.played.at(-1)?.place === place;
  const played = inquiry.lives.reduce((sum, life) => sum + life.played.length, 0);
  const count = Math.min(MOST_RECHECKED, Math.max(RECHECKED.least, Math.floor(played * RECHECKED.share)));
  const allowance = (leastMs: number, from = performance.now()): Allowance => {
    const end = from + Math.max(leastMs, runTime * TIME.share);
    return () => performance.now() + inquiry.startTime < end;
  };

  const leaking = await leakingCrashes(inquiry, suspects.filter(broke), () => allowance(TIME.leastMs));
  const began = performance.now();
  const differing = suspects.filter((suspect) => !broke(suspect)).slice(0, count);
  leaking.push(...(await leakingDifferences(inquiry, differing, allowance(TIME.leastMs))));

  const hasTime = allowance(TIME.withLeakMs, began);
  let known: number[] = [];
  for (const suspect of leaking) {
    const earlier = await earlierCausesOf(inquiry, suspect, known, hasTime);
    if (earlier?.length) known = earlier;
    const result = inquiry.results[suspect.place];
    if (result?.failure) result.failure.leak = leakOf(inquiry, earlier, shard);
  }
}

/** The time starts anew whenever a crash proves to be an earlier case's, so that all of those are found. */
async function leakingCrashes(inquiry: Inquiry, suspects: Suspect[], allowance: () => Allowance): Promise<Suspect[]> {
  const leaking: Suspect[] = [];
  let hasTime = allowance();
  for (const suspect of suspects) {
    const alone = await inquiry.replay([suspect.place]);
    const isCleared = !alone[0]?.fault && (await chargeDelayedFault(inquiry, suspect.life));
    if (isCleared) inquiry.accept(alone);
    else if (alone[0]?.result.status === "passed") leaking.push(suspect);
    if (isCleared) hasTime = allowance();
    else if (!hasTime()) break;
  }
  return leaking;
}

/** All share one new process, last first, which shows most leaks for one start. Then each has its own, as time allows. */
async function leakingDifferences(inquiry: Inquiry, suspects: Suspect[], hasTime: Allowance): Promise<Suspect[]> {
  const passed = new Set<number>();
  const replay = async (places: number[]): Promise<void> => {
    for (const { place, result } of await inquiry.replay(places)) if (result.status === "passed") passed.add(place);
  };
  await replay(placesOf(suspects).reverse());
  for (const { place } of suspects.slice(0, -1).slice(0, RECHECKED.least))
    if (!passed.has(place) && hasTime()) await replay([place]);
  return suspects.filter(({ place }) => passed.has(place));
}

/**
 * Few earlier cases of its process after which a case fails again. It is empty if the case does not fail even after all
 * of them, and undefined if time ran out. `guess` is tried first, as one leak is behind many failures.
 */
async function earlierCausesOf(
  inquiry: Inquiry,
  { place, life }: Suspect,
  guess: number[],
  hasTime: Allowance,
): Promise<number[] | undefined> {
  const failsAfter = async (earlier: number[]): Promise<boolean> => {
    if (!hasTime()) return false;
    const last = (await inquiry.replay([...earlier, place])).at(-1);
    return last?.place === place && isFailing(last.result.status);
  };
  if (guess.length > 0 && guess.every((one) => one < place) && (await failsAfter(guess))) return guess;

  const all = placesOf(life.played).filter((one) => one < place);
  let causes = all.slice(-1);
  while (!(await failsAfter(causes))) {
    if (!hasTime()) return undefined;
    if (causes.length === all.length) return [];
    causes = all.slice(-4 * causes.length);
  }
  for (let size = causes.length >> 1; size > 0 && causes.length <= size * MOST_EARLIER_CASES; size >>= 1) {
    for (let from = 0; from < causes.length && size < causes.length; ) {
      const fewer = causes.toSpliced(from, size);
      if (await failsAfter(fewer)) causes = fewer;
      else from += size;
    }
  }
  return causes;
}

function leakOf(inquiry: Inquiry, earlier: number[] | undefined, shard: Shard | undefined): Leak {
  if (earlier?.length === 0) return { unrepeatable: true, shard };
  if (!earlier || earlier.length > MOST_EARLIER_CASES) return { shard };
  return { after: earlier.flatMap((place) => inquiry.results[place]?.id ?? []) };
}
