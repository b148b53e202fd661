/** Ways to make one flow smaller. What an edit leaves unreachable is then swept away. */

import { NodeType } from "../../../../reference/cards/index.ts";
import { distinct } from "../../../fuzz/lists.ts";
import { changed, ENTRY, type Flow, literal, type Node, type Path } from "./design.ts";

const SUCCESSORS: readonly string[] = ["next", "next_true", "next_false"];
/** The fields of a node's content that hold a reference. */
const OPERANDS: readonly string[] = [
  "condition",
  "rvalue",
  "return",
  "lval",
  "rval",
  "selection",
  "index",
  "set",
  "component",
  "card_set",
  "ident",
];
const LITERALS: readonly string[] = [0, 1, 2, 3, -1, -2, -7, 7].map(literal);

function successorsOf({ next, content = {} }: Node): string[] {
  return [next, ...SUCCESSORS.map((key) => content[key])].filter(
    (id): id is string => typeof id === "string" && id !== "",
  );
}

function operandsOf({ content = {} }: Node): { path: Path; reference: string }[] {
  const parameters = Array.isArray(content.parameter)
    ? content.parameter.map((value, index) => ({ path: ["parameter", index], value }))
    : [];
  const places = [...OPERANDS.map((key) => ({ path: [key], value: content[key] })), ...parameters];
  return places.flatMap(({ path, value }) => (typeof value === "string" ? [{ path, reference: value }] : []));
}

/** The ids that can be reached from one, itself first. */
function reachedFrom(flow: Flow, from: string, leadsTo: (node: Node) => string[]): string[] {
  const reached = new Set([from]);
  for (const id of reached)
    for (const next of leadsTo(flow[id] as Node)) if (Object.hasOwn(flow, next)) reached.add(next);
  return [...reached];
}

function references(node: Node): string[] {
  return operandsOf(node).map(({ reference }) => reference);
}

function inReadingOrder(flow: Flow): string[] {
  return reachedFrom(flow, ENTRY, (node) => [...references(node), ...successorsOf(node)]);
}

export function reachablePart(flow: Flow): Flow {
  return Object.fromEntries(inReadingOrder(flow).map((id) => [id, flow[id] as Node]));
}

/** Renames the successors, and the references too if asked. */
function relinked(node: Node, rename: (id: string) => string | undefined, operands = false): Node {
  const successors = SUCCESSORS.filter((key) => typeof node.content?.[key] === "string").map((key) => ({
    path: [key],
    reference: String(node.content?.[key]),
  }));
  // With operator 0, `ident` is the name of an object even if it is a number.
  const named = node.type === NodeType.Property && !node.content?.operator;
  const places = [...successors, ...(operands && !named ? operandsOf(node) : [])];
  const inner = places.reduce(
    (result, { path, reference }) => changed(result, ["content", ...path], rename(reference)),
    node,
  );
  return node.next === undefined ? inner : changed(inner, ["next"], rename(node.next));
}

/** Makes a step the last of its flow, or the first. */
export function earlyEnds(flow: Flow): (() => Flow)[] {
  const steps = reachedFrom(flow, ENTRY, successorsOf);
  const ends = steps.filter(
    (id) =>
      successorsOf(flow[id] as Node).length === 0 ||
      [NodeType.WaitForCards, NodeType.WaitForChoice].some((type) => type === flow[id]?.type),
  );
  const leadTo =
    (id: string, target: string | undefined): (() => Flow) =>
    () => ({ ...flow, [id]: relinked(flow[id] as Node, () => target) });
  return [
    ...steps
      .slice(1)
      .toReversed()
      .map((id) => leadTo(ENTRY, id)),
    ...steps.flatMap((id) => [undefined, ...ends.filter((end) => end !== id)].map((end) => leadTo(id, end))),
  ];
}

/** Leads past a step to one of its successors. */
export function bypasses(flow: Flow): (() => Flow)[] {
  const redirected = (from: string, to: string): Flow =>
    Object.fromEntries(
      Object.entries(flow).map(([id, node]) => [id, relinked(node, (next) => (next === from ? to : next))]),
    );
  const steps = reachedFrom(flow, ENTRY, successorsOf).slice(1);
  return steps.flatMap((id) => successorsOf(flow[id] as Node).map((next) => () => redirected(id, next)));
}

/** Puts a number, or one of the expression's own parts, in the place of an expression. */
export function simplerOperands(flow: Flow): (() => Flow)[] {
  return inReadingOrder(flow).flatMap((id) => {
    const node = flow[id] as Node;
    const isTarget = (key: unknown): boolean =>
      (key === "component" && node.type === NodeType.Assign) || (key === "ident" && !node.content?.operator);
    return operandsOf(node).flatMap(({ path, reference }) => {
      if (isTarget(path[0])) return [];
      const parts = Object.hasOwn(flow, reference) ? reachedFrom(flow, reference, references) : [];
      const leaves = parts.flatMap((part) => references(flow[part] as Node)).filter((leaf) => !parts.includes(leaf));
      const simpler = distinct([
        ...LITERALS.slice(0, 2),
        ...parts.slice(1),
        ...leaves,
        ...(parts.length > 0 ? [...LITERALS, "cards", "A", "B"] : []),
      ]);
      return simpler.map((other) => () => changed(flow, [id, "content", ...path], other));
    });
  });
}

/** Ids from 1 up, in the order in which one reads the flow. */
export function renumbered(flow: Flow): (() => Flow)[] {
  const ids = new Map(inReadingOrder(flow).map((id, index) => [id, String(index + 1)]));
  const rename = (id: string): string => ids.get(id) ?? id;
  return [() => Object.fromEntries([...ids].map(([id, to]) => [to, relinked(flow[id] as Node, rename, true)]))];
}
