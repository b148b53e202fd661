/** One version's part of a playable board: its picture, and the account of its latest step. */

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { compare } from "../../../model/baba/compare.ts";
import { babaSuite } from "../../../model/baba/suite.ts";
import { versionIn, versionOf } from "../../../model/versions.ts";
import type { BabaEvent } from "../../../reference/baba/event.ts";
import type { BabaState, BabaStatus } from "../../../reference/baba/types.ts";
import { Refusal } from "../../html/parts/expectation.tsx";
import { Narration } from "../../html/parts/narration.tsx";
import type { HeardStep } from "../view.ts";
import { babaDrawing } from "./drawing.tsx";
import { followPlayer } from "./follow-player.ts";
import { narrateBaba, type Stage, stagesOf } from "./narration/narration.ts";

export type BabaStep = HeardStep<BabaState, BabaEvent>;

const ENDINGS: Record<Exclude<BabaStatus, "playing">, string> = {
  won: "You win!",
  ended: "The end",
  "all-done": "All is done",
  transformed: "The level has transformed",
  destroyed: "The level is destroyed",
  "infinite-loop": "Infinite loop",
  "too-complex": "Too complex",
};

function versionPlayed({ setup }: BabaStep): string | undefined {
  return versionOf(babaSuite, { version: versionIn(babaSuite, setup) });
}

/** `other` is the same step in another version, and `stage` a stage of it to show in place of its end. */
export function Side({ step, other, stage }: { step: BabaStep; other?: BabaStep; stage?: Stage }): VNode {
  const { setup, result, before } = step;
  const { state, error } = result;
  const side = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (side.current && state) followPlayer(side.current, state, before);
  }, [state, before]);
  const theirs = stage ? undefined : other?.result.state;
  const paths = Object.entries(theirs ? { ...state } : {})
    .filter(([field, value]) => compare(field, value, theirs?.[field as keyof BabaState], "literal").length > 0)
    .map(([field]) => field);
  const status = stage ? undefined : state?.status;
  return (
    <div ref={side} class={stage ? "stack side midway" : "stack side"}>
      <p class="row side-head">
        <span class="eyebrow">
          {other ? "In" : "Play it in"} {versionPlayed(step)}
          {stage && <span>after {stage.name}</span>}
        </span>
        <output class={`ending ${status}`}>{status && status !== "playing" && ENDINGS[status]}</output>
      </p>
      {state && (
        <babaDrawing.Picture
          setup={setup}
          state={{ ...state, status: undefined, objects: stage?.objects ?? state.objects }}
          contrast={theirs && { side: "expected", other: theirs, paths }}
        />
      )}
      {error && <Refusal {...error} />}
    </div>
  );
}

interface AccountProps {
  step: BabaStep;
  isOneOfTwo: boolean;
  stage: Stage | undefined;
  show(stage: Stage | undefined): void;
}

export function Account({ step, isOneOfTwo, stage, show }: AccountProps): VNode {
  const stages = useMemo(() => stagesOf(step).slice(0, -1), [step]);
  const button = (label: string, shown?: Stage): VNode => (
    <button type="button" class="chip" aria-pressed={shown === stage} onClick={() => show(shown)}>
      {label}
    </button>
  );
  return (
    <div class="stack account">
      <p class="eyebrow">What happened{isOneOfTwo && ` in ${versionPlayed(step)}`}</p>
      {stages.length > 0 && (
        <div class="row stages">
          <span class="quiet">The board after</span>
          {stages.map((one) => button(one.name, one))}
          {button("the turn")}
        </div>
      )}
      <Narration sentences={stage?.sentences ?? narrateBaba(step)} />
    </div>
  );
}
