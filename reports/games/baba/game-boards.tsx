import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { textOf } from "../../../model/baba/notation.ts";
import type { BabaAction } from "../../../reference/baba/types.ts";
import { hasModifier } from "../../html/parts/stepper.tsx";
import { Account, type BabaStep, Side } from "./game-side.tsx";
import type { Stage } from "./narration/narration.ts";
import type { GameInPlay } from "./use-games.ts";

const KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right" },
    ...{ w: "up2", s: "down2", a: "left2", d: "right2" },
    ...{ " ": "wait", z: "undo", backspace: "undo", r: "restart" },
  }),
);

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

interface GameBoardsProps {
  /** One game, or one in each version. */
  games: readonly GameInPlay[];
  press(key: BabaAction): void;
}

/** Boards that take keys while they or one of their buttons have the focus. */
export function GameBoards({ games, press }: GameBoardsProps): VNode {
  // A stage belongs to one step, so the next key brings back the board as it is.
  const [chosen, choose] = useState<{ step: BabaStep; stage?: Stage }>();
  const stageOf = ({ latest }: GameInPlay): Stage | undefined => (chosen?.step === latest ? chosen.stage : undefined);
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
    games.some(({ latest }) => latest.result.state?.objects.some(({ name }) => name === textOf(word)));
  const hasClock = games.some(({ latest }) =>
    latest.result.state?.rules.some((rule) => /^level .*is auto$/.test(rule)),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus so that it can take keys
    <div class="game" role="application" aria-label="Playable board" tabIndex={0} onKeyDown={onKeyDown}>
      <div class="boards">
        {games.map((game, index) => (
          <Side
            key={index}
            step={game.latest}
            other={games.find((other) => other !== game)?.latest}
            stage={stageOf(game)}
          />
        ))}
      </div>
      <div class="row controls">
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
      <div class="sides">
        {games.map((game, index) => (
          <Account
            key={index}
            step={game.latest}
            isOneOfTwo={games.length > 1}
            stage={stageOf(game)}
            show={(stage) => choose({ step: game.latest, stage })}
          />
        ))}
      </div>
    </div>
  );
}
