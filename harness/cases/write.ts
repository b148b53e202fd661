/** Prints cases as a person would lay them out: boards as blocks, and whatever is small on one line. */

import { Document, type Node, Pair, Scalar, type ToStringOptions, YAMLMap, YAMLSeq } from "yaml";
import { type Fields, isMap } from "../../model/fields.ts";
import { printableLines } from "../../model/text.ts";

/** The most characters of JSON that a list or map may take and still go on one line. */
const LONGEST_LINE = 120;

/** What stands under these keys is read line by line, however short it is. */
const ALWAYS_BLOCK: ReadonlySet<string> = new Set(["cases", "steps", "expect"]);

const PRINTING: ToStringOptions = { lineWidth: 0, flowCollectionPadding: true, blockQuote: "literal" };

/** A whole case file. Each case is given by the keys that docs/writing-cases.md lists. */
export function caseFileText(suite: string, cases: Fields[], comment?: string): string {
  const heading = comment === undefined ? [] : printableLines(comment).map((line) => `${`# ${line}`.trimEnd()}\n`);
  // Readers of YAML 1.1 take a bare `y`, `on` or `no` for a boolean.
  const document = new Document(undefined, { compat: "yaml-1.1" });
  document.contents = styledNode({ suite, cases });
  return heading.join("") + document.toString(PRINTING);
}

/** The node of a JSON value. It is built afresh wherever the value recurs, so no anchor is ever needed. */
function styledNode(value: unknown, key = ""): Node {
  return nodeOf(value, ALWAYS_BLOCK.has(key));
}

function nodeOf(value: unknown, block: boolean): Node {
  if (Array.isArray(value)) {
    const list = new YAMLSeq();
    list.items = value.map((item) => nodeOf(item ?? null, block));
    list.flow = !block && fitsOneLine(value);
    return list;
  }
  if (!isMap(value)) return new Scalar(value);
  const map = new YAMLMap();
  map.items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => new Pair(keyNode(key), styledNode(item, key)));
  map.flow = !block && fitsOneLine(value);
  return map;
}

/** A bare `<<` would be read as a merge. */
function keyNode(key: string): Scalar {
  const node = new Scalar(key);
  if (key === "<<") node.type = Scalar.QUOTE_DOUBLE;
  return node;
}

/** Text of several lines, such as a board, cannot be a block within a one-line map. */
function fitsOneLine(value: unknown): boolean {
  const json = JSON.stringify(value);
  return json.length <= LONGEST_LINE && !json.includes("\\n");
}
