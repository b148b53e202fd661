import type { Scenario } from "./case.ts";
import type { CaseResult, Frame, Playback } from "./results.ts";

/** Characters of JSON that one run stores for each suite, so that a report stays small when everything fails. */
export const PLAYBACK_ALLOWANCE = 1_500_000;
const ADVISORY_ALLOWANCE = 200_000;
const ONE_PLAYBACK = 40_000;

/** Drops the early frames of a long playback. The failing frame and the one before it always stay. */
export function shortened({ setup, actions }: Scenario, frames: readonly Frame[]): Playback {
  let size = 0;
  const lastDropped = frames.findLastIndex((frame, index) => {
    size += JSON.stringify(frame).length;
    return size > ONE_PLAYBACK && index < frames.length - 2;
  });
  const kept = frames.slice(lastDropped + 1);
  const earlier = actions.slice(0, Math.max((kept[0]?.step ?? 0) - 1, 0));
  return { setup, frames: kept, ...(earlier.length > 0 && { earlier }) };
}

/** The scenario up to a playback's last frame. */
export function scenarioIn({ setup, frames, earlier = [] }: Playback): Scenario {
  return { setup, actions: [...earlier, ...frames.filter(({ step }) => step > 0).map(({ action }) => action)] };
}

/**
 * Keeps playbacks, in case order, until a suite's allowance is spent. Merged shards thus keep what one run would.
 * Changes from a baseline have an allowance of their own, so that known failures cannot crowd out a regression.
 * So have advisory cases, a small one, as their differences are no failures.
 */
export function playbackRationer(isChange?: (result: CaseResult) => boolean): (result: CaseResult) => CaseResult {
  const spent = new Map<string, number>();
  return (result) => {
    if (!result.failure?.playback) return result;
    const { playback, ...failure } = result.failure;
    const allowance = `${result.suite} ${result.advisory ? "advisory" : isChange?.(result) ? "changes" : "failures"}`;
    const sofar = spent.get(allowance) ?? 0;
    if (sofar >= (result.advisory ? ADVISORY_ALLOWANCE : PLAYBACK_ALLOWANCE)) return { ...result, failure };
    spent.set(allowance, sofar + JSON.stringify(playback).length);
    return result;
  };
}
