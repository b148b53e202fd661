/** Changes values in a YAML file by cutting and pasting its text, since printing it anew would respace every line. */

import { Document, isCollection, isMap, isNode, isScalar, type Node, type Pair, type YAMLMap } from "yaml";
import { type Fields, isMap as isFields } from "../../model/fields.ts";
import { equals, valueAt } from "../../model/patterns/match.ts";
import { commentsIn, type YamlFile } from "../files/yaml.ts";

export interface Edit {
  from: number;
  to: number;
  text: string;
}

const INDENT = "  ";

/** The fewest edits that turn a map in the file from `before` into `after`. */
export function editsTo(yaml: YamlFile, map: YAMLMap, before: Fields, after: Fields): Edit[] {
  const pairs = new Map(map.items.map((pair) => [String(isScalar(pair.key) ? pair.key.value : pair.key), pair]));
  const changed = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter(
    (key) => !equals(valueAt(before, key), valueAt(after, key)),
  );
  const added = changed.filter((key) => !pairs.has(key) && valueAt(after, key) !== undefined);
  const edits = changed.flatMap((key): Edit[] => {
    const [pair, was, now] = [pairs.get(key), valueAt(before, key), valueAt(after, key)];
    if (!pair) return [];
    if (now === undefined) return [removal(yaml.text, map, pair)];
    const editable =
      isMap(pair.value) &&
      isFields(was) &&
      isFields(now) &&
      Object.keys(now).some((inner) => Object.hasOwn(was, inner));
    return editable ? editsTo(yaml, pair.value as YAMLMap, was, now) : [replacement(yaml.text, map, pair, now)];
  });
  return [...edits, ...added.map((key) => addition(yaml.text, map, key, after[key]))];
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const lineBreak = text.includes("\r\n") ? "\r\n" : "\n";
  let [edited, done] = ["", 0];
  for (const { from, to, text: pasted } of edits.toSorted((a, b) => a.from - b.from)) {
    edited += text.slice(done, from) + pasted.replaceAll("\n", lineBreak);
    done = Math.max(done, to);
  }
  return edited + text.slice(done);
}

function startOf(node: unknown): number {
  return (node as Node).range?.[0] ?? 0;
}

/** Where the last of a pair's own text ends: before any comment or line break that follows it. */
function endOf(text: string, node: unknown): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return endOf(text, last);
  if (!isNode(node)) return endOf(text, (node as Pair).value ?? (node as Pair).key);
  return text.slice(0, node.range?.[1]).trimEnd().length;
}

function lineEndFrom(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}

function marginOf(text: string, map: YAMLMap): string {
  const start = startOf(map.items[0]?.key);
  return " ".repeat(start - text.lastIndexOf("\n", start) - 1);
}

function replacement(text: string, map: YAMLMap, pair: Pair, value: unknown): Edit {
  const [from, to] = [endOf(text, pair.key), endOf(text, pair)];
  const comments = commentsWithin(pair.value, text.slice(from, to));
  const [head = "", ...rest] = (map.flow ? ` ${inline(value)}` : afterColon(text, map, to, value)).split("\n");
  if (map.flow) return { from, to, text: `:${head}` };
  // A comment after the old value would become part of a board, so every comment goes on the key's line.
  const lineEnd = lineEndFrom(text, to);
  const trailing = text.slice(to, lineEnd).trimEnd();
  return { from, to: lineEnd, text: [`:${head}${comments}${trailing}`, ...rest].join("\n") };
}

/** The comments that stand within a value's text. */
function commentsWithin(value: unknown, source: string): string {
  return commentsIn(value)
    .flatMap((comment) => comment.split("\n"))
    .filter((comment) => comment.trim() && source.includes(`#${comment}`))
    .map((comment) => ` #${comment.trimEnd()}`)
    .join("");
}

function addition(text: string, map: YAMLMap, key: string, value: unknown): Edit {
  const end = endOf(text, map.items.at(-1));
  if (map.flow) return { from: end, to: end, text: `, ${inline(key)}: ${inline(value)}` };
  const lineEnd = lineEndFrom(text, end);
  return {
    from: lineEnd,
    to: lineEnd,
    text: `\n${marginOf(text, map)}${inline(key)}:${afterColon(text, map, end, value)}`,
  };
}

/** A `|` block would swallow a deeply indented comment below it, so above one of those the value keeps to one line. */
function afterColon(text: string, map: YAMLMap, offset: number, value: unknown): string {
  const margin = marginOf(text, map);
  const commentMargin = /^\s*\n( *)#/.exec(text.slice(lineEndFrom(text, offset)))?.[1] ?? "";
  return commentMargin.length > margin.length ? ` ${inline(value)}` : block(value, margin);
}

function removal(text: string, map: YAMLMap, pair: Pair): Edit {
  const [from, to] = [startOf(pair.key), endOf(text, pair)];
  const lead = text.slice(0, from).trimEnd();
  if (map.flow) {
    const isFirst = map.items[0] === pair;
    return isFirst
      ? { from, to: startOf(map.items[1]?.key), text: "" }
      : { from: lead.length - (lead.endsWith(",") ? 1 : 0), to, text: "" };
  }
  const hasLineToItself =
    text.slice(lead.length, from).includes("\n") && text.slice(to, lineEndFrom(text, to)).trim() === "";
  return { from: hasLineToItself ? lead.length : from, to, text: "" };
}

function inline(value: unknown): string {
  const document = new Document([value], { flow: true, compat: "yaml-1.1", aliasDuplicateObjects: false });
  const options = { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, flowCollectionPadding: false };
  return typeof value === "string" && value.includes("\n")
    ? JSON.stringify(value)
    : document.toString(options).trim().slice(1, -1).trim();
}

/** What follows a key's colon: a board as a `|` block, a map that is more than a few plain values by lines, else one line. */
function block(value: unknown, margin: string): string {
  const inner = `\n${margin}${INDENT}`;
  const isBoard = (item: unknown): item is string => typeof item === "string" && item.endsWith("\n");
  if (isBoard(value)) return ` |${inner}${value.trimEnd().replaceAll("\n", inner)}`;
  const entries = isFields(value) ? Object.entries(value) : [];
  if (!entries.some(([, item]) => isBoard(item) || (typeof item === "object" && item !== null)))
    return ` ${inline(value)}`;
  return entries.map(([key, item]) => `${inner}${inline(key)}:${block(item, margin + INDENT)}`).join("");
}
