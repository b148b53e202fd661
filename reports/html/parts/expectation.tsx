import type { VNode } from "preact";
import type { Contrast, Drawing } from "../../games/view.ts";
import type { Moment } from "../../results.ts";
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
      {moment.error === undefined && states.length === 0 && <p class="quiet">The step succeeds. No more is checked.</p>}
      {states.map((state, index) => (
        <div key={index} class="outcome">
          {states.length > 1 && <p class="quiet">{index === 0 ? "Either" : "or"}</p>}
          <Picture setup={setup} state={state} contrast={contrast} />
        </div>
      ))}
    </>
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
