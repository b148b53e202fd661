import type { Fields } from "../../../../model/fields.ts";
import { ENTRY_NODE, NodeType } from "../../../../reference/cards/index.ts";
import { CURRENT_PLAYER, HAND_SIZE, TURN_HOLDER } from "../../../../reference/cards/keywords.ts";
import { literal, type Node } from "./design.ts";
import { Expressions } from "./expressions.ts";
import { PLAYER_VARIABLES, type Scope, TABLE, TABLE_VARIABLES } from "./node-writer.ts";
import { SUIT, someCardId, someInteger, someSeat, type Theme } from "./theme.ts";

export type Step = string | undefined;

/** Writes a step that goes on to `next`, and gives its id. */
export type Statement = (next: Step) => Step;

const { Assign, Property, Arithmetic, Compare, Branch, Deal, Shuffle, Settle, WaitForChoice } = NodeType;

/** The steps of the match and end flows. Most are assignments, which make an expression's value show in the state. */
export class Statements {
  readonly expressions: Expressions;
  readonly #theme: Theme;
  readonly #scope: Scope;

  constructor(theme: Theme, scope: Scope) {
    this.#theme = theme;
    this.#scope = scope;
    this.expressions = new Expressions(theme, scope);
  }

  any(depth: number): Statement {
    const { dice, uses } = this.#theme;
    const fork: Statement = (next) =>
      this.branch(this.expressions.truth(2), this.any(0)(next), dice.chance(0.5) ? next : this.any(0)(next));
    const passive: Statement = (next) => {
      const type = dice.pick([NodeType.Sort, NodeType.Call, NodeType.Not, NodeType.EndStart]);
      return this.#step(
        type,
        { selection: this.expressions.cards(-1), properties: [{ name: this.#theme.rankName, order: 0 }] },
        next,
      );
    };
    return dice.weighted<Statement>([
      [10, (next) => this.#assign(this.#target(), () => this.expressions.number(dice.pick([1, 2, 2, 3, 3])), next)],
      [depth * 2, fork],
      [uses(Shuffle) ? 1 : 0, this.shuffle(1)],
      [0.5, (next) => this.#deal(dice.pick([1, 1, 0, -1, undefined]), 0.4, next)],
      [0.4, passive],
    ]);
  }

  shuffle(probability: number): Statement {
    return (next) => (this.#theme.dice.chance(probability) ? this.#step(Shuffle, {}, next) : next);
  }

  /** It leaves some cards in the deck if it can, for expressions to look at. */
  firstDeal(needed: boolean): Statement {
    const { dice, ranks, suits, players } = this.#theme;
    const most = Math.floor((ranks.length * suits.length) / players.length);
    const count = Math.max(1, Math.min(dice.int(needed ? 2 : 1, 5), most - dice.pick([0, 1, 1, 2])));
    return (next) => {
      if (!needed && dice.chance(0.4)) return next;
      return dice.chance(0.3) ? this.#deal(1, 1, this.#deal(count - 1, 0, next)) : this.#deal(count, 0.08, next);
    };
  }

  wait(type: number, id: Step): Statement {
    const { dice } = this.#theme;
    return (next) => {
      if (id === undefined) return next;
      const offers = dice.chance(type === WaitForChoice ? 0.8 : 0.1);
      const options = offers ? dice.times(1, 3, (value) => ({ display: `option ${value}`, value })) : undefined;
      const timer = dice.pick([undefined, undefined, 0, 15, -1]);
      return this.#scope.flow.add(this.#withNext(type, { options, timer }, dice.chance(0.02) ? undefined : next), id);
    };
  }

  passTurn(): Statement {
    const { dice, uses } = this.#theme;
    return (next) =>
      dice.chance(0.85) && uses(Arithmetic)
        ? this.#count("player_index", dice.pick([1, 1, 1, 1, 1, 2, -1]), next)
        : next;
  }

  /** After some rounds, when a hand is empty, or on any condition at all. */
  maybeSettle(playsCards: boolean): Statement {
    const { dice, uses, focus } = this.#theme;
    const { flow } = this.#scope;
    return (next) => {
      if (![Settle, Branch, Compare, Property, Arithmetic].every(uses))
        return uses(Settle) && dice.chance(0.4) ? flow.add({ type: Settle }) : next;
      if (dice.chance(0.15)) return next;
      const end = (dice.chance(0.08) && this.result()) || flow.add({ type: Settle });
      const reaches = (ident: string, property: string, operator: number, bound: number): string =>
        flow.add({ type: Compare, content: { operator, lval: this.#access(ident, property), rval: literal(bound) } });
      return dice.weighted<() => Step>([
        [
          3,
          () =>
            this.#count(
              "round",
              1,
              this.branch(reaches(TABLE, "round", 3, dice.int(1, focus === "plays" ? 9 : 4)), end, next),
            ),
        ],
        [playsCards ? 2 : 0, () => this.branch(reaches("player_0", HAND_SIZE, 4, dice.int(0, 1)), end, next)],
        [0.7, () => this.branch(this.expressions.truth(2), end, next)],
      ])();
    };
  }

  result(): Step {
    const { dice, uses } = this.#theme;
    const content = dice.chance(0.93) ? { result: someInteger(this.#theme) } : dice.pick([undefined, { result: "+1" }]);
    return uses(NodeType.Result) ? this.#scope.flow.add({ type: NodeType.Result, content }) : undefined;
  }

  branch(condition: string, yes: Step, no: Step): Step {
    const { dice, uses, sloppiness } = this.#theme;
    if (!uses(Branch)) return no;
    return this.#scope.flow.add({
      type: Branch,
      content: { condition, next_true: yes, next_false: dice.chance(sloppiness * 2) ? "" : no },
    });
  }

  #count(property: string, by: number, next: Step): Step {
    const sum = (): string =>
      this.#scope.flow.add({
        type: Arithmetic,
        content: { operator: 0, lval: this.#access(TABLE, property), rval: literal(by) },
      });
    return this.#assign([TABLE, property], sum, next);
  }

  #target(): [string, string] {
    const theme = this.#theme;
    const { dice, rankName, sloppiness } = theme;
    return dice.weighted<[string, string]>([
      [7, [TABLE, dice.pick(TABLE_VARIABLES)]],
      [
        2.5,
        [
          `${dice.pick(["player_", "player_", ""])}${someSeat(theme)}`,
          dice.pick([...PLAYER_VARIABLES, "score", HAND_SIZE, "id"]),
        ],
      ],
      [1.5, [someCardId(theme), dice.pick([rankName, rankName, SUIT, "mark"])]],
      [0.6, [TABLE, dice.pick(["player_index", "player_index", TURN_HOLDER, "settlement_index"])]],
      [sloppiness * 15, [CURRENT_PLAYER, "score"]],
    ]);
  }

  #assign([ident, property]: [string, string], value: () => string, next: Step): Step {
    const { dice, uses, sloppiness } = this.#theme;
    if (!uses(Assign) || !uses(Property)) return next;
    const component = dice.chance(sloppiness) ? this.expressions.number(0) : this.#access(ident, property);
    return this.#step(Assign, { component, rvalue: value() }, next);
  }

  #access(ident: string, property: string): string {
    return this.#scope.flow.add({ type: Property, content: { operator: 0, ident, property } });
  }

  #deal(count: number | undefined, filtering: number, next: Step): Step {
    const { dice, uses, ranks, suits, rankName } = this.#theme;
    if (!uses(Deal)) return next;
    const filter = (): Fields => {
      const [prop_name, values] = dice.chance(0.65) ? [rankName, ranks] : [dice.chance(0.85) ? SUIT : "mark", suits];
      const [low = 0, high = 0] = dice.times(2, 2, () => dice.pick(values)).sort((a, b) => a - b);
      return {
        prop_name,
        lower_bound: dice.chance(0.7) ? low : undefined,
        upper_bound: dice.chance(0.5) ? high + dice.int(0, 2) : undefined,
      };
    };
    const prop_pair = dice.chance(filtering) ? dice.times(1, dice.pick([1, 1, 2]), filter) : undefined;
    const onNode = dice.chance(0.7);
    const inContent = onNode && dice.chance(0.85) ? undefined : onNode ? dice.int(0, 2) : count;
    return this.#scope.flow.add({
      ...this.#withNext(Deal, { count: inContent, prop_pair }, next),
      count: onNode ? count : undefined,
    });
  }

  #step(type: number, content: Fields, next: Step): Step {
    const { dice, uses, sloppiness } = this.#theme;
    return uses(type)
      ? this.#scope.flow.add(this.#withNext(type, content, dice.chance(sloppiness / 2) ? undefined : next))
      : next;
  }

  /** A successor may stand in the content, on the node, or in both places, of which the node's counts. */
  #withNext(type: number, content: Fields, next: Step): Node {
    const { dice } = this.#theme;
    if (dice.chance(0.8) || next === undefined) return { type, content: { ...content, next } };
    return { type, content: { ...content, next: dice.chance(0.25) ? ENTRY_NODE : undefined }, next };
  }
}
