/** Chooses keys while watching the game, as random ones mostly walk into walls or play on after the player is gone. */

import { startBaba } from "../../../../reference/baba/index.ts";
import {
  ACTIONS,
  type BabaAction,
  type BabaObject,
  type BabaSetup,
  type BabaState,
} from "../../../../reference/baba/types.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import { hasEnded } from "./bounds.ts";
import type { Theme } from "./theme.ts";

const STEPS = { least: 10, most: 28 };
/** After this many turns in which nothing changes, the game is wound back or given up. */
const STALE_AFTER = 3;
const OFFSETS = { right: [1, 0], up: [0, -1], left: [-1, 0], down: [0, 1] } as const;

type Direction = keyof typeof OFFSETS;

export function pressKeys(
  dice: Dice,
  theme: Theme,
  setup: BabaSetup,
  declared: readonly string[] = ACTIONS,
): BabaAction[] {
  const game = startBaba(setup);
  const habits = {
    wait: dice.pick([0.1, 0.5, 2]),
    undo: dice.pick([0, 0.4, 1, 2.5]),
    restart: dice.pick([0, 0.1, 0.1, 0.5]),
    secondKeys: theme.words.has("you2") ? 0.5 : dice.pick([0, 0, 0, 0, 0.2]),
  };
  const actions: BabaAction[] = [];
  let [state, stale] = [game.state(), 0];
  for (let left = dice.int(STEPS.least, STEPS.most); left > 0 && !hasEnded(state); left--) {
    const isStuck = stale >= (playersIn(state).length > 0 ? STALE_AFTER : 1) || state.status !== "playing";
    const last = actions.at(-1);
    const second = dice.chance(habits.secondKeys) ? "2" : "";
    const moves = (Object.keys(OFFSETS) as Direction[]).map((direction): [number, string] => [
      appealOf(state, direction) * (last === direction && stale === 0 ? 1.5 : 1),
      declared.includes(direction + second) ? direction + second : direction,
    ]);
    const undo = actions.length === 0 ? habits.undo / 10 : habits.undo * (last === "undo" ? 2 : 1);
    const ways: [number, string][] = isStuck
      ? [
          [0.2, dice.pick(moves)[1]],
          [habits.undo, "undo"],
          [habits.restart * 20, "restart"],
        ]
      : [...moves, [habits.wait, "wait"], [undo, "undo"], [habits.restart, "restart"]];
    const possible = ways.filter(([weight, action]) => weight > 0 && declared.includes(action));
    if (possible.length === 0 || stale > STALE_AFTER + 1) break;
    const action = dice.weighted(possible) as BabaAction;
    actions.push(action);
    game.play(action);
    const after = game.state();
    stale = JSON.stringify(after) === JSON.stringify(state) ? stale + 1 : 0;
    state = after;
  }
  return actions;
}

/** A key appeals the more, the more of the player's objects it leads into something. */
function appealOf(state: BabaState, direction: Direction): number {
  const [dx, dy] = OFFSETS[direction];
  const [{ objects }, players] = [state, playersIn(state)];
  const meets = (steps: number): boolean =>
    players.some(({ x, y }) => objects.some((other) => other.x === x + dx * steps && other.y === y + dy * steps));
  return 1 + (meets(1) ? 2 : 0) + (meets(2) || meets(-1) ? 0.7 : 0);
}

function playersIn({ objects, rules }: BabaState): BabaObject[] {
  const subjects = rules.filter((rule) => / is you2?$/.test(rule)).flatMap((rule) => rule.split(" "));
  return objects.filter(({ name }) => subjects.includes(name));
}

/** Whether the first turn ends the game or takes the player away, even if no key is pressed. */
export function collapsesAtOnce(setup: BabaSetup): boolean {
  const game = startBaba(setup);
  const hadPlayer = playersIn(game.state()).length > 0;
  game.play("wait");
  const state = game.state();
  return hasEnded(state) || (hadPlayer && playersIn(state).length === 0);
}
