/** Finds the flows of rule JSON and the links between their nodes. It takes any shape, so it serves faulty rules too. */

import { fieldsOf, isInteger, isString, type JsonObject, listOf, textOf } from "./json.ts";
import { CURRENT_PLAYER, INPUT_CARDS, RECEIVER, SIDE_A, SIDE_B } from "./keywords.ts";
import { EXITS, type Exit, type FieldKind, NODE_TYPES, type NodeInfo, stepClause } from "./node-info.ts";
import { Access, type FlowKind, NodeType } from "./node-types.ts";
import { trim } from "./text.ts";

export interface WrittenFlow {
  /** The keys that lead to it from the design. */
  readonly path: readonly string[];
  /** As events name it: the path, joined by dots. */
  readonly id: string;
  /** For people, such as `cardset 1: build flow`. */
  readonly title: string;
  readonly kind: FlowKind;
  readonly parameters: readonly string[];
  readonly nodes: JsonObject;
}

/** A string by which a node names something. */
export interface Link {
  /** The keys that lead to it from the node. */
  readonly path: readonly (string | number)[];
  readonly to: string;
}

/** Each flow that the design has a place for. One that is absent, or is no map, has no nodes. */
export function flowsIn(design: unknown): WrittenFlow[] {
  const flows: WrittenFlow[] = [];
  const { cardsets, cardset_comparisons, classes } = fieldsOf(design);
  const keysOf = (map: unknown): string[] => Object.keys(fieldsOf(map));
  function add(kind: FlowKind, title: string, ...path: string[]): void {
    const owner = fieldsOf(path.slice(0, -1).reduce((outer, key) => fieldsOf(outer)[key], design));
    const nodes = fieldsOf(owner[path.at(-1) as string]);
    const parameters = kind === "method" ? keysOf(owner.parameters) : [];
    flows.push({ path, id: path.join("."), title, kind, parameters, nodes });
  }
  add("match", "match flow", "match_flow");
  add("end", "end flow", "end_flow");
  for (const id of keysOf(cardsets)) {
    add("build", `cardset ${id}: build flow`, "cardsets", id, "build_flow");
    add("compare", `cardset ${id}: compare flow`, "cardsets", id, "compare_flow");
  }
  for (const key of keysOf(cardset_comparisons)) {
    add("compare", `comparison ${key}`, "cardset_comparisons", key, "compare_flow");
  }
  for (const [owner, fields] of Object.entries(fieldsOf(classes))) {
    for (const name of keysOf(fieldsOf(fields).methods)) {
      add("method", `method ${owner}.${name}`, "classes", owner, "methods", name, "flow");
    }
  }
  return flows;
}

export function infoOf(node: unknown): NodeInfo | undefined {
  return NODE_TYPES.get(fieldsOf(node).type as number);
}

export function operatorIn(content: unknown): number {
  const { operator } = fieldsOf(content);
  return isInteger(operator) ? operator : 0;
}

/** Every successor that is written, followed or not. A `next` on the node itself comes first, as it wins. */
export function exitsOf(node: unknown): (Link & { readonly exit: Exit })[] {
  const { next, content } = fieldsOf(node);
  const inner = EXITS.map((exit) => ({ exit, path: ["content", exit], to: textOf(fieldsOf(content)[exit]) }));
  return [{ exit: "next" as const, path: ["next"], to: textOf(next) }, ...inner].filter(({ to }) => to !== "");
}

/** Where a step may lead in a flow of this kind: each exit that it follows, with its successor if it has one. */
export function successorsOf(node: unknown, kind: FlowKind): { exit: Exit; to: string | undefined }[] {
  const info = infoOf(node);
  const isAtHome = stepClause(fieldsOf(node).type as number, kind) === info?.asStep;
  const written = exitsOf(node);
  const followed: readonly Exit[] = isAtHome ? info.exits : ["next"];
  return followed.map((exit) => ({ exit, to: written.find((link) => link.exit === exit)?.to }));
}

/** What each field of a node's content holds, given the rest of that content. */
export function fieldKindsOf(node: unknown): [field: string, kind: FieldKind][] {
  const { type, content } = fieldsOf(node);
  return Object.entries(infoOf(node)?.fields ?? {}).map(([field, kind]) => {
    const text = textOf(fieldsOf(content)[field]);
    if (field === "ident" && operatorIn(content) === Access.OfObject) return [field, "object"];
    const isListOfIds = type === NodeType.IsCardset && text.includes("|");
    return [field, isListOfIds || (field === "return" && text === "void") ? "data" : kind];
  });
}

/** The strings in a node's content that may name other nodes. */
export function referencesOf(node: unknown): (Link & { readonly kind: FieldKind })[] {
  const content = fieldsOf(fieldsOf(node).content);
  return fieldKindsOf(node).flatMap(([field, kind]) => {
    if (kind === "object" || kind === "data") return [];
    const places =
      kind === "references"
        ? listOf(content[field]).map((to, index) => ({ path: ["content", field, index], to }))
        : [{ path: ["content", field], to: content[field] }];
    return places.flatMap(({ path, to }) => (isString(to) ? [{ path, to, kind }] : []));
  });
}

/** The ids that can be reached from some, those first. Ids that name no node of the flow lead nowhere. */
export function reachedFrom(
  nodes: JsonObject,
  from: readonly string[],
  leadsTo: (node: unknown, id: string) => readonly (string | undefined)[],
): string[] {
  const isNode = (id: string | undefined): id is string => id !== undefined && Object.hasOwn(nodes, id);
  const reached = new Set(from.filter(isNode));
  for (const id of reached) for (const next of leadsTo(nodes[id], id).filter(isNode)) reached.add(next);
  return [...reached];
}

/** Whether a reference in such a flow may mean something before any node is sought. */
export function isKeyword(reference: string, flow: WrittenFlow): boolean {
  const word = trim(reference);
  if (word === "" || word === CURRENT_PLAYER || INPUT_CARDS.has(word)) return true;
  if (SIDE_A.has(word) || SIDE_B.has(word)) return flow.kind === "compare";
  return flow.kind === "method" && (word === RECEIVER || flow.parameters.includes(word));
}
