import type { VNode } from "preact";
import type { BabaStatus } from "../../../reference/baba/types.ts";
import { Refusal } from "../../html/parts/expectation.tsx";
import { hasModifier } from "../../html/parts/stepper.tsx";
import { babaDrawing } from "./drawing.tsx";
import type { GameInPlay } from "./use-game.ts";

const KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right" },
    ...{ w: "up2", s: "down2", a: "left2", d: "right2" },
    ...{ " ": "wait", z: "undo", backspace: "undo", r: "restart" },
  }),
);

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

const ENDINGS: Record<Exclude<BabaStatus, "playing">, string> = {
  won: "You win!",
  ended: "The end",
  "all-done": "All is done",
  transformed: "The level has transformed",
  destroyed: "The level is destroyed",
  "infinite-loop": "Infinite loop",
  "too-complex": "Too complex",
};

/** A board that takes keys while it or one of its buttons has the focus. */
export function GameBoard({ setup, game: { result, play } }: { setup: unknown; game: GameInPlay }): VNode {
  const { state, error } = result;
  if (!state) return <Refusal code={error?.code} message={error?.message} />;

  const onKeyDown = (event: KeyboardEvent): void => {
    const action = KEYS.get(event.key.toLowerCase());
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton || hasModifier(event)) return;
    event.preventDefault();
    play(action);
  };
  const button = (action: string, sign: string = action, suffix = ""): VNode => (
    <button key={action} type="button" aria-label={action + suffix} onClick={() => play(action + suffix)}>
      {sign}
    </button>
  );
  const pad = (suffix: string): VNode => (
    <span class="pad">{Object.entries(ARROWS).map(([action, sign]) => button(action, sign, suffix))}</span>
  );
  const hasSecondPlayer = state.objects.some(({ name }) => name === "text_you2");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus so that it can take keys
    <div class="game" role="application" aria-label="Playable board" tabIndex={0} onKeyDown={onKeyDown}>
      <babaDrawing.Picture setup={setup} state={{ ...state, status: undefined }} />
      {error && <Refusal {...error} />}
      <div class="row">
        {pad("")}
        {["wait", "undo", "restart"].map((action) => button(action))}
      </div>
      {hasSecondPlayer && <div class="row">{pad("2")} second player</div>}
      <p class="quiet keys">
        <kbd>arrows</kbd> move, <kbd>space</kbd> waits, <kbd>Z</kbd> undoes, <kbd>R</kbd> restarts
        {hasSecondPlayer && (
          <>
            , <kbd>WASD</kbd> moves YOU2
          </>
        )}
      </p>
      <output class={`ending ${state.status}`}>{state.status === "playing" ? "" : ENDINGS[state.status]}</output>
    </div>
  );
}
