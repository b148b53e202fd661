/** A rule's flows as nodes and edges. Cases break rules on purpose, so this reads any shape. */

import { type Fields, isMap } from "../../../model/fields.ts";
import { NODE_TYPES, NodeType } from "../../../reference/cards/node-types.ts";
import { describeValue } from "../../html/patterns.ts";

export interface FlowNode {
  id: string;
  /** Such as `wait for cards`. */
  kind: string;
  /** What it does, such as `turn + 1`. */
  detail: string;
  role: "step" | "branch" | "wait" | "value";
}

export interface FlowEdge {
  from: string;
  to: string;
  /** A `value` edge runs from a node to the one that reads it. */
  kind: "next" | "yes" | "no" | "value";
}

const EXITS = { next: "next", next_true: "yes", next_false: "no" } as const;
const REFERENCES = ["condition", "lval", "rval", "rvalue", "component", "selection", "index", "set", "ident", "object"];

const fieldsOf = (value: unknown): Fields => (isMap(value) ? value : {});

/** Each flow that has a node, by a name for it. */
export function flowsOf(design: unknown): Map<string, Fields> {
  const { match_flow, end_flow, cardsets, cardset_comparisons, classes } = fieldsOf(design);
  const each = (map: unknown, flows: (key: string, fields: Fields) => [string, unknown][]): [string, unknown][] =>
    Object.entries(fieldsOf(map)).flatMap(([key, value]) => flows(key, fieldsOf(value)));
  const named: [string, unknown][] = [
    ["match flow", match_flow],
    ["end flow", end_flow],
    ...each(cardsets, (id, { build_flow, compare_flow }) => [
      [`cardset ${id}: build flow`, build_flow],
      [`cardset ${id}: compare flow`, compare_flow],
    ]),
    ...each(cardset_comparisons, (key, { compare_flow }) => [[`comparison ${key}`, compare_flow]]),
    ...each(classes, (owner, { methods }) => each(methods, (name, { flow }) => [[`method ${owner}.${name}`, flow]])),
  ];
  return new Map(
    named.map(([name, flow]) => [name, fieldsOf(flow)] as const).filter(([, flow]) => Object.keys(flow).length > 0),
  );
}

export function graphOf(flow: Fields): { nodes: FlowNode[]; edges: FlowEdge[] } {
  const isNode = (id: unknown): id is string => typeof id === "string" && Object.hasOwn(flow, id);
  const edges = Object.entries(flow).flatMap(([id, node]): FlowEdge[] => {
    const { next, content: given } = fieldsOf(node);
    const content: Fields = { ...fieldsOf(given), ...(Boolean(next) && { next }) };
    const exits = Object.entries(EXITS).map(([field, kind]) => ({ from: id, to: content[field], kind }));
    const read = new Set([...REFERENCES.map((field) => content[field]), ...[content.parameter].flat()].filter(isNode));
    return [
      ...exits.filter((exit): exit is typeof exit & { to: string } => isNode(exit.to)),
      ...[...read].map((from) => ({ from, to: id, kind: "value" as const })),
    ];
  });
  const onPath = new Set(edges.filter(({ kind }) => kind !== "value").flatMap(({ from, to }) => [from, to]));
  return { nodes: Object.entries(flow).map(([id, node]) => nodeOf(id, fieldsOf(node), onPath.has(id))), edges };
}

function nodeOf(id: string, node: Fields, isOnPath: boolean): FlowNode {
  const { type } = node;
  const kind = NODE_TYPES.get(type as number) ?? `type ${describeValue(type ?? "?")}`;
  const waits = type === NodeType.WaitForCards || type === NodeType.WaitForChoice;
  const role = type === NodeType.Branch ? "branch" : waits ? "wait" : isOnPath ? "step" : "value";
  return {
    id,
    kind,
    detail: detailOf(type, { ...fieldsOf(node.content), ...(node.count !== undefined && { count: node.count }) }),
    role,
  };
}

const SIGNS: ReadonlyMap<unknown, readonly string[]> = new Map([
  [NodeType.Arithmetic, ["+", "−", "×", "÷", "mod"]],
  [NodeType.AndOr, ["and", "or"]],
  [NodeType.Compare, ["=", ">", "<", "≥", "≤"]],
]);

function detailOf(type: unknown, content: Fields): string {
  const field = (name: string): string => (content[name] === undefined ? "?" : describeValue(content[name]));
  const signs = SIGNS.get(type);
  if (signs)
    return `${field("lval")} ${signs[(content.operator ?? 0) as number] ?? `(${field("operator")})`} ${field("rval")}`;
  if (type === NodeType.Assign) return `${field("component")} ← ${field("rvalue")}`;
  if (type === NodeType.Property) return `${field("ident")}.${field("property")}`;
  if (type === NodeType.Element) return `${field("selection")}[${field("index")}]`;
  if (type === NodeType.Call) return `${field("object")}.${field("method")}()`;
  if (type === NodeType.Branch) return `${field("condition")}?`;
  return Object.keys(content)
    .filter((name) => !Object.hasOwn(EXITS, name))
    .map((name) => `${name} ${field(name)}`)
    .join(", ");
}
