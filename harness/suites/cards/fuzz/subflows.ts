/** Build, compare and method flows: small trees of branches with an answer at each leaf. */

import type { Fields } from "../../../../model/fields.ts";
import { NodeType } from "../../../../reference/cards/index.ts";
import { type Flow, FlowDraft, literal } from "./design.ts";
import { Expressions } from "./expressions.ts";
import { PLAY_PROPERTY, type Scope, TABLE } from "./node-writer.ts";
import type { Step } from "./statements.ts";
import { SUIT, someInteger, type Theme } from "./theme.ts";

/** What a flow may call and test. */
export type Reach = Pick<Scope, "methods" | "cardsetIds" | "parameters">;

class Subflow {
  readonly expressions: Expressions;
  readonly #theme: Theme;
  readonly #flow = new FlowDraft();

  constructor(theme: Theme, kind: Scope["kind"], reach: Reach) {
    this.#theme = theme;
    this.expressions = new Expressions(theme, { kind, flow: this.#flow, ...reach });
  }

  /** Nothing, where the engine lacks the type: as a successor that runs off the flow, and as a reference it is none. */
  add(type: number, content: Fields): Step {
    return this.#theme.uses(type) ? this.#flow.add({ type, content }) : undefined;
  }

  branch(condition: Step, yes: Step, no: Step): Step {
    const { dice, uses, sloppiness } = this.#theme;
    if (!uses(NodeType.Branch)) return yes;
    const id = this.#flow.reserve();
    const next_false = dice.chance(sloppiness * 3) ? dice.pick([id, ""]) : no;
    return this.#flow.add({ type: NodeType.Branch, content: { condition, next_true: yes, next_false } }, id);
  }

  compare(operator: number, lval: Step, rval: Step): Step {
    return this.add(NodeType.Compare, { operator, lval: lval ?? "", rval: rval ?? "" });
  }

  /** A property of the card at some place in a list. */
  cardProperty(selection: string, index: number, property: string): Step {
    const card = this.add(NodeType.Element, { selection, index: literal(index) });
    const cards = (): Step => this.add(NodeType.Property, { operator: 1, ident: selection, property: "cards" });
    return this.add(NodeType.Property, { operator: card ? 1 : 2, ident: card ?? cards(), property });
  }

  /** Now and then with a step before the first, which can have no effect here. */
  finish(start: number, first: Step): Flow {
    const { dice, uses } = this.#theme;
    const assign = (): Step => {
      const component = this.add(NodeType.Property, { operator: 0, ident: TABLE, property: "a" });
      return this.add(NodeType.Assign, { component, rvalue: "+9", next: first });
    };
    const idle = dice.chance(0.12)
      ? dice.pick([assign, assign, () => this.add(NodeType.Shuffle, { next: first })])()
      : undefined;
    return this.#flow.finish(uses(start) ? start : undefined, idle ?? first);
  }
}

/** The cardset at each position takes one, two or any number of cards, and then maybe asks more of them. */
export function buildFlow(theme: Theme, position: number, reach: Reach): Flow {
  const { dice, rankName } = theme;
  const flow = new Subflow(theme, "build", reach);
  const match = (): Step =>
    flow.add(NodeType.BuildResult, {
      result: dice.chance(0.04) ? 2 : 1,
      properties: dice.chance(0.8) ? { [PLAY_PROPERTY]: dice.chance(0.93) ? dice.int(0, 4) : "+1" } : undefined,
    });
  const miss = (): Step => (dice.chance(0.8) ? flow.add(NodeType.BuildResult, { result: 0 }) : undefined);
  const condition = (): Step =>
    dice.weighted<() => Step>([
      [2, () => flow.expressions.truth(2)],
      [2, () => flow.compare(dice.int(1, 4), flow.cardProperty("cards", 0, rankName), literal(dice.int(2, 4)))],
      [position, () => flow.compare(0, flow.cardProperty("cards", 0, SUIT), flow.cardProperty("cards", 1, SUIT))],
    ])();
  const graded = dice.chance(0.5) ? flow.branch(condition(), match(), match()) : match();
  const tested = dice.chance(0.25) ? flow.branch(condition(), graded, miss()) : graded;
  if (dice.chance(position === 2 ? 0.6 : 0.2)) return flow.finish(NodeType.BuildStart, tested);
  const size = flow.add(NodeType.Size, { selection: flow.expressions.cards(-1) }) ?? "cards";
  const fits = flow.compare(
    dice.pick([0, 0, 0, 3, 4]),
    size,
    literal(dice.chance(0.7) ? position + 1 : dice.int(1, 2)),
  );
  return flow.finish(NodeType.BuildStart, flow.branch(fits, tested, miss()));
}

export function compareFlow(theme: Theme, reach: Reach): Flow {
  const { dice, rankName } = theme;
  const flow = new Subflow(theme, "compare", reach);
  const { expressions } = flow;
  const wins = (result: number): Step =>
    flow.add(NodeType.CompareResult, { result: result === 1 && dice.chance(0.1) ? 2 : result });
  const bothSides = (measure: (side: "A" | "B") => Step): Step =>
    flow.compare(dice.pick([1, 1, 3, 2, 4]), measure("A"), measure("B"));
  const condition = (): Step =>
    dice.weighted<() => Step>([
      [3, () => bothSides((side) => flow.cardProperty(expressions.play(side), 0, rankName))],
      [theme.uses(NodeType.Property) ? 2.5 : 0, () => bothSides((side) => expressions.playProperty(side))],
      [0.7, () => bothSides((side) => expressions.play(side))],
      [2.5, () => expressions.truth(2)],
    ])();
  const otherwise = (): Step => (dice.chance(0.25) ? flow.branch(condition(), wins(0), wins(1)) : wins(1));
  return flow.finish(
    NodeType.CompareStart,
    dice.chance(0.15) ? wins(dice.pick([0, 0, 1])) : flow.branch(condition(), wins(0), otherwise()),
  );
}

export function methodFlow(theme: Theme, reach: Reach): Flow {
  const { dice } = theme;
  const flow = new Subflow(theme, "method", reach);
  const { expressions } = flow;
  const answer = (): Step => {
    const value = dice.weighted<() => string>([
      [5, () => expressions.number(dice.int(0, 2))],
      [2, () => expressions.truth(2)],
      [2, () => expressions.anything(1)],
      [0.5, () => dice.pick(["void", "", literal(someInteger(theme))])],
    ])();
    return flow.add(NodeType.MethodReturn, { return: value });
  };
  const first = dice.chance(0.35)
    ? flow.branch(expressions.truth(1), answer(), dice.chance(0.9) ? answer() : undefined)
    : answer();
  return flow.finish(NodeType.MethodStart, first);
}
