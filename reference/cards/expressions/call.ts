import { fail } from "../errors.ts";
import { isInteger, isString, listOf, textOf } from "../json.ts";
import { CURRENT_PLAYER } from "../keywords.ts";
import { exactInteger } from "../limits.ts";
import { contentOf, describe, type Flow, type Node } from "../nodes.ts";
import type { Expression } from "../scope.ts";
import { int, NONE } from "../values.ts";
import { compileObjectName, TABLE_NAME } from "./objects.ts";
import { compileReference, constant } from "./references.ts";

/** The method sees what its caller sees. */
export function compileCall(node: Node): Expression {
  const content = contentOf(node);
  const object = textOf(content.object);
  const name = textOf(content.method);
  if (object === "" || name === "") return constant(NONE);
  const className = classOf(object);
  const findReceiver = compileObjectName(object);
  const operands = listOf(content.parameter).map((argument) => compileArgument(node.flow, argument));
  return (scope) => {
    if (object === CURRENT_PLAYER) scope.events?.emit("cards.quirk.current-player-not-target");
    const methods = className && scope.rule.methods.get(className);
    if (!methods) fail("unknown-object", `${describe(node)} calls a method on "${object}", which is of no class`);
    const method =
      methods.get(name) ?? fail("unknown-method", `${describe(node)}: "${object}" has no method "${name}"`);
    if (method.parameterCount + operands.length > 0) scope.events?.emit("cards.eval.parameters", operands.length, name);
    // Surplus arguments are not evaluated.
    const args = operands.slice(0, method.parameterCount).map((operand) => operand(scope));
    scope.meter.spend(args.length);
    scope.events?.emit("cards.eval.method-context", undefined, `${object}.${name}`);
    return method.run({ ...scope, call: { args, findReceiver } });
  };
}

/** Quirk `cards.quirk.current-player-not-target`: the current player's name is of no class. */
export function classOf(object: string): string | undefined {
  if (object === TABLE_NAME) return "table";
  return ["player", "card"].find((className) => object.startsWith(`${className}_`));
}

function compileArgument(flow: Flow, argument: unknown): Expression {
  if (isString(argument)) return compileReference(flow, argument);
  return isInteger(argument) ? () => int(exactInteger(argument)) : constant(NONE);
}
