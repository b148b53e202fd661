import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { compare } from "../../../model/baba/compare.ts";
import { textOf } from "../../../model/baba/notation.ts";
import { babaSuite } from "../../../model/baba/suite.ts";
import { versionIn, versionOf } from "../../../model/versions.ts";
import type { BabaAction, BabaState, BabaStatus } from "../../../reference/baba/types.ts";
import { Refusal } from "../../html/parts/expectation.tsx";
import { hasModifier } from "../../html/parts/stepper.tsx";
import { babaDrawing } from "./drawing.tsx";
import { followPlayer } from "./follow-player.ts";
import type { GameInPlay } from "./use-games.ts";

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

interface GameBoardsProps {
  /** One game, or one in each version. */
  games: readonly GameInPlay[];
  press(key: BabaAction): void;
}

/** Boards that take keys while they or one of their buttons have the focus. */
export function GameBoards({ games, press }: GameBoardsProps): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = KEYS.get(event.key.toLowerCase());
    const pressesButton =
      event.key === " " && event.target instanceof HTMLElement && event.target.matches("button, summary");
    if (!action || pressesButton || hasModifier(event)) return;
    event.preventDefault();
    press(action as BabaAction);
  };
  const button = (action: string, sign: string = action): VNode => (
    <button key={action} type="button" aria-label={action} onClick={() => press(action as BabaAction)}>
      {sign}
    </button>
  );
  const pad = (suffix: string): VNode => (
    <span class="pad">{Object.entries(ARROWS).map(([action, sign]) => button(action + suffix, sign))}</span>
  );
  const hasWord = (word: string): boolean =>
    games.some(({ result }) => result.state?.objects.some(({ name }) => name === textOf(word)));
  const hasClock = games.some(({ result }) => result.state?.rules.some((rule) => /^level .*is auto$/.test(rule)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus so that it can take keys
    <div class="game" role="application" aria-label="Playable board" tabIndex={0} onKeyDown={onKeyDown}>
      <div class="sides">
        {games.map((game, index) => (
          <Side key={index} game={game} other={games.find((other) => other !== game)} />
        ))}
      </div>
      <div class="row">
        {pad("")}
        {["wait", ...(hasClock ? ["tick"] : []), "undo", "restart"].map((action) => button(action))}
      </div>
      {hasWord("you2") && <div class="row">{pad("2")} second player</div>}
      <p class="quiet keys">
        <kbd>arrows</kbd> move, <kbd>space</kbd> waits, <kbd>Z</kbd> undoes, <kbd>R</kbd> restarts
        {hasWord("you2") && (
          <>
            , <kbd>WASD</kbd> moves YOU2
          </>
        )}
      </p>
    </div>
  );
}

function Side({ game, other }: { game: GameInPlay; other: GameInPlay | undefined }): VNode {
  const { setup, result, before } = game;
  const { state, error } = result;
  const side = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (side.current && state) followPlayer(side.current, state, before);
  }, [state, before]);
  const theirs = other?.result.state;
  const paths = Object.entries(state ?? {})
    .filter(([field, value]) => compare(field, value, theirs?.[field as keyof BabaState], "literal").length > 0)
    .map(([field]) => field);
  const version = versionOf(babaSuite, { version: versionIn(babaSuite, setup) });
  return (
    <div ref={side} class="stack side">
      <p class="row side-head">
        <span class="eyebrow">{other ? `In ${version}` : `Play it in ${version}`}</span>
        <output class={`ending ${state?.status}`}>
          {state && state.status !== "playing" && ENDINGS[state.status]}
        </output>
      </p>
      {state && (
        <babaDrawing.Picture
          setup={setup}
          state={{ ...state, status: undefined }}
          contrast={theirs && { side: "expected", other: theirs, paths }}
        />
      )}
      {error && <Refusal {...error} />}
    </div>
  );
}
