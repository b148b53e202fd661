/** Ways to make one flow smaller. What an edit leaves unreachable is then swept away. */

import {
  ENTRY_NODE,
  exitsOf,
  type Link,
  NodeType,
  reachedFrom,
  referencesOf,
} from "../../../../reference/cards/index.ts";
import { distinct } from "../../../fuzz/lists.ts";
import { changed, type Flow, literal, type Node } from "./design.ts";

const LITERALS: readonly string[] = [0, 1, 2, 3, -1, -2, -7, 7].map(literal);

const successors = (node: unknown): string[] => exitsOf(node).map(({ to }) => to);
const references = (node: unknown): string[] => referencesOf(node).map(({ to }) => to);

function inReadingOrder(flow: Flow): string[] {
  return reachedFrom(flow, [ENTRY_NODE], (node) => [...references(node), ...successors(node)]);
}

export function reachablePart(flow: Flow): Flow {
  return Object.fromEntries(inReadingOrder(flow).map((id) => [id, flow[id] as Node]));
}

/** Renames the successors, and the references too if asked. */
function relinked(node: Node, rename: (id: string) => string | undefined, operands = false): Node {
  const links: Link[] = [...exitsOf(node), ...(operands ? referencesOf(node) : [])];
  return links.reduce((result, { path, to }) => changed(result, path, rename(to)), node);
}

/** Makes a step the last of its flow, or the first. */
export function earlyEnds(flow: Flow): (() => Flow)[] {
  const steps = reachedFrom(flow, [ENTRY_NODE], successors);
  const ends = steps.filter(
    (id) =>
      successors(flow[id] as Node).length === 0 ||
      [NodeType.WaitForCards, NodeType.WaitForChoice].some((type) => type === flow[id]?.type),
  );
  const leadTo =
    (id: string, target: string | undefined): (() => Flow) =>
    () => ({ ...flow, [id]: relinked(flow[id] as Node, () => target) });
  return [
    ...steps
      .slice(1)
      .toReversed()
      .map((id) => leadTo(ENTRY_NODE, id)),
    ...steps.flatMap((id) => [undefined, ...ends.filter((end) => end !== id)].map((end) => leadTo(id, end))),
  ];
}

/** Leads past a step to one of its successors. */
export function bypasses(flow: Flow): (() => Flow)[] {
  const redirected = (from: string, to: string): Flow =>
    Object.fromEntries(
      Object.entries(flow).map(([id, node]) => [id, relinked(node, (next) => (next === from ? to : next))]),
    );
  const steps = reachedFrom(flow, [ENTRY_NODE], successors).slice(1);
  return steps.flatMap((id) => successors(flow[id] as Node).map((next) => () => redirected(id, next)));
}

/** Puts a number, or one of the expression's own parts, in the place of an expression. */
export function simplerOperands(flow: Flow): (() => Flow)[] {
  return inReadingOrder(flow).flatMap((id) => {
    return referencesOf(flow[id]).flatMap(({ path, to, kind }) => {
      if (kind === "target") return [];
      const parts = reachedFrom(flow, [to], references);
      const leaves = parts.flatMap((part) => references(flow[part] as Node)).filter((leaf) => !parts.includes(leaf));
      const simpler = distinct([
        ...LITERALS.slice(0, 2),
        ...parts.slice(1),
        ...leaves,
        ...(parts.length > 0 ? [...LITERALS, "cards", "A", "B"] : []),
      ]);
      return simpler.map((other) => () => changed(flow, [id, ...path], other));
    });
  });
}

/** Ids from 1 up, in the order in which one reads the flow. */
export function renumbered(flow: Flow): (() => Flow)[] {
  const ids = new Map(inReadingOrder(flow).map((id, index) => [id, String(index + 1)]));
  const rename = (id: string): string => ids.get(id) ?? id;
  return [() => Object.fromEntries([...ids].map(([id, to]) => [to, relinked(flow[id] as Node, rename, true)]))];
}
