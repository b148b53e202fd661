/** Chooses keys while watching the game, as random ones mostly walk into walls or play on after the player is gone. */

import { hasLeftLevel } from "../../../../model/baba/status.ts";
import type { Declaration } from "../../../../model/declaration.ts";
import { BY_FACING } from "../../../../reference/baba/board/direction.ts";
import { type BabaObject, type BabaSetup, type BabaState, KEYS } from "../../../../reference/baba/types.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import type { ReferenceGame } from "../../../fuzz/reference-game.ts";
import { setupOf } from "./edits.ts";
import { DIRECTIONS, type Direction, playersIn, standsStill } from "./sight.ts";
import type { Theme } from "./theme.ts";

const STEPS = { least: 12, most: 40 };
/** After this many turns in which nothing changes, the game is wound back or given up. */
const STALE_AFTER = 3;

/** The actions that an engine may be sent. In 480 a tick is an open point. */
export function actionsFor({ actions, extras }: Declaration, { version }: BabaSetup): string[] {
  return [
    ...KEYS.filter((key) => actions?.includes(key) ?? true),
    ...(extras?.includes("tick") && !version ? ["tick"] : []),
  ];
}

export function pressKeys(dice: Dice, theme: Theme, declaration: Declaration, game: ReferenceGame): void {
  const declared = actionsFor(declaration, setupOf(game));
  const habits = {
    wait: dice.pick([0.1, 0.5, 2]),
    undo: dice.pick([0, 0.4, 1, 2.5]),
    restart: dice.pick([0, 0.1, 0.1, 0.5]),
    tick: theme.hasClock ? 3 : dice.pick([0, 0, 0, 0.2]),
    secondKeys: theme.words.has("you2") || theme.hasClock ? 0.5 : dice.pick([0, 0, 0, 0, 0.2]),
  };
  let stale = 0;
  for (let left = dice.int(STEPS.least, STEPS.most); left > 0 && game.isOpen; left--) {
    const state = game.state as BabaState;
    const players = playersIn(state);
    const isStuck = stale >= (players.length > 0 ? STALE_AFTER : 1) || state.status !== "playing";
    const last = game.actions.at(-1);
    const second = dice.chance(habits.secondKeys) ? "2" : "";
    const moves = DIRECTIONS.map((direction): [number, string] => [
      appealOf(state, players, direction) * (last === direction && stale === 0 ? 1.5 : 1),
      declared.includes(direction + second) ? direction + second : direction,
    ]);
    const undo = last === undefined ? habits.undo / 10 : habits.undo * (last === "undo" ? 2 : 1);
    const ways: [number, string][] = isStuck
      ? [
          [0.2, dice.pick(moves)[1]],
          [habits.undo, "undo"],
          [habits.restart * 20, "restart"],
        ]
      : [...moves, [habits.wait, "wait"], [undo, "undo"], [habits.restart, "restart"], [habits.tick, "tick"]];
    const possible = ways.filter(([weight, action]) => weight > 0 && declared.includes(action));
    if (possible.length === 0 || stale > STALE_AFTER + 1) break;
    game.play(dice.weighted(possible));
    stale = standsStill(state, game.state as BabaState) ? stale + 1 : 0;
  }
}

/** A key appeals the more, the more of the player's objects it leads into something. */
function appealOf({ objects }: BabaState, players: readonly BabaObject[], direction: Direction): number {
  const { dx, dy } = BY_FACING[direction];
  const meets = (steps: number): boolean =>
    players.some(({ x, y }) => objects.some((other) => other.x === x + dx * steps && other.y === y + dy * steps));
  return 1 + (meets(1) ? 2 : 0) + (meets(2) || meets(-1) ? 0.7 : 0);
}

/** Whether there is no first turn to ask about, or it ends the game or takes the player away with no key pressed. */
export function collapsesAtOnce(game: ReferenceGame): boolean {
  if (!game.isOpen) return true;
  const copy = game.fork();
  copy.play("wait");
  const after = copy.state() as BabaState;
  return hasLeftLevel(after.status) || (playersIn(game.state as BabaState).length > 0 && playersIn(after).length === 0);
}
