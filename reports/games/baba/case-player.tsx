import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { scenarioOf } from "../../../model/case.ts";
import { NextCheck } from "../../html/parts/expectation.tsx";
import { StepBar, stepsOf } from "../../html/parts/stepper.tsx";
import type { PlayerProps } from "../view.ts";
import { babaDrawing } from "./drawing.tsx";
import { GameBoards } from "./game-boards.tsx";
import { afterKey, useGames } from "./use-games.ts";
import { babaView } from "./view.ts";

/** A case's board to play freely, beside what the case expects next. */
export function CasePlayer({ setup, moments }: PlayerProps): VNode {
  const { bar, boards, at } = useCase(useMemo(() => [{ setup, moments }], [setup, moments]));
  return (
    <div class="stepper">
      {bar}
      <div class="sides">
        {boards}
        <NextCheck view={babaView} drawing={babaDrawing} setup={setup} moments={moments} at={at} />
      </div>
    </div>
  );
}

export function SideBySide({ cases }: { cases: readonly PlayerProps[] }): VNode {
  const { bar, boards } = useCase(cases);
  return (
    <div class="stepper">
      {bar}
      {boards}
    </div>
  );
}

/** A case in one or more versions. Choosing a written step plays up to it, and the reader may play on from any. */
function useCase(cases: readonly PlayerProps[]): { bar: VNode | false; boards: VNode; at: number } {
  const [first] = cases as [PlayerProps];
  const written = scenarioOf(first).actions;
  const [actions, setActions] = useState<readonly unknown[]>([]);
  const games = useGames(
    useMemo(() => cases.map(({ setup }) => setup), [cases]),
    actions,
  );
  const firstOwn = actions.findIndex((action, index) => action !== written[index]);
  const at = firstOwn < 0 ? actions.length : firstOwn;
  const go = (step: number): void => setActions(written.slice(0, step));
  return {
    at,
    bar: written.length > 0 && (
      <StepBar steps={stepsOf(babaView, first.moments)} at={at} astray={firstOwn >= 0} go={go} />
    ),
    boards: <GameBoards games={games} press={(key) => setActions(afterKey(games, actions, key) ?? actions)} />,
  };
}
