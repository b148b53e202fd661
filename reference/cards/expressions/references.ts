import type { CardsClause } from "../clauses.ts";
import type { Side } from "../flows/subflows.ts";
import { CURRENT_PLAYER, INPUT_CARDS, RECEIVER, SIDE_A, SIDE_B } from "../keywords.ts";
import { exactInteger } from "../limits.ts";
import { evaluate, type Flow, type Node, requiredText } from "../nodes.ts";
import { type Call, type Compiled, currentPlayer, type Expression, type Scope } from "../scope.ts";
import { parseInteger, trim } from "../text.ts";
import { reportUnspacedReference } from "../tracing/keyword-space.ts";
import { reportBinding, reportSideWithoutPlays } from "../tracing/value-reports.ts";
import { bool, cards, int, NONE, type Play, type Value } from "../values.ts";

const inputCardsKeyword = reporting("cards.eval.input-cards", inputCards);
export const currentPlayerKeyword = reporting("cards.eval.current-player", currentPlayer);

/** Resolves an operand: a keyword, else a method's parameter or receiver, else a node, else a literal. */
export function compileReference(flow: Flow, reference: string): Expression {
  return compileKeywordOr(flow, reference, compileNodeOrLiteral(flow, reference));
}

/** What a reference means before any node is sought. Gives `otherwise` itself where it can never mean anything. */
export function compileKeywordOr(flow: Flow, reference: string, otherwise: Expression): Expression {
  const word = trim(reference);
  if (word === "") return constant(NONE);
  if (INPUT_CARDS.has(word)) return inputCardsKeyword;
  if (word === CURRENT_PLAYER) return currentPlayerKeyword;
  if (SIDE_A.has(word) || SIDE_B.has(word)) {
    if (flow.kind === "compare") return comparedPlay(SIDE_A.has(word) ? "A" : "B");
    // Quirk `cards.quirk.parameter-named-like-play`: the keyword means nothing here, and yet hides a parameter.
    return (scope) => {
      if (scope.events) reportSideWithoutPlays(scope, flow, word);
      return otherwise(scope);
    };
  }
  return parameterOr(flow, word, receiverOr(flow, word, otherwise));
}

export function reporting<Result extends Value>(clause: CardsClause, expression: Compiled<Result>): Compiled<Result> {
  return (scope) => {
    const value = expression(scope);
    scope.events?.emit(clause, value);
    return value;
  };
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
  return reporting("cards.eval.compared-plays", ({ plays }) => (plays as Record<Side, Play>)[side]);
}

/** A parameter without an argument resolves as if it were no parameter. */
export function parameterOr(flow: Flow, name: string, otherwise: Expression): Expression {
  const position = flow.parameters.get(name);
  if (position === undefined) return otherwise;
  return (scope) => {
    const argument = callOf(scope).args[position];
    if (scope.events) reportBinding(scope, flow, callOf(scope));
    scope.events?.emit("cards.eval.parameters", argument, name);
    return argument ?? otherwise(scope);
  };
}

/** The object is sought at each use, and need not exist. */
export function receiverOr(flow: Flow, name: string, otherwise: Expression): Expression {
  if (flow.kind !== "method" || name !== RECEIVER) return otherwise;
  return (scope) => {
    const receiver = callOf(scope).findReceiver(scope);
    scope.events?.emit("cards.eval.receiver", receiver);
    return receiver ?? otherwise(scope);
  };
}

/** Only for a method's flow, whose scope always has its call. */
function callOf(scope: Scope): Call {
  return scope.call as Call;
}

/** "3" is node 3 whenever there is one. Node ids are matched untrimmed. */
function compileNodeOrLiteral(flow: Flow, reference: string): Expression {
  const word = trim(reference);
  const literal = compileLiteral(word);
  const node = flow.nodes.get(reference);
  if (node) {
    return (scope) => {
      if (literal) scope.events?.emit("cards.eval.node-before-literal", undefined, reference);
      return evaluate(node, scope);
    };
  }
  if (literal) return reporting("cards.eval.inline-literal", literal);
  return ({ events }) => {
    events?.emit("cards.eval.unknown-reference", NONE, reference);
    if (events) reportUnspacedReference(events, flow, word);
    return NONE;
  };
}

export function compileLiteral(word: string): Expression | undefined {
  if (/^(true|false)$/i.test(word)) return constant(bool(word.toLowerCase() === "true"));
  const number = parseInteger(word);
  return number === undefined ? undefined : () => int(exactInteger(number));
}
