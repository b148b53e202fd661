import { failWhenReached } from "../errors.ts";
import { integerOr, textOf } from "../json.ts";
import { NodeType } from "../node-types.ts";
import { contentOf, type Node } from "../nodes.ts";
import type { Compiled, Expression } from "../scope.ts";
import { isBlank } from "../text.ts";
import { int, isTrue, NONE } from "../values.ts";
import { compileCall } from "./call.ts";
import { compileElement, compileExistsOrAll, compileSize, compileSort } from "./collections.ts";
import { compileIsCardset } from "./is-cardset.ts";
import { compileAndOr, compileArithmetic, compileCompare, compileNot } from "./operators.ts";
import { lastActionCards, lastChoice } from "./outputs.ts";
import { compileProperty } from "./property.ts";
import { compileReference, constant, inputCards } from "./references.ts";

const VALUES = new Map<number, (node: Node) => Expression>([
  [NodeType.Call, compileCall],
  [NodeType.Sort, compileSort],
  [NodeType.Element, compileElement],
  [NodeType.Property, compileProperty],
  [NodeType.Size, compileSize],
  [NodeType.IntegerConstant, compileConstant],
  [NodeType.EnumConstant, compileConstant],
  [NodeType.Arithmetic, compileArithmetic],
  [NodeType.ExistsOrAll, compileExistsOrAll],
  [NodeType.AndOr, compileAndOr],
  [NodeType.Not, compileNot],
  [NodeType.Compare, compileCompare],
  [NodeType.IsCardset, compileIsCardset],
  [NodeType.WaitForCards, () => lastActionCards],
  [NodeType.WaitForChoice, () => lastChoice],
  [NodeType.BuildStart, () => inputCards],
]);

/** A node of any type can be a value, provided it has content. Most control nodes are None. */
export function compileValue(node: Node): Expression {
  return failWhenReached(() => {
    contentOf(node);
    return VALUES.get(node.type)?.(node) ?? constant(NONE);
  });
}

/** The exit that a branch takes, if it has that exit. An empty condition is None, and so false. */
export function compileBranch(node: Node): Compiled<Node | undefined> {
  const reference = textOf(contentOf(node).condition);
  const condition = compileReference(node.flow, reference);
  const isEmpty = isBlank(reference);
  return (scope) => {
    if (isEmpty) scope.events?.emit("cards.node.empty-condition");
    const holds = isTrue(condition(scope), scope);
    scope.events?.stepGives(holds);
    return holds ? node.ifTrue : node.ifFalse;
  };
}

function compileConstant(node: Node): Expression {
  return constant(int(integerOr(contentOf(node).value, 0)));
}
