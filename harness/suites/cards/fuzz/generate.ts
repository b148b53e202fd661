import type { Declaration } from "../../../../model/declaration.ts";
import { NodeType } from "../../../../reference/cards/index.ts";
import { HAND_SIZE } from "../../../../reference/cards/keywords.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import type { ReferenceGame } from "../../../fuzz/reference-game.ts";
import type { Cardset, Class, Comparison, Design, Method, Property, Setup } from "./design.ts";
import { endFlow, matchFlow } from "./game-flows.ts";
import { playMoves } from "./moves.ts";
import { PLAYER_VARIABLES, type Signature, TABLE_VARIABLES } from "./node-writer.ts";
import { spoilt } from "./spoil.ts";
import { buildFlow, compareFlow, methodFlow } from "./subflows.ts";
import { drawTheme, SUIT, someInteger, type Theme } from "./theme.ts";

/** The share of the rules that are given a defect or an oddity for the loader. */
const SPOILT = 0.1;

export function generate(
  dice: Dice,
  declaration: Declaration,
  start: (setup: unknown) => ReferenceGame,
): ReferenceGame {
  const theme = drawTheme(dice, declaration);
  const { players } = theme;
  const player_count = dice.chance(0.95) ? players.length : dice.int(1, 5);
  const setup: Setup = { name: "Untitled rule", player_count, players, design: drawDesign(theme) };
  const game = start(dice.chance(SPOILT) ? spoilt(dice, JSON.parse(JSON.stringify(setup))) : setup);
  playMoves(dice, game, theme.focus === "plays" ? 14 : 7);
  return game;
}

/**
 * The original crashes on a cycle. So a method calls only earlier ones, a build flow tests only earlier cardsets,
 * and build flows call only the first method, which tests none.
 */
function drawDesign(theme: Theme): Design {
  const { dice, cardsetIds } = theme;
  const methods = theme.uses(NodeType.Call) ? dice.times(1, 3, (index) => drawSignature(dice, index)) : [];
  const methodsOf = (owner: Signature["owner"]): Record<string, Method> | undefined => {
    const own = methods.flatMap((signature, index): [string, Method][] => {
      if (signature.owner !== owner) return [];
      const { name, parameters } = signature;
      const flow = methodFlow(theme, {
        methods: methods.slice(0, index),
        cardsetIds: index === 0 ? [] : cardsetIds,
        parameters,
      });
      return [
        [name, { parameters: Object.fromEntries(parameters.map((parameter) => [parameter, { type: "int" }])), flow }],
      ];
    });
    return own.length > 0 ? Object.fromEntries(own) : undefined;
  };
  const reach = { methods, cardsetIds };
  // Most methods ask for the current player, of which a cardset's flows have none.
  const seldomMethods = (): Signature[] => (dice.chance(0.3) ? methods.slice(0, 1) : []);
  const cardsets = cardsetIds.map((id, position): [string, Cardset] => [
    id,
    {
      name: nameOf(position),
      build_flow: buildFlow(theme, position, { methods: seldomMethods(), cardsetIds: cardsetIds.slice(0, position) }),
      compare_flow: dice.chance(0.92) ? compareFlow(theme, { methods: seldomMethods(), cardsetIds }) : undefined,
      successors: dice.chance(0.6) ? cardsetIds.filter(() => dice.chance(0.6)) : undefined,
    },
  ]);
  return {
    classes: {
      player: { ...variables(theme, [...PLAYER_VARIABLES, HAND_SIZE]), methods: methodsOf("player") },
      card: { ...cardProperties(theme), methods: methodsOf("card") },
      table: {
        ...variables(theme, [...TABLE_VARIABLES, dice.pick(["player_index", "cur_max"])]),
        methods: methodsOf("table"),
      },
    },
    cardsets: Object.fromEntries(cardsets),
    cardset_comparisons: drawComparisons(theme),
    match_flow: matchFlow(theme, reach),
    end_flow: endFlow(theme, reach),
  };
}

function nameOf(position: number): string {
  return ["Single", "Pair", "Run"][position] ?? "";
}

function drawSignature(dice: Dice, index: number): Signature {
  const parameters = dice.pick([[], ["x"], ["x"], ["x"], ["x", "z"], [dice.pick(["cards", "A", "2"])]]);
  return { owner: dice.pick(["table", "player", "card"]), name: `m${index + 1}`, parameters };
}

function variables(theme: Theme, names: readonly string[]): Class {
  const { dice } = theme;
  const some = (share: number): Record<string, Property> =>
    Object.fromEntries(
      names.filter(() => dice.chance(share)).map((name) => [name, { type: "int", default: someInteger(theme) }]),
    );
  return { default_properties: some(0.5), user_properties: dice.chance(0.4) ? some(0.4) : undefined };
}

/** Two properties of several values in one group would leave the deck's order to hash order, so each has its own. */
function cardProperties(theme: Theme): Class {
  const { dice, ranks, suits, rankName } = theme;
  const listed = (values: number[]): Property => ({
    type: dice.chance(0.9) ? "enum" : "int",
    config: values.map((value) => ({ value })),
  });
  const suit = suits.length > 1 || dice.chance(0.3) ? { [SUIT]: listed(suits) } : {};
  const mark = dice.chance(0.2) ? { mark: { type: "int", default: someInteger(theme) } } : {};
  const [default_properties, user_properties] = dice.some<Record<string, Property>>(
    [{ [rankName]: listed(ranks) }, { ...suit, ...mark } as Record<string, Property>],
    2,
  );
  return { default_properties, user_properties };
}

/** At most one for each pair, as hash order picks among several. */
function drawComparisons(theme: Theme): Record<string, Comparison> | undefined {
  const { dice, cardsetIds } = theme;
  const pairs = cardsetIds.flatMap((_, first) =>
    cardsetIds.slice(0, first).map((_, second) => dice.some([first, second], 2)),
  );
  const comparisons = pairs
    .filter(() => dice.chance(0.5))
    .map(([a = 0, b = 0], index) => [
      index + 1,
      { cardsetA: nameOf(a), cardsetB: nameOf(b), compare_flow: compareFlow(theme, { methods: [], cardsetIds }) },
    ]);
  return comparisons.length > 0 ? Object.fromEntries(comparisons) : undefined;
}
