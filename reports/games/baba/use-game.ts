import { useMemo, useState } from "preact/hooks";
import { hasLeftLevel } from "../../../model/baba/status.ts";
import { startBaba } from "../../../reference/baba/index.ts";
import type { BabaState } from "../../../reference/baba/types.ts";
import { type Result, Session } from "../../../reference/session.ts";

export interface GameInPlay {
  /** Every action since the start. */
  actions: readonly unknown[];
  result: Result<BabaState>;
  play(action: string): void;
  /** Starts again, and plays these. */
  replay(actions: readonly unknown[]): void;
}

/** The statuses in which the game has left the level, and so takes no undo. */

/** A game on the reference engine. It starts again when `setup` is another object. */
export function useGame(setup: unknown): GameInPlay {
  // A turn changes the session in place. Copying it, or replaying it all for each key, would be slow.
  const game = useMemo(() => {
    const session = new Session<BabaState>();
    return { session, actions: [] as readonly unknown[], result: session.start(startBaba, setup) };
  }, [setup]);
  const [, redraw] = useState(game.actions);

  const replay = (actions: readonly unknown[]): void => {
    game.result = game.session.start(startBaba, setup);
    for (const action of actions) game.result = game.session.step(action);
    game.actions = [...actions];
    redraw(game.actions);
  };
  const play = (action: string): void => {
    if (action === "restart") replay([]);
    else if (!hasLeftLevel(game.result.state?.status)) {
      game.result = game.session.step(action);
      game.actions = [...game.actions, action];
      redraw(game.actions);
    } else if (action === "undo") replay(game.actions.slice(0, -1));
  };
  return { actions: game.actions, result: game.result, play, replay };
}
