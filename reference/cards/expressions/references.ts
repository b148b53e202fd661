import type { Side } from "../flows/subflows.ts";
import { CURRENT_PLAYER, PLAY_A, PLAY_B, RECEIVER } from "../keywords.ts";
import { exactInteger } from "../limits.ts";
import { evaluate, type Flow, type Node, requiredText } from "../nodes.ts";
import { type Call, currentPlayer, type Expression, type Scope } from "../scope.ts";
import { parseInteger, trim } from "../text.ts";
import { noteUnknownReference } from "../tracing/expressions.ts";
import { noteParameterRead } from "../tracing/unsettled.ts";
import { bool, cards, int, NONE, type Play, type Value } from "../values.ts";

const INPUT_CARDS = new Set(["cards", "card_set", "selectedCards", "selected_cards", "初始牌组", "牌组"]);
const SIDE_A = new Set(["A", "a", "cardsetA", "cardset_a", "currentRound", "current_round", PLAY_A]);
const SIDE_B = new Set(["B", "b", "cardsetB", "cardset_b", "previousRound", "previous_round", PLAY_B]);

/** Resolves an operand: a keyword, else a method's parameter or receiver, else a node, else a literal. */
export function compileReference(flow: Flow, reference: string): Expression {
  const word = trim(reference);
  if (word === "") return constant(NONE);
  if (INPUT_CARDS.has(word)) return inputCards;
  if (word === CURRENT_PLAYER) return currentPlayer;
  const ordinary = compileNodeOrLiteral(flow, reference, word);
  if (SIDE_A.has(word) || SIDE_B.has(word)) {
    return flow.kind === "compare" ? comparedPlay(SIDE_A.has(word) ? "A" : "B") : ordinary;
  }
  return parameterOr(flow, word, receiverOr(flow, word, ordinary));
}

/** An operand that the node's content must have. */
export function compileOperand(node: Node, field: string): Expression {
  return compileReference(node.flow, requiredText(node, field));
}

export function constant(value: Value): Expression {
  return () => value;
}

export function inputCards(scope: Scope): Value {
  return cards(scope.inputCards);
}

/** Only for compare flows, whose scope always has the two plays. */
export function comparedPlay(side: Side): (scope: Scope) => Play {
  return ({ plays }) => (plays as Record<Side, Play>)[side];
}

/** `cards.eval.parameters`: a parameter without an argument resolves as if it were no parameter. */
export function parameterOr(flow: Flow, name: string, otherwise: Expression): Expression {
  const position = flow.parameters.get(name);
  if (position === undefined) return otherwise;
  return (scope) => {
    noteParameterRead(scope, flow, callOf(scope));
    return callOf(scope).args[position] ?? otherwise(scope);
  };
}

/** `cards.eval.receiver`: the object is sought at each use, and need not exist. */
export function receiverOr(flow: Flow, name: string, otherwise: Expression): Expression {
  if (flow.kind !== "method" || name !== RECEIVER) return otherwise;
  return (scope) => callOf(scope).findReceiver(scope) ?? otherwise(scope);
}

/** Only for a method's flow, whose scope always has its call. */
function callOf(scope: Scope): Call {
  return scope.call as Call;
}

/** `cards.eval.node-before-literal`: "3" is node 3 whenever there is one. Node ids are matched untrimmed. */
function compileNodeOrLiteral(flow: Flow, reference: string, word: string): Expression {
  const node = flow.nodes.get(reference);
  if (node) return (scope) => evaluate(node, scope);
  if (/^true$/i.test(word)) return constant(bool(true));
  if (/^false$/i.test(word)) return constant(bool(false));
  const number = parseInteger(word);
  if (number !== undefined) return () => int(exactInteger(number));
  return (scope) => {
    noteUnknownReference(scope, flow, word);
    return NONE;
  };
}
