import { GameError } from "../game.ts";
import { type ErrorCode, fail, failWhenReached } from "./errors.ts";
import type { JsonObject } from "./json.ts";
import type { FlowDesign, NodeDesign } from "./load/design.ts";
import { ENTRY_NODE, type FlowKind } from "./node-types.ts";
import type { Compiled, Expression, Scope } from "./scope.ts";
import type { Value } from "./values.ts";

/** How many nodes one run of any flow may pass. This is a rule of the game, not a limit of this engine. */
export const STEP_LIMIT = 1000;
/** A listener hears of the limit once a run is this long, since how steps are counted may then matter. */
export const LONG_RUN = STEP_LIMIT / 2;

export interface Flow {
  readonly path: string;
  readonly id: string;
  readonly kind: FlowKind;
  /** A method's parameters, each with its position. */
  readonly parameters: ReadonlyMap<string, number>;
  readonly nodes: ReadonlyMap<string, Node>;
}

export interface Node extends NodeDesign {
  readonly flow: Flow;
  next?: Node;
  ifTrue?: Node;
  ifFalse?: Node;
  /** What it gives when it is used as a value. */
  value: Expression;
}

/** Makes a flow's nodes first and compiles them afterwards, since they may refer to each other in any order. */
export function linkFlow(
  design: FlowDesign,
  kind: FlowKind,
  parameterNames: readonly string[],
  compileValue: (node: Node) => Expression,
): Flow {
  const nodes = new Map<string, Node>();
  const parameters = new Map(parameterNames.map((name, position) => [name, position]));
  const flow: Flow = { path: design.path, id: design.id, kind, parameters, nodes };
  for (const { id, type, content, count, exits } of design.nodes) {
    nodes.set(id, { id, type, content, count, exits, flow } as Node);
  }
  const successor = (id: string): Node | undefined => (id === "" ? undefined : nodes.get(id));
  for (const node of nodes.values()) {
    // `cards.load.outer-next-wins`
    node.next = successor(node.exits.outer) ?? successor(node.exits.next);
    node.ifTrue = successor(node.exits.ifTrue);
    node.ifFalse = successor(node.exits.ifFalse);
    node.value = compileValue(node);
  }
  return flow;
}

/** Compiles the flow's nodes of one type. A faulty one fails when it is reached. */
export function compileAll<Result>(
  flow: Flow,
  type: number,
  compile: (node: Node) => Compiled<Result>,
): Map<Node, Compiled<Result>> {
  const nodes = [...flow.nodes.values()].filter((node) => node.type === type);
  return new Map(nodes.map((node) => [node, failWhenReached(() => compile(node))]));
}

/** The load checks have made sure that there is one. */
export function entryOf(flow: Flow): Node {
  return flow.nodes.get(ENTRY_NODE) as Node;
}

export function describe(node: Node): string {
  return `node "${node.id}" of ${node.flow.path}`;
}

/** Fails at a node that is no longer running, and so tells a listener where. */
export function failAfter(node: Node, { events }: Scope, code: ErrorCode, message: string): never {
  const error = new GameError(code, message);
  events?.failed(error, node.flow.id, node.id);
  throw error;
}

export function contentOf(node: Node): JsonObject {
  return node.content ?? fail("missing-content", `${describe(node)} has no content`);
}

export function requiredText(node: Node, field: string): string {
  const text = contentOf(node)[field];
  return typeof text === "string" ? text : fail("missing-field", `${describe(node)} needs the string "${field}"`);
}

export function evaluate(node: Node, scope: Scope): Value {
  scope.events?.beginValue(node);
  scope.meter.enterNode();
  const value = node.value(scope);
  scope.meter.leave();
  scope.events?.endValue(value);
  return value;
}
