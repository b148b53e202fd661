import type { VNode } from "preact";
import type { Moment } from "../../../model/case.ts";
import type { Contrast, Drawing, GameView, PlayerProps } from "../../games/view.ts";
import { alternativesOf, describeValue } from "../patterns.ts";

interface ExpectationProps {
  drawing: Drawing;
  setup: unknown;
  moment: Moment;
  contrast?: Contrast;
}

/** What must hold after a step. */
export function Expectation({ drawing: { Picture }, setup, moment, contrast }: ExpectationProps): VNode {
  const states = alternativesOf(moment.expect);
  return (
    <>
      {moment.error !== undefined && <Refusal code={moment.error} />}
      {moment.error === undefined && states.length === 0 && <p class="quiet">Only that it succeeds.</p>}
      {states.map((state, index) => (
        <div key={index} class="outcome">
          {states.length > 1 && <p class="quiet">{index === 0 ? "Either" : "or"}</p>}
          <Picture setup={setup} state={state} contrast={contrast} />
        </div>
      ))}
    </>
  );
}

interface NextCheckProps extends PlayerProps {
  view: GameView;
  drawing: Drawing;
  /** The step that the reader has reached. */
  at: number;
}

/** The first thing that a case checks from this step on, so that the reader sees where it is heading. */
export function NextCheck({ view, drawing, setup, moments, at }: NextCheckProps): VNode | null {
  const due = moments.findIndex(({ expect, error }, step) => step >= at && (expect ?? error) !== undefined);
  const moment = moments[due];
  if (!moment) return null;
  return (
    <div class="stack expected">
      <p class="eyebrow">
        Expected {due === 0 ? "at the start" : `after step ${due}`}
        {due > 0 && <span>{view.describeAction(moment.action, moment.written)}</span>}
      </p>
      <Expectation drawing={drawing} setup={setup} moment={moment} />
    </div>
  );
}

export function Refusal({ code, message }: { code: unknown; message?: unknown }): VNode {
  return (
    <p class="refusal">
      Error <code>{describeValue(code)}</code>
      {Boolean(message) && <span>{describeValue(message)}</span>}
    </p>
  );
}
