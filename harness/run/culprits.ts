/**
 * A crash after a reply shows in the next case, and an extra reply in any later one, or only when stdin closes.
 * This finds the cases that bring about such a fault by themselves, and clears those that only met it.
 */

import { type Inquiry, LINGER_MS, type Life, placesOf, type Replayed } from "./inquiry.ts";

/** A way of leaving is looked into only where a start is this quick, since most are harmless. */
const QUICK_START_MS = 1000;
/** An adapter with an extra reply in this many cases in a row would need a process for every case. */
const SURPLUS_IN_A_ROW = 25;
const OUT_OF_STEP =
  "the adapter keeps writing more replies than it has requests; `ruleproof check-adapter` may say why";

/** Gives the reason why the run cannot go on, if there is one. */
export async function findCulprits(inquiry: Inquiry): Promise<string | undefined> {
  const lives = inquiry.lives.filter(({ played }) => played.length > 0);
  const outOfStep = lives.filter(({ fault, played }) => fault?.sign === "surplus" && played.length > 1);
  await inquiry.recall(outOfStep.flatMap(({ played }) => placesOf(played)));
  for (const life of outOfStep) if (!(await chargeSurplus(inquiry, placesOf(life.played)))) return OUT_OF_STEP;

  const brokeAtOnce = ({ fault, played }: Life): boolean =>
    fault !== undefined && fault.sign !== "surplus" && inquiry.results[played.at(-1)?.place ?? 0]?.failure?.step === 0;
  await chargePredecessors(inquiry, lives.filter(brokeAtOnce));

  const isSuspect = ({ badEnding }: Life): boolean =>
    badEnding === "signal" || (badEnding === "error" && inquiry.startTime < QUICK_START_MS);
  const lastCases = lives.filter(isSuspect).flatMap(lastMomentsOf);
  inquiry.accept(await culpritsAmong(inquiry, lastCases, LINGER_MS));
  return undefined;
}

/** For a life whose last case does not break a new process: whether an earlier one does, a little after its end. */
export async function chargeDelayedFault(inquiry: Inquiry, life: Life): Promise<boolean> {
  const culprits = await culpritsAmong(inquiry, lastMomentsOf({ played: life.played.slice(0, -1) }), LINGER_MS);
  inquiry.accept(culprits);
  return culprits.length > 0;
}

function lastMomentsOf({ played }: Pick<Life, "played">): number[] {
  const end = played.at(-1)?.at ?? 0;
  return placesOf(played.filter(({ at }) => at >= end - LINGER_MS));
}

/** All suspects share one process, so that an engine whose crashes are their cases' own pays for one more start. */
async function chargePredecessors(inquiry: Inquiry, lives: readonly Life[]): Promise<void> {
  const successors = new Map<number, number>();
  for (const [before, broken] of lives.map((life) => placesOf(life.played).slice(-2)))
    if (before !== undefined && broken !== undefined) successors.set(before, broken);
  const culprits = await culpritsAmong(inquiry, [...successors.keys()]);
  const cleared = culprits.flatMap(({ place }) => successors.get(place) ?? []);
  inquiry.accept(culprits);
  for await (const { replayed, isSettled } of sift(inquiry, cleared)) if (isSettled) inquiry.accept(replayed);
}

/** Every reply after an extra one answers another request, so the whole life is played again. False if it cannot be. */
async function chargeSurplus(inquiry: Inquiry, places: readonly number[]): Promise<boolean> {
  const settled: Replayed[] = [];
  const giveUp = (): false => {
    inquiry.accept(settled);
    inquiry.results.length = (settled.at(-1)?.place ?? -1) + 1;
    return false;
  };
  let [row, together] = [0, [] as Replayed[]];
  // It most often shows in the case that wrote it, or the next.
  for await (const { replayed, isSettled } of sift(inquiry, places, 0, places.length - 2)) {
    if (!isSettled) {
      together = replayed;
      break;
    }
    settled.push(...replayed);
    row = replayed.some(({ fault, result }) => fault && inquiry.isNews(result)) ? row + 1 : 0;
    if (row === SURPLUS_IN_A_ROW) return giveUp();
  }
  const hasCulprit = (): boolean => settled.some(({ fault }) => fault);
  if (together.length === 0 && !hasCulprit()) together = await inquiry.replay(places);
  if (together.at(-1)?.fault) {
    const shortest = await shortestBroken(inquiry, together);
    settled.splice(places.indexOf(shortest[0]?.place ?? 0), places.length, ...shortest);
    const rest = await inquiry.replay(places.slice(settled.length));
    if (rest.at(-1)?.fault) return giveUp();
    settled.push(...rest);
  }
  // A fault that does not come again stays where it showed.
  if (hasCulprit()) inquiry.accept(settled);
  return true;
}

/** Of cases that break a process only together, the fewest from the first that do. The last of them is the culprit. */
async function shortestBroken(inquiry: Inquiry, broken: Replayed[]): Promise<Replayed[]> {
  let [sound, shortest] = [[] as Replayed[], broken];
  while (shortest.length - sound.length > 1) {
    const replayed = await inquiry.replay(placesOf(shortest.slice(0, (sound.length + shortest.length) >> 1)));
    if (replayed.at(-1)?.fault) shortest = replayed;
    else sound = replayed;
  }
  return [...sound.slice(0, shortest.length - 1), ...shortest.slice(-1)];
}

async function culpritsAmong(inquiry: Inquiry, places: readonly number[], linger = 0): Promise<Replayed[]> {
  const culprits: Replayed[] = [];
  for await (const { replayed, isSettled } of sift(inquiry, places, linger))
    if (isSettled) culprits.push(...replayed.filter(({ fault }) => fault));
  return culprits;
}

/**
 * Plays cases in batches, each in a new process, and halves a batch that breaks it. A settled batch is sound, or is one
 * case that breaks a process by itself; those come in order. A batch is unsettled if it broke and none of its parts did.
 */
async function* sift(
  inquiry: Inquiry,
  places: readonly number[],
  linger = 0,
  firstSize: number = places.length,
): AsyncGenerator<{ replayed: Replayed[]; isSettled: boolean }> {
  await inquiry.recall(places);
  let [done, size] = [0, Math.max(1, firstSize)];
  let unexplained: { replayed: Replayed[]; end: number } | undefined;
  while (done < places.length) {
    const replayed = await inquiry.replay(places.slice(done, done + size), linger);
    const broke = replayed.at(-1)?.fault !== undefined;
    if (broke && replayed.length > 1) {
      unexplained = { replayed, end: done + replayed.length };
      size = replayed.length >> 1;
      continue;
    }
    yield { replayed, isSettled: true };
    done += replayed.length;
    if (!broke && unexplained && done >= unexplained.end) yield { replayed: unexplained.replayed, isSettled: false };
    if (broke || done >= (unexplained?.end ?? 0)) unexplained = undefined;
    size = unexplained ? Math.ceil((unexplained.end - done) / 2) : replayed.length * 2;
  }
}
