import { failWhenReached } from "../errors.ts";
import { integerOr, isString } from "../json.ts";
import { exactInteger } from "../limits.ts";
import { contentOf, type Node } from "../nodes.ts";
import type { Expression } from "../scope.ts";
import { asNumber, bool, int, isTrue } from "../values.ts";
import { compileOperand } from "./references.ts";

type Operation<Result> = (left: number, right: number) => Result;

const add: Operation<number> = (left, right) => left + right;

/** By operator. */
const ARITHMETIC: readonly Operation<number>[] = [
  add,
  (left, right) => left - right,
  (left, right) => left * right,
  (left, right) => Math.trunc(left / right),
  (left, right) => left % right,
];

/** By operator. */
const COMPARISONS: readonly Operation<boolean>[] = [
  (left, right) => left === right,
  (left, right) => left > right,
  (left, right) => left < right,
  (left, right) => left >= right,
  (left, right) => left <= right,
];

const DIVISIONS: readonly number[] = [3, 4];
const AND = 0;

export function operatorOf(node: Node): number {
  return integerOr(contentOf(node).operator, 0);
}

/** `lval` is evaluated before `rval` is even looked at, so an error in it comes before a missing `rval`. */
function compileSides(node: Node): [Expression, Expression] {
  const left = compileOperand(node, "lval");
  const right = failWhenReached(() => compileOperand(node, "rval"));
  if (isString(contentOf(node).rval)) return [left, right];
  const reportingLeft: Expression = (scope) => {
    scope.events?.emit("cards.eval.required-fields", undefined, "rval");
    return left(scope);
  };
  return [reportingLeft, right];
}

/** `cards.op.unknown`: any other operator adds. */
export function compileArithmetic(node: Node): Expression {
  const [left, right] = compileSides(node);
  const calculate = ARITHMETIC[operatorOf(node)] ?? add;
  const divides = DIVISIONS.includes(operatorOf(node));
  return (scope) => {
    const first = asNumber(left(scope), scope);
    const second = asNumber(right(scope), scope);
    if (!divides || second !== 0) return int(exactInteger(calculate(first, second)));
    scope.events?.emit("cards.op.zero-divisor");
    return int(0);
  };
}

/** `cards.op.unknown`: any other operator is false. */
export function compileCompare(node: Node): Expression {
  const [left, right] = compileSides(node);
  const holds = COMPARISONS[operatorOf(node)] ?? (() => false);
  return (scope) => bool(holds(asNumber(left(scope), scope), asNumber(right(scope), scope)));
}

export function compileAndOr(node: Node): Expression {
  const [left, right] = compileSides(node);
  const isAnd = operatorOf(node) === AND;
  return (scope) => {
    const first = isTrue(left(scope), scope);
    if (first !== isAnd) scope.events?.emit("cards.op.no-short-circuit", first);
    const second = isTrue(right(scope), scope);
    return bool(isAnd ? first && second : first || second);
  };
}

export function compileNot(node: Node): Expression {
  const operand = compileOperand(node, "component");
  return (scope) => bool(!isTrue(operand(scope), scope));
}
