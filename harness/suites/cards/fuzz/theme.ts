/** Swarm testing: each design draws on some of the node types only, so that those keep meeting. */

import type { Declaration } from "../../../../model/declaration.ts";
import { NODE_TYPES, NodeType } from "../../../../reference/cards/index.ts";
import { RANK } from "../../../../reference/cards/keywords.ts";
import type { Dice } from "../../../fuzz/dice.ts";

export const SUIT = "suit";

/** What a game can do without. Every other type is used whenever the engine runs it. */
const OPTIONAL: readonly number[] = [
  NodeType.Call,
  NodeType.Sort,
  NodeType.Element,
  NodeType.Size,
  NodeType.IntegerConstant,
  NodeType.EnumConstant,
  NodeType.ExistsOrAll,
  NodeType.AndOr,
  NodeType.Not,
  NodeType.IsCardset,
  NodeType.Shuffle,
];

export interface Theme {
  dice: Dice;
  uses(type: number): boolean;
  /** The types that are used far more than the others. */
  favourites: readonly number[];
  players: string[];
  /** The values of the card's two properties. The deck has every pair of them. */
  ranks: number[];
  suits: number[];
  rankName: string;
  cardsetIds: string[];
  /** The chance, wherever a rule can go wrong while it runs, that it is written so. */
  sloppiness: number;
  /** Whether the game is mostly about playing cards, or about working things out. */
  focus: "plays" | "values";
}

export function drawTheme(dice: Dice, { nodes }: Declaration): Theme {
  const share = dice.pick([0.3, 0.5, 0.8]);
  const declared = [...NODE_TYPES.keys()].filter((type) => nodes?.includes(String(type)) ?? true);
  const types = new Set(declared.filter((type) => !OPTIONAL.includes(type) || dice.chance(share)));
  const playerCount = dice.pick([1, 2, 2, 2, 3, 3, 4]);
  const suits = dice.pick([[0], [0, 1], [0, 1], [2, 1], [1, 0, 2]]);
  const rankCount = Math.max(dice.int(3, 6), Math.ceil((playerCount * 3) / suits.length));
  const ranks = dice.chance(0.6)
    ? dice.times(rankCount, rankCount, (index) => index + 1)
    : dice.times(rankCount, rankCount, () => dice.int(-2, 9));
  const focus = dice.chance(0.45) ? "plays" : "values";
  const ids = dice.pick([
    ["1", "2", "3"],
    ["2", "10", "3"],
    ["b", "a", "C"],
    ["set_2", "set_1", "set_10"],
  ]);
  return {
    dice,
    uses: (type) => types.has(type),
    favourites: dice.some(
      [...OPTIONAL, NodeType.Arithmetic, NodeType.Compare].filter((type) => types.has(type)),
      dice.int(0, 3),
    ),
    players: dice
      .pick([
        ["ann", "bob", "cy", "dee"],
        ["ann", "bob", "cy", "dee"],
        ["1", "0", "7", "2"],
      ])
      .slice(0, playerCount),
    ranks,
    suits,
    rankName: dice.chance(0.93) ? RANK : "rank",
    cardsetIds: ids.slice(0, dice.pick(focus === "plays" ? [1, 2, 2, 3, 3] : [1, 1, 2])),
    sloppiness: dice.pick([0, 0, 0, 0, 0, 0.03]),
    focus,
  };
}

/** Now and then one that the deck lacks. */
export function someCardId({ dice, ranks, suits, sloppiness }: Theme): string {
  const size = ranks.length * suits.length;
  return `card_${dice.chance(sloppiness * 3) ? dice.pick([0, size + 1]) : dice.int(1, dice.chance(0.5) ? Math.min(4, size) : size)}`;
}

export function someSeat({ dice, players, sloppiness }: Theme): number {
  return dice.chance(sloppiness * 3) ? players.length : dice.int(0, players.length - 1);
}

/** Small, so that values often tie, and of either sign. */
export function someInteger({ dice }: Theme): number {
  return dice.weighted<() => number>([
    [6, () => dice.int(0, 3)],
    [5, () => dice.int(-9, 12)],
    [0.4, () => dice.pick([100, -1000, 2 ** 31, -(2 ** 32) - 1])],
  ])();
}
