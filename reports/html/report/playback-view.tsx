import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isMap } from "../../../model/fields.ts";
import type { Failure, Frame } from "../../../model/results.ts";
import { viewOf } from "../../games/index.ts";
import type { Contrast, Drawing } from "../../games/view.ts";
import type { NarratedPlayback } from "../../narration.ts";
import { Expectation, Refusal } from "../parts/expectation.tsx";
import { Narration } from "../parts/narration.tsx";
import { Stepper, stepsOf } from "../parts/stepper.tsx";
import { alternativesOf } from "../patterns.ts";

interface PlaybackProps {
  suite: string;
  drawing: Drawing;
  playback: NarratedPlayback;
  failure: Failure;
}

/** Expected beside actual, step by step. It opens on the step that failed. */
export function PlaybackView({
  suite,
  drawing,
  playback: { setup, frames, narration },
  failure,
}: PlaybackProps): VNode | null {
  const last = frames.length - 1;
  const [at, go] = useState(last);
  const frame = frames[at];
  if (!frame) return null;

  const steps = stepsOf(viewOf(suite), frames).map((step, index) => ({ ...step, failed: index === last }));
  const paths = failure.differences.map(({ path }) => path);
  const contrast = (side: Contrast["side"], other: unknown): Contrast | undefined =>
    at === last && isMap(other) ? { side, other, paths } : undefined;
  const before = frame.step === 0 ? drawing.opening(setup) : frames[at - 1]?.actual?.state;
  // With no state from the engine, the one before is all that there is to see.
  const answered = isMap(frame.actual?.state);
  const firstStep = steps[0]?.number ?? 0;
  return (
    <Stepper steps={steps} at={at} go={go}>
      {firstStep > 0 && <p class="quiet">This case is long, so its steps are stored from step {firstStep} on.</p>}
      <div class="sides">
        {before && (!answered || drawing.isCompact(setup)) && (
          <div class={answered ? "stack spare" : "stack"}>
            <h4 class="eyebrow">{frame.step === 0 ? "Setup" : "Before"}</h4>
            <drawing.Picture setup={setup} state={before} />
          </div>
        )}
        <div class="stack expected">
          <h4 class="eyebrow">Expected</h4>
          <Expectation
            drawing={drawing}
            setup={setup}
            moment={frame}
            contrast={contrast("expected", frame.actual?.state)}
          />
        </div>
        <div class="stack actual">
          <h4 class="eyebrow">Actual{at < last && ", which agrees"}</h4>
          <Reply
            drawing={drawing}
            setup={setup}
            frame={frame}
            contrast={contrast("actual", alternativesOf(frame.expect)[0] ?? {})}
          />
        </div>
      </div>
      {at === last && narration && narration.length > 0 && (
        <>
          <h4 class="eyebrow">What the reference does here</h4>
          <Narration sentences={narration} />
        </>
      )}
    </Stepper>
  );
}

interface ReplyProps {
  drawing: Drawing;
  setup: unknown;
  frame: Frame;
  contrast?: Contrast;
}

function Reply({ drawing: { Picture }, setup, frame: { actual }, contrast }: ReplyProps): VNode {
  const state = isMap(actual?.state) ? actual.state : undefined;
  return (
    <>
      {!actual && <p class="refusal">The engine gave no usable reply.</p>}
      {actual?.error && <Refusal code={actual.error.code} message={actual.error.message} />}
      {state && <Picture setup={setup} state={state} contrast={contrast} />}
    </>
  );
}
