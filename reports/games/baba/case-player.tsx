import type { VNode } from "preact";
import type { Moment } from "../../../model/case.ts";
import { NextCheck } from "../../html/parts/expectation.tsx";
import { StepBar, stepsOf } from "../../html/parts/stepper.tsx";
import type { PlayerProps } from "../view.ts";
import { babaDrawing } from "./drawing.tsx";
import { GameBoard } from "./game-board.tsx";
import { type GameInPlay, useGame } from "./use-game.ts";
import { babaView } from "./view.ts";

/** A case's board to play freely, beside what the case expects next. */
export function CasePlayer({ setup, moments }: PlayerProps): VNode {
  const game = useGame(setup);
  return (
    <div class="stepper">
      <WrittenSteps moments={moments} game={game} />
      <div class="sides">
        <div class="stack">
          <p class="eyebrow">Play it</p>
          <GameBoard setup={setup} game={game} />
        </div>
        <NextCheck
          view={babaView}
          drawing={babaDrawing}
          setup={setup}
          moments={moments}
          at={stepsFollowed(moments, game)}
        />
      </div>
    </div>
  );
}

/** The written steps. Choosing one plays the game up to it. */
export function WrittenSteps({ moments, game }: { moments: readonly Moment[]; game: GameInPlay }): VNode | null {
  if (moments.length < 2) return null;
  const at = stepsFollowed(moments, game);
  const go = (step: number): void => game.replay(moments.slice(1, step + 1).map(({ action }) => action));
  return <StepBar steps={stepsOf(babaView, moments)} at={at} astray={at < game.actions.length} go={go} />;
}

function stepsFollowed(moments: readonly Moment[], { actions }: GameInPlay): number {
  const firstOwn = actions.findIndex((action, index) => action !== moments[index + 1]?.action);
  return firstOwn < 0 ? actions.length : firstOwn;
}
