/** A case may name a node's type and operator, where rule JSON has numbers. */

import { type Fields, isMap } from "../../../model/fields.ts";
import { suggest } from "../../../model/hints.ts";
import { valueAt } from "../../../model/patterns/match.ts";
import { flowsIn, infoOf, NODE_TYPES } from "../../../reference/cards/index.ts";

export type Complain = (path: readonly string[], problem: string, fix: string) => void;

const TYPE_NUMBERS = new Map([...NODE_TYPES].map(([type, { name }]) => [name, type]));

/** Letter case does not count, nor whether words are joined by a space, a hyphen or an underscore. */
function plain(name: string): string {
  const words = name
    .trim()
    .toLowerCase()
    .replace(/(?<=[a-z])[\s_-]+/g, " ");
  return words === "==" ? "=" : words;
}

/** The design with numbers for the names that stand in `written`: the design itself, or a patch that it has had. */
export function withNumbers(design: unknown, written: unknown, complain: Complain): unknown {
  const writtenFlows = new Map(flowsIn(written).map(({ id, nodes }) => [id, nodes]));
  return mapNodes(design, (node, path) => {
    const own = valueAt(writtenFlows.get(path.slice(0, -1).join(".")) ?? {}, path.at(-1) as string);
    return isMap(own) ? numbered(node, own, (at, problem, fix) => complain([...path, ...at], problem, fix)) : node;
  });
}

function numbered(node: Fields, own: Fields, complain: Complain): Fields {
  const type = typeof own.type === "string" ? TYPE_NUMBERS.get(plain(own.type)) : node.type;
  if (type === undefined && typeof own.type === "string") {
    const fix = suggest(own.type, TYPE_NUMBERS.keys(), "see the node types in docs/writing-cases.md");
    complain(["type"], `no node type is called "${own.type}"`, fix);
  }
  if (type === undefined) return node;
  const { name, operators } = infoOf({ type }) ?? {};
  const written = isMap(own.content) && own.content.operator;
  if (!operators || typeof written !== "string") return { ...node, type };
  const names = operators.map((operator) => operator.name);
  const operator = names.indexOf(plain(written));
  if (operator >= 0) return { ...node, type, content: { ...(node.content as Fields), operator } };
  // A node that is written as in rule JSON may show that the engine reads any string as 0.
  const isMeant = typeof own.type === "number" || (own.type === undefined && /^\d+$/.test(written));
  if (!isMeant) complain(["content", "operator"], `"${name}" has no operator "${written}"`, suggest(written, names));
  return { ...node, type };
}

/** The design with names for its numbers. */
export function withNames(design: unknown): unknown {
  return mapNodes(design, (node) => {
    const info = infoOf(node);
    const content = isMap(node.content) ? node.content : {};
    if (!info || typeof content.operator === "string") return node;
    const operator = typeof content.operator === "number" && info.operators?.[content.operator]?.name;
    return { ...node, type: info.name, ...(operator && { content: { ...content, operator } }) };
  });
}

/** Copies what it changes, as cases share designs, and keeps the order of keys. */
function mapNodes(design: unknown, change: (node: Fields, path: readonly string[]) => Fields): unknown {
  const flowPaths = flowsIn(design).map(({ path }) => path);
  const flows = new Set(flowPaths.map((path) => JSON.stringify(path)));
  const onTheWay = new Set(flowPaths.flatMap((path) => path.map((_, end) => JSON.stringify(path.slice(0, end)))));
  function visit(value: unknown, path: readonly string[]): unknown {
    const place = JSON.stringify(path);
    if (!isMap(value) || !(flows.has(place) || onTheWay.has(place))) return value;
    const inner = (item: unknown, key: string): unknown =>
      flows.has(place) && isMap(item) ? change(item, [...path, key]) : visit(item, [...path, key]);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)]));
  }
  return visit(design, []);
}
