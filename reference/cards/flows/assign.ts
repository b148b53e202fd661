import { fail, failWhenReached } from "../errors.ts";
import { compileObjectName } from "../expressions/objects.ts";
import { operatorOf } from "../expressions/operators.ts";
import { compileOperand } from "../expressions/references.ts";
import { textOf } from "../json.ts";
import { CURRENT_PLAYER, TURN_HOLDER } from "../keywords.ts";
import { Access, NodeType } from "../node-types.ts";
import { contentOf, describe, type Node, requiredText } from "../nodes.ts";
import { store } from "../properties.ts";
import type { Compiled, Scope } from "../scope.ts";
import { asNumber } from "../values.ts";

/** `cards.node.assign`. The value is evaluated before the target is checked. */
export function compileAssign(node: Node): Compiled<void> {
  const targetId = requiredText(node, "component");
  const value = compileOperand(node, "rvalue");
  const write = failWhenReached(() => compileWrite(targetOf(node, targetId)));
  return (scope) => {
    const number = asNumber(value(scope), scope);
    scope.events?.emit("cards.node.assign-target", undefined, targetId);
    write(scope, number);
  };
}

function targetOf(node: Node, id: string): Node {
  const assigns = `${describe(node)} assigns to "${id}"`;
  const target = node.flow.nodes.get(id) ?? fail("assign-target-missing", `${assigns}, which is no node of that flow`);
  if (target.type !== NodeType.Property) fail("assign-target-not-access", `${assigns}, which is not of type 6`);
  if (operatorOf(target) !== Access.OfObject) fail("assign-target-not-object", `${assigns}, whose operator is not 0`);
  return target;
}

function compileWrite(target: Node): (scope: Scope, value: number) => void {
  const ident = textOf(contentOf(target).ident);
  const property = textOf(contentOf(target).property);
  const find = compileObjectName(ident);
  return (scope, value) => {
    // Quirk `cards.quirk.current-player-not-target`: the current player's name can be read, but not written to.
    if (ident === CURRENT_PLAYER) scope.events?.emit("cards.quirk.current-player-not-target");
    const object =
      find(scope) ?? fail("assign-unknown-object", `${describe(target)}: "${ident}" cannot be assigned to`);
    store(object.kind === "table" ? scope.world.table : object.properties, property, value);
    if (object.kind === "table" && property === TURN_HOLDER) scope.world.turnHolderWritten = true;
    scope.events?.stepGives(value, `${ident}.${property}`);
  };
}
