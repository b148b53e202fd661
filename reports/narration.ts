/** What the reference engine does at the step where another engine failed. Results do not hold it, as it can be played again. */

import { scenarioIn } from "../model/playbacks.ts";
import type { Failure, Playback, Results } from "../model/results.ts";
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
export function narrationOf(suite: string, playback: Playback, most: number = MOST_SENTENCES): Sentence[] {
  const start = SUITES.get(suite)?.start;
  const { setup, actions } = scenarioIn(playback);
  if (!start || actions.length !== playback.frames.at(-1)?.step) return [];
  const session = new ListeningSession(start, setup);
  for (const action of actions) session.step(action);
  return abridged(viewOf(suite).narrate(session.latest), most);
}

function narrated(suite: string, playback: Playback): NarratedPlayback {
  return { ...playback, narration: narrationOf(suite, playback) };
}

/** For the HTML report, which has no engine. */
export function withNarrations(results: Results): Results {
  const told = <Holder extends { failure?: Failure }>(suite: string, holder: Holder): Holder => {
    const { failure } = holder;
    return failure?.playback
      ? { ...holder, failure: { ...failure, playback: narrated(suite, failure.playback) } }
      : holder;
  };
  return {
    ...results,
    cases: results.cases.map((result) => told(result.suite, result)),
    causes: results.causes?.map((cause) => ({ ...cause, example: cause.example && told(cause.suite, cause.example) })),
  };
}
