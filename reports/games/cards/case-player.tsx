import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isMap } from "../../../model/fields.ts";
import { type CardsState, startCards } from "../../../reference/cards/index.ts";
import { type Result, Session } from "../../../reference/session.ts";
import { NextCheck, Refusal } from "../../html/parts/expectation.tsx";
import { Stepper, stepsOf } from "../../html/parts/stepper.tsx";
import type { PlayerProps } from "../view.ts";
import { cardsDrawing } from "./drawing.tsx";
import { FlowGraphs } from "./flow-graph.tsx";
import { flowsOf } from "./flows.ts";
import { cardsView } from "./view.ts";

/** A larger match flow takes the whole width. */
const MOST_NODES_IN_A_COLUMN = 8;

/** Steps through a case on the reference engine, beside the flows of its rule. */
export function CasePlayer({ setup, moments }: PlayerProps): VNode {
  const results = useMemo(() => playThrough({ setup, moments }), [setup, moments]);
  const [at, go] = useState(0);
  const { state, error } = results[at] ?? {};
  const pending = state?.pending_action;
  const design = isMap(setup) ? setup.design : undefined;
  const isLarge = Object.keys(flowsOf(design).get("match flow") ?? {}).length > MOST_NODES_IN_A_COLUMN;
  const graphs = (
    <FlowGraphs
      design={design}
      waiting={pending ? { flow: `${state.active_flow} flow`, node: pending.id } : undefined}
    />
  );
  return (
    <Stepper steps={stepsOf(cardsView, moments)} at={at} go={go}>
      <div class="sides">
        <div class="stack">
          <p class="eyebrow">On the reference engine</p>
          {error && <Refusal {...error} />}
          {state && <cardsDrawing.Picture setup={setup} state={state} />}
        </div>
        <div class="stack">
          <NextCheck view={cardsView} drawing={cardsDrawing} setup={setup} moments={moments} at={at} />
          {!isLarge && graphs}
        </div>
      </div>
      {isLarge && graphs}
    </Stepper>
  );
}

function playThrough({ setup, moments }: PlayerProps): Result<CardsState>[] {
  const session = new Session<CardsState>();
  return moments.map(({ action }, step) => (step === 0 ? session.start(startCards, setup) : session.step(action)));
}
