import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Moment } from "../../../model/case.ts";
import type { Frame } from "../../../model/results.ts";
import { printable } from "../../../model/text.ts";
import type { GameView } from "../../games/view.ts";

export interface Step {
  /** 0 is the start. */
  number: number;
  label: string;
  failed?: boolean;
}

/** Moments count from the start, unless they are frames, which know their own step. */
export function stepsOf(view: GameView, moments: readonly (Moment | Frame)[]): Step[] {
  return moments.map((moment, index) => {
    const number = "step" in moment ? moment.step : index;
    return { number, label: number === 0 ? "start" : printable(view.describeAction(moment.action, moment.written)) };
  });
}

interface StepBarProps {
  steps: readonly Step[];
  /** An index into `steps`. */
  at: number;
  /** Whether the reader has played on from `at` in a way of their own. */
  astray?: boolean;
  go(index: number): void;
}

export function StepBar({ steps, at, astray = false, go }: StepBarProps): VNode {
  const track = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const [list, current] = [track.current, track.current?.children[at]];
    // `scrollIntoView` would move the page as well.
    if (list && current instanceof HTMLElement) {
      list.scrollLeft = current.offsetLeft - (list.clientWidth - current.clientWidth) / 2;
    }
  }, [at]);
  // A disabled button would drop the keyboard's focus, so the ends are only marked.
  const arrow = (label: string, sign: string, target: number): VNode => (
    <button type="button" aria-label={label} aria-disabled={!steps[target]} onClick={() => steps[target] && go(target)}>
      {sign}
    </button>
  );
  return (
    <div class="step-bar">
      {arrow("Previous step", "‹", astray ? at : at - 1)}
      {arrow("Next step", "›", at + 1)}
      <ol ref={track} tabIndex={-1}>
        {steps.map(({ number, label, failed }, index) => (
          <li key={number}>
            <button
              type="button"
              tabIndex={-1}
              class={failed ? "failed" : undefined}
              aria-current={index === at && !astray ? "step" : undefined}
              onClick={() => go(index)}
            >
              {number > 0 && <small>{number}</small>} {label}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A step bar over what it steps through. The left and right arrows, Home and End work anywhere inside it. */
export function Stepper({ children, ...bar }: StepBarProps & { children: ComponentChildren }): VNode {
  const { steps, at, go } = bar;
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: steps.length - 1 }[event.key];
    if (target === undefined || hasModifier(event) || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    if (steps[target]) go(target);
  };
  return (
    <section class="stepper" aria-label="Steps" tabIndex={-1} onKeyDown={onKeyDown}>
      <StepBar {...bar} />
      <span class="unseen" aria-live="polite">
        Step {steps[at]?.number}: {steps[at]?.label}
      </span>
      {children}
    </section>
  );
}

/** Such keys belong to the browser. */
export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
