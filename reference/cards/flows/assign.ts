import { fail, failWhenReached } from "../errors.ts";
import { compileObjectName } from "../expressions/objects.ts";
import { operatorOf } from "../expressions/operators.ts";
import { OF_OBJECT } from "../expressions/property.ts";
import { compileOperand } from "../expressions/references.ts";
import { textOf } from "../json.ts";
import { NodeType } from "../node-types.ts";
import { contentOf, describe, type Node, requiredText } from "../nodes.ts";
import { store } from "../properties.ts";
import type { Compiled, Scope } from "../scope.ts";
import { noteAssigned, noteTarget } from "../tracing/nodes.ts";
import { asNumber } from "../values.ts";

/** `cards.node.assign`. The value is evaluated before the target is checked. */
export function compileAssign(node: Node): Compiled<void> {
  const targetId = requiredText(node, "component");
  const value = compileOperand(node, "rvalue");
  const write = failWhenReached(() => compileWrite(targetOf(node, targetId)));
  return (scope) => write(scope, asNumber(value(scope), scope));
}

function targetOf(node: Node, id: string): Node {
  const assigns = `${describe(node)} assigns to "${id}"`;
  const target = node.flow.nodes.get(id) ?? fail("assign-target-missing", `${assigns}, which is no node of that flow`);
  if (target.type !== NodeType.Property) fail("assign-target-not-access", `${assigns}, which is not of type 6`);
  if (operatorOf(target) !== OF_OBJECT) fail("assign-target-not-object", `${assigns}, whose operator is not 0`);
  return target;
}

/** Quirk `cards.quirk.current-player-not-target`: the current player's name can be read, but not written to. */
function compileWrite(target: Node): (scope: Scope, value: number) => void {
  const ident = textOf(contentOf(target).ident);
  const property = textOf(contentOf(target).property);
  const find = compileObjectName(ident);
  return (scope, value) => {
    noteTarget(scope, ident);
    const object =
      find(scope) ?? fail("assign-unknown-object", `${describe(target)}: "${ident}" cannot be assigned to`);
    store(object.kind === "table" ? scope.world.table : object.properties, property, value);
    noteAssigned(scope, object, property);
  };
}
