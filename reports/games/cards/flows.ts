/** A rule's flows as nodes and edges. Cases break rules on purpose, so this reads any shape. */

import { type Fields, isMap } from "../../../model/fields.ts";
import { EXITS, exitsOf, flowsIn, infoOf, NodeType, operatorIn, referencesOf } from "../../../reference/cards/index.ts";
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

export const EDGE_KINDS = { next: "next", next_true: "yes", next_false: "no" } as const;

const fieldsOf = (value: unknown): Fields => (isMap(value) ? value : {});

/** Each flow that has a node, by its title. */
export function flowsOf(design: unknown): Map<string, Fields> {
  const drawable = flowsIn(design).filter(({ nodes }) => Object.keys(nodes).length > 0);
  return new Map(drawable.map(({ title, nodes }) => [title, nodes]));
}

export function graphOf(flow: Fields): { nodes: FlowNode[]; edges: FlowEdge[] } {
  const isNode = (id: string): boolean => Object.hasOwn(flow, id);
  const edges = Object.entries(flow).flatMap(([id, node]): FlowEdge[] => {
    const exits = EXITS.flatMap((exit) => exitsOf(node).find((link) => link.exit === exit) ?? []);
    const read = new Set(referencesOf(node).map(({ to }) => to));
    return [
      ...exits.filter(({ to }) => isNode(to)).map(({ exit, to }) => ({ from: id, to, kind: EDGE_KINDS[exit] })),
      ...[...read].filter(isNode).map((from) => ({ from, to: id, kind: "value" as const })),
    ];
  });
  const onPath = new Set(edges.filter(({ kind }) => kind !== "value").flatMap(({ from, to }) => [from, to]));
  return { nodes: Object.entries(flow).map(([id, node]) => nodeOf(id, fieldsOf(node), onPath.has(id))), edges };
}

function nodeOf(id: string, node: Fields, isOnPath: boolean): FlowNode {
  const { type } = node;
  const kind = infoOf(node)?.name ?? `type ${describeValue(type ?? "?")}`;
  const waits = type === NodeType.WaitForCards || type === NodeType.WaitForChoice;
  const role = type === NodeType.Branch ? "branch" : waits ? "wait" : isOnPath ? "step" : "value";
  return {
    id,
    kind,
    detail: detailOf(type, { ...fieldsOf(node.content), ...(node.count !== undefined && { count: node.count }) }),
    role,
  };
}

function detailOf(type: unknown, content: Fields): string {
  const field = (name: string): string => (content[name] === undefined ? "?" : describeValue(content[name]));
  const info = infoOf({ type });
  const operator = info?.operators?.[operatorIn(content)]?.name ?? `(${field("operator")})`;
  if (info?.fields.lval) return `${field("lval")} ${operator} ${field("rval")}`;
  if (type === NodeType.ExistsOrAll) return `${operator} ${field("set")}: ${field("component")}`;
  if (type === NodeType.Assign) return `${field("component")} ← ${field("rvalue")}`;
  if (type === NodeType.Property) return `${field("ident")}.${field("property")}`;
  if (type === NodeType.Element) return `${field("selection")}[${field("index")}]`;
  if (type === NodeType.Call) return `${field("object")}.${field("method")}()`;
  if (type === NodeType.Branch) return `${field("condition")}?`;
  return Object.keys(content)
    .filter((name) => !Object.hasOwn(EDGE_KINDS, name))
    .map((name) => `${name} ${field(name)}`)
    .join(", ");
}
