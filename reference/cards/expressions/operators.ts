import { failWhenReached } from "../errors.ts";
import { integerOr } from "../json.ts";
import { exactInteger } from "../limits.ts";
import { contentOf, type Node } from "../nodes.ts";
import type { Expression } from "../scope.ts";
import { asNumber, bool, int, isTrue } from "../values.ts";
import { compileOperand } from "./references.ts";

type Operation<Result> = (left: number, right: number) => Result;

const add: Operation<number> = (left, right) => left + right;

/** By operator. `cards.op.zero-divisor`: dividing by zero gives 0. */
const ARITHMETIC: readonly Operation<number>[] = [
  add,
  (left, right) => left - right,
  (left, right) => left * right,
  (left, right) => (right === 0 ? 0 : Math.trunc(left / right)),
  (left, right) => (right === 0 ? 0 : left % right),
];

/** By operator. */
const COMPARISONS: readonly Operation<boolean>[] = [
  (left, right) => left === right,
  (left, right) => left > right,
  (left, right) => left < right,
  (left, right) => left >= right,
  (left, right) => left <= right,
];

const AND = 0;

export function operatorOf(node: Node): number {
  return integerOr(contentOf(node).operator, 0);
}

/** `lval` is evaluated before `rval` is even looked at, so an error in it comes before a missing `rval`. */
function compileSides(node: Node): [Expression, Expression] {
  return [compileOperand(node, "lval"), failWhenReached(() => compileOperand(node, "rval"))];
}

/** `cards.op.unknown`: any other operator adds. */
export function compileArithmetic(node: Node): Expression {
  const [left, right] = compileSides(node);
  const calculate = ARITHMETIC[operatorOf(node)] ?? add;
  return (scope) => int(exactInteger(calculate(asNumber(left(scope), scope), asNumber(right(scope), scope))));
}

/** `cards.op.unknown`: any other operator is false. */
export function compileCompare(node: Node): Expression {
  const [left, right] = compileSides(node);
  const holds = COMPARISONS[operatorOf(node)] ?? (() => false);
  return (scope) => bool(holds(asNumber(left(scope), scope), asNumber(right(scope), scope)));
}

/** `cards.op.no-short-circuit`: both sides are always evaluated. */
export function compileAndOr(node: Node): Expression {
  const [left, right] = compileSides(node);
  const isAnd = operatorOf(node) === AND;
  return (scope) => {
    const first = isTrue(left(scope));
    const second = isTrue(right(scope));
    return bool(isAnd ? first && second : first || second);
  };
}

export function compileNot(node: Node): Expression {
  const operand = compileOperand(node, "component");
  return (scope) => bool(!isTrue(operand(scope)));
}
