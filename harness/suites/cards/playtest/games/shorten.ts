/** Looks for shorter games. It only plays: the logbook keeps whatever shows a thing sooner. */

import type { CardsAction } from "../../../../../reference/cards/index.ts";
import { withoutChunks } from "../../../../fuzz/lists.ts";
import { PLAYTEST } from "../limits.ts";
import { actionsOf, type Moves } from "./logbook.ts";
import type { MoveFinder } from "./moves.ts";
import { passIn, type Umpire } from "./play-out.ts";
import type { Position } from "./position.ts";

/** From one position, so that a wide game still gets a few moves deep. */
const MOST_MOVES_TRIED = 100;
/** A longer game is not worth its many replays. */
const LONGEST_CUT = 200;

/** Tries every game of one move, then of two, and so on, while any of `wanted` could still be shorter. */
export function searchBreadthFirst(
  starts: readonly Position[],
  wanted: readonly { moves: Moves }[],
  finder: MoveFinder,
  umpire: Umpire,
): void {
  const seen = new Set<string>();
  const queue = [...starts];
  // A position takes memory by the card.
  const { deck, hands } = starts[0]?.game.state() ?? { deck: [], hands: {} };
  const most = PLAYTEST.positions / Math.max(1, [deck, ...Object.values(hands)].flat().length / 100);
  for (const position of queue) {
    if (position.game.over) continue;
    if (wanted.every(({ moves }) => moves.length <= position.moves.length + 1)) return;
    const state = position.game.state();
    const actions: CardsAction[] = [];
    for (const move of finder.movesIn(position, state)) if (actions.push(move) >= MOST_MOVES_TRIED) break;
    if (actions.length === 0) umpire.playOut(position.clone(), finder, () => undefined);
    for (const action of queue.length < most ? [...actions, passIn(state) ?? []].flat() : []) {
      const next = position.clone();
      if (!next.play(action) && seen.size < seen.add(`${next.moves.order} ${next.game.key()}`).size) queue.push(next);
    }
  }
}

/** Leaves out moves for as long as the game still shows the same thing. */
export function cutMoves(
  starts: readonly Position[],
  shown: { moves: Moves },
  finder: MoveFinder,
  umpire: Umpire,
): void {
  for (let before: Moves | undefined; shown.moves !== before && shown.moves.length <= LONGEST_CUT; ) {
    before = shown.moves;
    const start = starts.find(({ moves }) => moves.order === before?.order);
    for (const actions of start ? withoutChunks(actionsOf(before)) : []) {
      const position = (start as Position).clone();
      // Each move falls to whoever's turn it now is.
      for (const action of actions) {
        const player = position.game.state().pending_action?.player_id;
        if (player !== undefined) position.play({ ...action, player });
      }
      if (!position.game.over) umpire.playOut(position, finder, () => undefined);
      if (shown.moves !== before) break;
    }
  }
}
