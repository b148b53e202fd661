/** What the reference engine does at the step where another engine failed. Results do not hold it, as it can be played again. */

import type { Playback, Results } from "../model/results.ts";
import { SUITES } from "../model/suites.ts";
import { viewOf } from "./games/index.ts";
import { ListeningSession } from "./games/listening-session.ts";
import type { Sentence } from "./games/view.ts";
import { abridged } from "./sentences.ts";

export interface NarratedPlayback extends Playback {
  narration?: Sentence[];
}

const MOST_SENTENCES = 24;

/** Empty if the playback does not hold every action since the start. */
export function narrationOf(
  suite: string,
  { setup, frames, earlier = [] }: Playback,
  most: number = MOST_SENTENCES,
): Sentence[] {
  const start = SUITES.get(suite)?.start;
  const actions = [...earlier, ...frames.filter(({ step }) => step > 0).map(({ action }) => action)];
  if (!start || actions.length !== frames.at(-1)?.step) return [];
  const session = new ListeningSession(start, setup);
  for (const action of actions) session.step(action);
  return abridged(viewOf(suite).narrate(session.latest), most);
}

export function narrated(suite: string, playback: Playback): NarratedPlayback {
  return { ...playback, narration: narrationOf(suite, playback) };
}

/** For the HTML report, which has no engine. */
export function withNarrations(results: Results): Results {
  const cases = results.cases.map((result) => {
    const { suite, failure } = result;
    return failure?.playback
      ? { ...result, failure: { ...failure, playback: narrated(suite, failure.playback) } }
      : result;
  });
  return { ...results, cases };
}
