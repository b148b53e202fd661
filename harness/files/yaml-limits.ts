/** The limits on a YAML file, each checked at the cheapest stage that can see it. */

import { CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, type Parser } from "yaml";
import { LIMITS } from "../limits.ts";
import { TOO_DEEP } from "./nesting.ts";

export type Refuse = (offset: number, problem: string, fix: string) => never;

const OPENERS = new Set<unknown>(["flow-map-start", "flow-seq-start"]);
const CLOSERS = new Set<unknown>(["flow-map-end", "flow-seq-end"]);
/**
 * Each tally of items has the same limit. Keys and values are counted twice over, by their text and by the signs that
 * make room for them, since either may come without the other.
 */
const TALLIES: Partial<Record<CST.TokenType, [what: string, count: number]>> = {
  scalar: ["keys and values", 1],
  "single-quoted-scalar": ["keys and values", 1],
  "double-quoted-scalar": ["keys and values", 1],
  "flow-map-start": ["keys and values", 1],
  "flow-seq-start": ["keys and values", 1],
  "seq-item-ind": ["keys and values, blank ones included", 1],
  "explicit-key-ind": ["keys and values, blank ones included", 1],
  "map-value-ind": ["keys and values, blank ones included", 2],
  newline: ["lines", 1],
};
/** The lexer's own marks, which stand for no text. */
const MARKS = new Set<unknown>(["scalar", "doc-mode", "flow-error-end"]);

/** Before parsing, which takes ten times as long and a kilobyte for each value. */
export function checkText(text: string, refuse: Refuse): void {
  const tallies = new Map<string, number>();
  let [offset, aliases, depth] = [0, 0, 0];
  let type: CST.TokenType | null = null;
  for (const lexeme of new Lexer().lex(text)) {
    type = type === "scalar" ? null : CST.tokenType(lexeme);
    if (type !== null && type !== "space") {
      const [what, count] = TALLIES[type] ?? [`items of one kind (${type})`, 1];
      const tally = (tallies.get(what) ?? 0) + count;
      if (tally > LIMITS.yamlItems)
        refuse(offset, `it has over ${LIMITS.yamlItems} ${what}, the limit`, "split the file");
      tallies.set(what, tally);
    }
    if (type === "alias" && ++aliases > LIMITS.aliases)
      refuse(offset, `it has over ${LIMITS.aliases} aliases, the limit`, "split the file");
    if (OPENERS.has(type) && ++depth > LIMITS.nesting) refuse(offset, `it ${TOO_DEEP}`, "flatten it");
    if (CLOSERS.has(type)) depth -= 1;
    if (!MARKS.has(type)) offset += lexeme.length;
  }
}

/** While parsing, so that a file is refused where it passes a limit. */
export function checkProgress({ stack, offset }: Parser, refuse: Refuse): void {
  if (stack.length > LIMITS.nesting) refuse(offset, `it ${TOO_DEEP}`, "flatten it");
  const [owner, list] = [stack.at(-2), stack.at(-1)];
  // The parser opens an item before it knows that one follows.
  if (!CST.isCollection(list) || list.items.length <= LIMITS.steps + 1 || !CST.isCollection(owner)) return;
  const key = owner.items.at(-1)?.key;
  if (CST.isScalar(key) && ["steps", "do"].includes(key.source))
    refuse(key.offset, `the case has over ${LIMITS.steps} steps, the limit`, "split it");
}

interface Weight {
  values: number;
  depth: number;
}

/** A long text counts as many values, so that aliases cannot multiply it for free. */
const TEXT_PER_VALUE = 8;

/** Refuses a node that would be too large, too deep or endless with its aliases written out, and else gives its size. */
export function checkExpansion(
  node: unknown,
  refuse: Refuse,
  anchors: Map<string, Weight | undefined> = new Map(),
): Weight {
  if (!isNode(node)) return { values: 1, depth: 0 };
  const offset = node.range?.[0] ?? 0;
  if (isAlias(node)) {
    const problem = `the alias *${node.source} has no finished anchor before it`;
    return anchors.get(node.source) ?? refuse(offset, problem, `define &${node.source} above, outside this value`);
  }
  if (node.anchor) anchors.set(node.anchor, undefined);
  const children = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
  const weight = {
    values: 1 + (isScalar(node) ? Math.floor(String(node.value).length / TEXT_PER_VALUE) : 0),
    depth: 0,
  };
  for (const child of children) {
    const { values, depth } = checkExpansion(child, refuse, anchors);
    weight.values += values;
    weight.depth = Math.max(weight.depth, depth + 1);
  }
  if (weight.values > LIMITS.values || weight.depth > LIMITS.nesting) {
    const problem = `its aliases expand past the limits of ${LIMITS.values} values and ${LIMITS.nesting} levels`;
    refuse(offset, problem, "use fewer aliases within aliases");
  }
  if (node.anchor) anchors.set(node.anchor, weight);
  return weight;
}
