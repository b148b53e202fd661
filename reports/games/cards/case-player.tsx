import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { scenarioOf } from "../../../model/case.ts";
import { isMap } from "../../../model/fields.ts";
import { type CardsEvent, type CardsState, startCards } from "../../../reference/cards/index.ts";
import { NextCheck, Refusal } from "../../html/parts/expectation.tsx";
import { Narration } from "../../html/parts/narration.tsx";
import { Stepper, stepsOf } from "../../html/parts/stepper.tsx";
import { hearSteps } from "../listening-session.ts";
import type { PlayerProps } from "../view.ts";
import { cardsDrawing } from "./drawing.tsx";
import { pathOf } from "./flow-path.ts";
import { FlowViewer } from "./flow-viewer.tsx";
import { cardsView } from "./view.ts";

/** Steps through a case on the reference engine, beside the flow that each step takes. */
export function CasePlayer({ setup, moments }: PlayerProps): VNode {
  const heard = useMemo(
    () => [...hearSteps<CardsState, CardsEvent>(startCards, scenarioOf({ setup, moments }))],
    [setup, moments],
  );
  const [at, go] = useState(0);
  const step = heard[at] as (typeof heard)[number];
  const path = useMemo(() => pathOf(step), [step]);
  const { state, error } = step.result;
  return (
    <Stepper steps={stepsOf(cardsView, moments)} at={at} go={go}>
      <div class="sides">
        <FlowViewer design={isMap(setup) ? setup.design : undefined} path={path} />
        <div class="stack">
          <p class="eyebrow">On the reference engine</p>
          <Narration sentences={cardsView.narrate(step)} />
          {error && <Refusal {...error} />}
          {state && <cardsDrawing.Picture setup={setup} state={state} />}
          <NextCheck view={cardsView} drawing={cardsDrawing} setup={setup} moments={moments} at={at} />
        </div>
      </div>
    </Stepper>
  );
}
