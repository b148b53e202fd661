/** Which nodes can ever run. A fault in any other does no harm. */

import { classOf } from "../../../../../reference/cards/expressions/call.ts";
import {
  ENTRY_NODE,
  infoOf,
  NodeType,
  operatorIn,
  reachedFrom,
  referencesOf,
  successorsOf,
  type WrittenFlow,
} from "../../../../../reference/cards/index.ts";
import { fieldsOf, textOf } from "../../../../../reference/cards/json.ts";
import { isSubflow, stepClause } from "../../../../../reference/cards/node-info.ts";
import { Access } from "../../../../../reference/cards/node-types.ts";
import { isKeyword } from "../../../../../reference/cards/walk.ts";

export interface LiveFlow extends WrittenFlow {
  /** The nodes that a path from the start leads to. */
  readonly steps: readonly string[];
  /** The nodes whose content is acted on: as steps that belong in the flow, or as values. */
  readonly acting: readonly string[];
  /** The nodes that are evaluated as values. */
  readonly values: ReadonlySet<string>;
}

export function liveFlows(design: unknown, flows: readonly WrittenFlow[]): LiveFlow[] {
  const byId = new Map(flows.map((flow) => [flow.id, flow]));
  const cardsetNames = new Set(Object.values(fieldsOf(fieldsOf(design).cardsets)).map((each) => fieldsOf(each).name));
  const isUsed = ({ kind, path: [map, key = ""] }: WrittenFlow): boolean => {
    if (map !== "cardset_comparisons") return kind !== "method";
    const { cardsetA, cardsetB } = fieldsOf(fieldsOf(fieldsOf(design)[map])[key]);
    return cardsetA !== cardsetB && cardsetNames.has(cardsetA) && cardsetNames.has(cardsetB);
  };
  const used = new Set(flows.filter(isUsed));
  const live: LiveFlow[] = [];
  for (const flow of used) {
    const found = withReach(flow);
    live.push(found);
    for (const id of found.values) {
      const called = byId.get(methodCalledBy(flow.nodes[id]) ?? "");
      if (called) used.add(called);
    }
  }
  return live;
}

/** The id of the flow that a call would run. */
function methodCalledBy(node: unknown): string | undefined {
  const { type, content } = fieldsOf(node);
  const { object, method } = fieldsOf(content);
  const owner = type === NodeType.Call && classOf(textOf(object));
  return owner ? `classes.${owner}.methods.${textOf(method)}.flow` : undefined;
}

export function isValueNode(node: unknown): boolean {
  const info = infoOf(node);
  return info !== undefined && info.asStep === undefined;
}

/** The ids that a node evaluates when it acts. What a start or wait node provides by name takes no evaluating. */
export function evaluatedBy(node: unknown, flow: WrittenFlow): string[] {
  const readsResult =
    fieldsOf(node).type === NodeType.Property && operatorIn(fieldsOf(node).content) === Access.OfResult;
  return referencesOf(node)
    .filter(({ kind, to }) => kind !== "target" && Object.hasOwn(flow.nodes, to) && !isKeyword(to, flow))
    .map(({ to }) => to)
    .filter((to) => !readsResult || isValueNode(flow.nodes[to]));
}

function withReach(flow: WrittenFlow): LiveFlow {
  const { nodes, kind } = flow;
  const steps = reachedFrom(nodes, [ENTRY_NODE], (node) => successorsOf(node, kind).map(({ to }) => to));
  const belongs = (id: string): boolean =>
    stepClause(fieldsOf(nodes[id]).type as number, kind) === infoOf(nodes[id])?.asStep;
  const atHome = steps.filter(belongs);
  const evaluatedSteps = isSubflow(kind) ? steps.filter((id) => !belongs(id) && !isKeyword(id, flow)) : [];
  const values = reachedFrom(
    nodes,
    [...evaluatedSteps, ...atHome.flatMap((id) => evaluatedBy(nodes[id], flow))],
    (node) => (isValueNode(node) ? evaluatedBy(node, flow) : []),
  );
  return {
    ...flow,
    steps,
    values: new Set(values),
    acting: [...atHome, ...values.filter((id) => isValueNode(nodes[id]))],
  };
}
