import type { Fields } from "../../../../model/fields.ts";
import { ENTRY_NODE, NodeType } from "../../../../reference/cards/index.ts";
import {
  ALL_PLAYERS,
  CURRENT_PLAYER,
  DECK,
  INPUT_CARDS,
  LAST_CHOICE,
  PLAY_B,
  PLAYED_CARDS,
  RECEIVER,
  SIDE_A,
  SIDE_B,
  TESTED_CARDS,
  THE_TABLE,
} from "../../../../reference/cards/keywords.ts";
import { literal } from "./design.ts";
import { NodeWriter, PLAY_PROPERTY, TABLE } from "./node-writer.ts";
import { SUIT, someCardId, someInteger, someSeat } from "./theme.ts";

const { Call, Sort, Element, Property, Size, Arithmetic, ExistsOrAll, AndOr, Not, Compare, IsCardset } = NodeType;
/** The usual spelling comes twice as often. */
const INPUTS: readonly string[] = ["cards", ...INPUT_CARDS];
const PLAYS = { A: ["A", ...SIDE_A], B: ["B", ...SIDE_B] } as const;

/** Writes the nodes of an expression into a flow. Each method gives a reference, nested at most `depth` deep. */
export class Expressions extends NodeWriter {
  number(depth: number): string {
    const { dice } = this.theme;
    const [deep, seesGame] = [Number(depth > 0), this.seesGame ? 1 : 0.08];
    const { kind, waits, parameters = [] } = this.scope;
    const operands = (): Fields => ({ lval: this.number(depth - 1), rval: this.number(depth - 1) });
    return this.oneOf([
      [deep ? 0.5 : 2.5, [], () => literal(someInteger(this.theme))],
      [0.8, [NodeType.IntegerConstant], () => this.add(NodeType.IntegerConstant, { value: someInteger(this.theme) })],
      [0.5, [NodeType.EnumConstant], () => this.add(NodeType.EnumConstant, { value: someInteger(this.theme) })],
      [seesGame, [Property], () => this.read(0, TABLE, this.tableProperty())],
      [seesGame, [Property], () => this.read(0, this.playerName(), this.playerProperty())],
      [0.6, [Property], () => this.read(0, someCardId(this.theme), this.cardProperty())],
      [1.5, [Property], () => this.read(dice.pick([1, 1, 2]), this.card(depth - 1), this.cardProperty())],
      [seesGame * 0.7, [Property], () => this.read(1, this.player(depth - 1), this.playerProperty())],
      [0.7, [Property], () => this.#mapped(depth - 1)],
      [1.3, [Size], () => this.add(Size, { selection: this.#collection(depth - 1) })],
      [0.3, [Property], () => this.read(1, this.#collection(depth - 1), dice.pick(["content", "", SUIT]))],
      [
        waits?.choice ? 1 : 0,
        [Property],
        () => dice.pick([() => waits?.choice ?? "", () => this.read(1, waits?.choice ?? "", LAST_CHOICE)])(),
      ],
      [kind === "compare" ? 3 : 0, [Property], () => this.playProperty(dice.pick(["A", "B"]))],
      [
        kind === "method" ? 1.5 : 0,
        [Property],
        () =>
          this.read(dice.pick([1, 2]), this.#receiver(), dice.pick([this.cardProperty(), this.playerProperty(), "a"])),
      ],
      [parameters.length * 3, [], () => this.#parameter()],
      [
        kind === "match" ? 0.15 : 0,
        [Property],
        () => this.read(dice.int(1, 2), this.read(1, ENTRY_NODE, THE_TABLE), this.tableProperty()),
      ],
      [deep * 7, [Arithmetic], () => this.add(Arithmetic, { operator: this.operator(4), ...operands() })],
      [deep * 5, [], () => this.truth(depth)],
      [this.scope.methods.length > 0 ? 1 + deep * 2 : 0, [Call], () => this.call(depth)],
      [0.9, [], () => this.anything(depth - 1)],
    ]);
  }

  truth(depth: number): string {
    const { dice } = this.theme;
    const deep = Number(depth > 0);
    const both = (write: () => string): Fields => ({ lval: write(), rval: write() });
    return this.oneOf([
      [0.3, [], () => dice.pick(["true", "false", "TRUE", "False"])],
      [3, [Compare], () => this.add(Compare, { operator: this.operator(4), ...both(() => this.number(depth - 1)) })],
      [deep * 2, [AndOr], () => this.add(AndOr, { operator: this.operator(1), ...both(() => this.truth(depth - 1)) })],
      [deep * 1.5, [Not], () => this.add(Not, { component: this.truth(depth - 1) })],
      [deep * 3, [ExistsOrAll], () => this.#quantified(depth)],
      [this.scope.cardsetIds.length > 0 ? 2 : 0, [IsCardset], () => this.#isCardset(depth - 1)],
      [0.9, [], () => (dice.chance(0.5) ? this.anything(depth - 1) : this.number(depth - 1))],
    ]);
  }

  /** A value of any kind, since every kind has a number and a truth. */
  anything(depth: number): string {
    const { dice } = this.theme;
    return this.oneOf([
      [2, [], () => this.#collection(depth)],
      [2, [], () => this.card(depth)],
      [this.seesGame ? 1.5 : 0.05, [], () => this.player(depth)],
      [1, [Property], () => this.#mapped(depth)],
      [0.6, [], () => dice.pick(["", "nothing", TABLE, "A", " +2 ", "007", ENTRY_NODE])],
    ]);
  }

  cards(depth: number): string {
    const { dice } = this.theme;
    const { kind, waits, visits } = this.scope;
    const input = visits === "cards" ? 8 : kind === "build" ? 6 : kind === "method" ? 1 : 0;
    const side = dice.pick(["A", "B"] as const);
    return this.oneOf([
      [input, [], () => dice.pick(INPUTS)],
      [
        kind === "build" ? 2 : 0,
        [Property],
        () => (dice.chance(0.5) ? ENTRY_NODE : this.read(1, ENTRY_NODE, TESTED_CARDS)),
      ],
      [kind === "compare" ? 3 : 0, [], () => this.play(side)],
      [kind === "compare" ? 4 : 0, [Property], () => this.read(1, this.play(side), dice.pick(["cards", "牌组"]))],
      [this.seesGame ? 3 : 0.2, [Property], () => this.read(0, TABLE, DECK)],
      [
        waits?.cards ? 2.5 : 0,
        [Property],
        () => (dice.chance(0.5) ? (waits?.cards ?? "") : this.read(1, waits?.cards ?? "", PLAYED_CARDS)),
      ],
      [depth >= 0 ? 4 : 0, [Sort], () => this.#sorted(this.cards(depth - 1), () => this.cardProperty())],
    ]);
  }

  card(depth: number): string {
    const index = (): string => (this.scope.visits === "cards" ? "0" : this.#index(depth));
    return this.oneOf([
      [8, [Element], () => this.add(Element, { selection: this.cards(depth), index: index() })],
      [0.5, [], () => this.cards(depth)],
    ]);
  }

  players(depth: number): string {
    return this.oneOf([
      [3, [Property], () => this.read(0, TABLE, ALL_PLAYERS)],
      [depth >= 0 ? 3 : 0, [Sort], () => this.#sorted(this.players(depth - 1), () => this.playerProperty())],
    ]);
  }

  player(depth: number): string {
    return this.oneOf([
      [this.scope.visits === "players" ? 8 : 2, [], () => CURRENT_PLAYER],
      [this.scope.kind === "end" ? 2 : 0, [Property], () => this.read(1, ENTRY_NODE, CURRENT_PLAYER)],
      [3, [Element], () => this.add(Element, { selection: this.players(depth), index: this.#index(depth) })],
    ]);
  }

  play(side: "A" | "B"): string {
    const { dice } = this.theme;
    return this.oneOf([
      [3, [], () => dice.pick(PLAYS[side])],
      [1, [Property], () => this.read(1, ENTRY_NODE, dice.chance(0.9) ? `牌型 ${side}` : `牌型${side}`)],
    ]);
  }

  playProperty(side: "A" | "B"): string {
    const { dice } = this.theme;
    const general = [
      PLAY_PROPERTY,
      PLAY_PROPERTY,
      PLAY_PROPERTY,
      "cardsetId",
      "牌型 ID",
      "cardsetName",
      `${PLAY_B}.${PLAY_PROPERTY}`,
    ];
    return dice.chance(0.6)
      ? this.read(1, this.play(side), dice.pick(general))
      : this.read(1, ENTRY_NODE, `${dice.chance(0.9) ? "牌型 " : "牌型"}${side}.${PLAY_PROPERTY}`);
  }

  /** Which of two different arguments a parameter gets rests on hash order, so all get the same. */
  call(depth: number): string {
    const theme = this.theme;
    const { dice, sloppiness } = theme;
    const { owner, name, parameters } = dice.pick(this.scope.methods);
    const object = { table: TABLE, player: `player_${someSeat(theme)}`, card: someCardId(theme) }[owner];
    const value =
      parameters.length === 1 && dice.chance(0.85)
        ? this.oneOf([
            [2, [], () => this.number(depth - 1)],
            [1, [], () => this.anything(depth - 1)],
          ])
        : someInteger(theme);
    const count = dice.chance(0.85) ? parameters.length : dice.pick([0, parameters.length + 1]);
    return this.add(Call, {
      object: dice.chance(sloppiness * 2) ? dice.pick([CURRENT_PLAYER, "0", ""]) : object,
      method: dice.chance(sloppiness * 2) ? "unknown" : name,
      parameter: dice.times(count, count, () => value),
    });
  }

  #quantified(depth: number): string {
    const { dice } = this.theme;
    const visits = this.seesGame && dice.chance(0.5) ? "players" : "cards";
    const set = dice.chance(0.08) ? this.anything(depth - 1) : this[visits](depth - 1);
    const inner = new Expressions(this.theme, { ...this.scope, visits });
    const visited = (): string =>
      visits === "cards"
        ? inner.read(2, inner.cards(-1), inner.cardProperty())
        : dice.pick([
            () => inner.read(0, CURRENT_PLAYER, inner.playerProperty()),
            () => inner.read(0, TABLE, "settlement_index"),
            () => CURRENT_PLAYER,
          ])();
    const component = this.oneOf([
      [
        3,
        [Property, Compare],
        () => this.add(Compare, { operator: this.operator(4), lval: visited(), rval: inner.number(0) }),
      ],
      [2, [], () => inner.truth(depth - 1)],
      [this.scope.methods.length > 0 ? 1.5 : 0, [Call], () => inner.call(depth - 1)],
    ]);
    return this.add(ExistsOrAll, { operator: this.operator(1), set, component });
  }

  #isCardset(depth: number): string {
    const { dice, sloppiness } = this.theme;
    const listed = (): string =>
      dice.times(1, 3, () => someCardId(this.theme)).join(dice.pick(["|", "|", " | "])) + dice.pick(["", "|"]);
    const card_set = this.oneOf([
      [this.seesGame ? 4 : 0.1, [], listed],
      [3, [], () => this.cards(depth)],
      [2, [], () => this.card(depth)],
    ]);
    return this.add(IsCardset, {
      card_set,
      card_rule: dice.chance(sloppiness * 2) ? "unknown" : dice.pick(this.scope.cardsetIds),
    });
  }

  #collection(depth: number): string {
    return this.oneOf([
      [3, [], () => this.cards(depth)],
      [this.seesGame ? 2 : 0.1, [], () => this.players(depth)],
      [depth >= 0 ? 0.5 : 0, [Property], () => this.#mapped(depth - 1)],
    ]);
  }

  #mapped(depth: number): string {
    return this.seesGame && this.theme.dice.chance(0.4)
      ? this.read(2, this.players(depth), this.playerProperty())
      : this.read(2, this.cards(depth), this.cardProperty());
  }

  #sorted(selection: string, property: () => string): string {
    const { dice } = this.theme;
    const properties = dice.times(dice.chance(0.05) ? 0 : 1, 2, () => ({
      name: property(),
      order: dice.pick([0, 0, 0, 1, 1, 2, undefined]),
    }));
    return this.add(Sort, { selection, properties });
  }

  #index(depth: number): string {
    const { dice } = this.theme;
    return depth > 0 && dice.chance(0.25)
      ? this.number(depth - 1)
      : literal(dice.pick([0, 0, 0, 0, 1, 1, 2, 3, -1, 30]));
  }

  #parameter(): string {
    const { dice } = this.theme;
    const name = dice.pick(this.scope.parameters ?? []);
    return this.oneOf([
      [3, [], () => name],
      [1, [Property], () => this.read(1, ENTRY_NODE, name)],
      [0.7, [Property], () => this.read(dice.int(1, 2), name, this.cardProperty())],
      [0.5, [Size], () => this.add(Size, { selection: name })],
    ]);
  }

  #receiver(): string {
    return this.theme.dice.chance(0.6) ? RECEIVER : this.read(1, ENTRY_NODE, RECEIVER);
  }
}
