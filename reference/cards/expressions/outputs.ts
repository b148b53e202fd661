import type { Side } from "../flows/subflows.ts";
import { CURRENT_PLAYER, LAST_CHOICE, PLAY_A, PLAY_B, PLAYED_CARDS, TESTED_CARDS, THE_TABLE } from "../keywords.ts";
import { NodeType } from "../node-types.ts";
import type { Node } from "../nodes.ts";
import { stored } from "../properties.ts";
import type { Expression, Scope } from "../scope.ts";
import { reportUnspacedOutput } from "../tracing/keyword-space.ts";
import { cards, int, TABLE, type Value } from "../values.ts";
import {
  comparedPlay,
  constant,
  currentPlayerKeyword,
  inputCards,
  parameterOr,
  receiverOr,
  reporting,
} from "./references.ts";

const SIDES: ReadonlyMap<string, Side> = new Map([
  [PLAY_A, "A"],
  [PLAY_B, "B"],
]);

/** What a start or wait node provides under a name. For any other name the answer is `otherwise`. */
export function compileOutput({ type, flow }: Node, name: string, otherwise: Expression): Expression {
  if (type === NodeType.MatchStart && name === THE_TABLE) return constant(TABLE);
  if (type === NodeType.WaitForCards && name === PLAYED_CARDS)
    return reporting("cards.eval.action-value", lastActionCards);
  if (type === NodeType.WaitForChoice && name === LAST_CHOICE) return reporting("cards.eval.action-value", lastChoice);
  if (type === NodeType.EndStart && name === CURRENT_PLAYER) return currentPlayerKeyword;
  if (type === NodeType.BuildStart && name === TESTED_CARDS) return reporting("cards.eval.input-cards", inputCards);
  if (type === NodeType.MethodStart) return receiverOr(flow, name, parameterOr(flow, name, otherwise));
  if (type !== NodeType.CompareStart || flow.kind !== "compare") return otherwise;
  return (
    compilePlayOutput(name) ??
    ((scope) => {
      if (scope.events) reportUnspacedOutput(scope, name, compilePlayOutput);
      return otherwise(scope);
    })
  );
}

/** The last action's cards, whichever node asked for them. */
export function lastActionCards({ visitedCard, view }: Scope): Value {
  return cards(visitedCard ? [visitedCard] : view.lastActionCards);
}

export function lastChoice({ view }: Scope): Value {
  return { kind: "choice", number: stored(view.table, LAST_CHOICE) };
}

/** One of the two compared plays, or after a dot one of its properties. No property name is special here. */
function compilePlayOutput(name: string): Expression | undefined {
  const dot = name.indexOf(".");
  const side = SIDES.get(dot === -1 ? name : name.slice(0, dot));
  if (!side) return undefined;
  const play = comparedPlay(side);
  if (dot === -1) return play;
  const property = name.slice(dot + 1);
  return (scope) => int(stored(play(scope).properties, property));
}
