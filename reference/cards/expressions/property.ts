import { textOf } from "../json.ts";
import { CURRENT_PLAYER } from "../keywords.ts";
import { Access } from "../node-types.ts";
import { contentOf, type Flow, type Node } from "../nodes.ts";
import { type Expression, readLiveTable } from "../scope.ts";
import { isCollection, NONE } from "../values.ts";
import { compileMember, readElement } from "./members.ts";
import { compileObjectName, TABLE_NAME } from "./objects.ts";
import { operatorOf } from "./operators.ts";
import { compileOutput } from "./outputs.ts";
import { compileReference, constant, currentPlayerKeyword } from "./references.ts";

/** Node 6 reads `property` from what `ident` names. Its operator says what kind of name that is. */
export function compileProperty(node: Node): Expression {
  const ident = textOf(contentOf(node).ident);
  const property = textOf(contentOf(node).property);
  switch (operatorOf(node)) {
    case Access.OfObject:
      return compileOfObject(ident, property);
    case Access.OfResult:
      return compileOfResult(node.flow, ident, property);
    case Access.OverCollection:
      return compileOverCollection(node.flow, ident, property);
    default:
      return constant(NONE);
  }
}

/** `cards.node.access-object` */
function compileOfObject(ident: string, property: string): Expression {
  if (ident === TABLE_NAME) return (scope) => readLiveTable(scope, property);
  const find = ident === CURRENT_PLAYER ? currentPlayerKeyword : compileObjectName(ident);
  const member = compileMember(property);
  return (scope) => member(find(scope) ?? NONE, scope);
}

/** `cards.node.access-result` */
function compileOfResult(flow: Flow, ident: string, property: string): Expression {
  const source = flow.nodes.get(ident);
  const reference = compileReference(flow, ident);
  const member = compileMember(property);
  const ofValue: Expression = (scope) => member(reference(scope), scope);
  return source ? compileOutput(source, property, ofValue) : ofValue;
}

/** `cards.node.access-map` */
function compileOverCollection(flow: Flow, ident: string, property: string): Expression {
  const reference = compileReference(flow, ident);
  const member = compileMember(property);
  return (scope) => {
    const value = reference(scope);
    if (value.kind === "table") return readLiveTable(scope, property);
    if (!isCollection(value)) return member(value, scope);
    scope.meter.spend(value.items.length);
    return { kind: "ints", items: value.items.map((element) => readElement(element, property)) };
  };
}
