/** A Baseline as text. The file's own document is edited, so that what people have written in it survives. */

import { Document, isMap, isNode, isScalar, isSeq, type Node, visit, type YAMLMap, YAMLSeq } from "yaml";
import { BASELINE_FORMAT, type Baseline, type Entry, type Seen } from "../../model/baseline/baseline.ts";
import { groupBy } from "../../model/collections.ts";
import { commentsIn } from "../files/yaml.ts";

const HEADER = ` The cases that this engine is known not to pass. Written by \`ruleproof run --update-baseline\`.
 Add a "reason" or a comment to any of them: updates keep both.`;

const OUR_COMMENTS = {
  judged: " Every case that was judged, so that none can vanish unnoticed. Those not listed above passed.",
  passed: " Fingerprints of the ids that passed. They tell a regression from a case that is new.",
};

/** For a node that is written on one line. */
export const FLOW = { flow: true, aliasDuplicateObjects: false };

export function newDocument(): Document {
  const document = new Document({ format: BASELINE_FORMAT, suites: {}, cases: [] });
  document.commentBefore = HEADER;
  return document;
}

export function baselineText(document: Document, baseline: Baseline, fingerprints: string[], asJson: boolean): string {
  // Sorting could put an alias before its anchor, and dropping an entry could take the anchor away.
  visit(document, { Alias: (_key, alias) => document.createNode(alias.toJS(document)) });
  const groups = groupsOf([...baseline.seen.values()]);
  document.set("format", BASELINE_FORMAT);
  replace(document, "suiteHash", undefined);
  replace(document, "suites", suitesNode(document, baseline));
  writeEntries(document, [...baseline.entries.values()].sort(byId));
  replace(document, "judged", document.createNode(groups.map((group) => document.createNode(group, FLOW))));
  replace(document, "passed", fingerprints.length > 0 ? document.createNode(linesOf(fingerprints)) : undefined);
  if (!asJson) return document.toString({ lineWidth: 0, flowCollectionPadding: false });

  const { judged: _judged, ...rest } = document.toJS();
  const lines = groups.map((group) => `\n    ${JSON.stringify(group)}`);
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "judged": [${lines.join(",")}\n  ]\n}\n`;
}

function byId(one: { id: string }, other: { id: string }): number {
  return one.id < other.id ? -1 : 1;
}

function suitesNode(document: Document, { suites }: Baseline): Node {
  const inOrder = <Value>(map: Record<string, Value>): [string, Value][] =>
    Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));
  const named = inOrder(suites).map(([name, declared]) => [
    name,
    declared && new Map(inOrder(declared).map(([key, list]) => [key, document.createNode(list?.toSorted(), FLOW)])),
  ]);
  return document.createNode(Object.fromEntries(named));
}

/** A line for the cases that a selection cannot tell apart, so that one more pass changes one short line. */
function groupsOf(seen: Seen[]): (Omit<Seen, "id"> & { ids: string[] })[] {
  const traitsOf = ({ suite, version, kind, from, covers }: Seen): Omit<Seen, "id"> => ({
    suite,
    version,
    kind,
    from,
    covers: covers?.length ? covers : undefined,
  });
  const familyOf = ({ id, kind }: Seen): string => (kind === "recording" ? id.replace(/\d{1,3}$/, "") : "");
  const groups = groupBy(seen.sort(byId), (one) => JSON.stringify([traitsOf(one), familyOf(one)]));
  return [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => ({ ...(group[0] && traitsOf(group[0])), ids: group.map(({ id }) => id) }));
}

function linesOf(fingerprints: string[]): string[] {
  return [...groupBy(fingerprints.sort(), (print) => print[0]).values()].map((line) => line.join(" "));
}

/** Sets or removes a key that is ours to write. People's comments on it move to the foot of the file. */
function replace(document: Document, key: string, value: Node | undefined): void {
  const root = document.contents;
  if (!isMap(root)) return;
  const ours: string | undefined = OUR_COMMENTS[key as keyof typeof OUR_COMMENTS];
  const pair = root.items.find((item) => isScalar(item.key) && item.key.value === key);
  const displaced = [...(value ? [] : commentsIn(pair?.key)), ...commentsIn(pair?.value)];
  const lines = displaced.flatMap((comment) => comment.split("\n")).filter((line) => line !== ours);
  document.comment = [document.comment, ...lines].filter(Boolean).join("\n") || null;
  if (!value) root.delete(key);
  else if (pair) pair.value = value;
  else root.set(Object.assign(document.createNode(key), { commentBefore: ours, spaceBefore: true }), value);
}

function writeEntries(document: Document, entries: readonly Entry[]): void {
  const existing = document.get("cases");
  const list = isSeq(existing) ? existing : new YAMLSeq();
  const nodes = new Map(list.items.filter(isMap).map((node) => [String(node.get("id")).trim(), node]));
  // The parser gives a comment above the first entry to the list, which would leave it behind in a reordering.
  const [first] = nodes.values();
  if (first && list.commentBefore) [first.commentBefore, list.commentBefore] = [list.commentBefore, undefined];
  list.flow = entries.length === 0;
  list.items = entries.map(({ id, status, step, right, digest, breaks }) => {
    const node = nodes.get(id) ?? (document.createNode({ id }) as YAMLMap);
    const values = { suite: undefined, from: undefined, status, step, digest, breaks };
    for (const [key, value] of Object.entries(values)) setKeepingComments(node, key, value);
    setKeepingComments(node, "right", right && document.createNode(right, FLOW));
    return node;
  });
  document.set("cases", list);
}

/** A scalar keeps its own comment when it changes. Any other comment moves above the entry. */
function setKeepingComments(node: YAMLMap, key: string, value: unknown): void {
  const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
  const displaced = [
    ...(value === undefined ? commentsIn(pair?.key) : []),
    ...(value === undefined || isNode(value) ? commentsIn(pair?.value) : []),
  ];
  if (displaced.length > 0) node.commentBefore = [node.commentBefore, ...displaced].filter(Boolean).join("\n");
  if (value === undefined) node.delete(key);
  else node.set(key, value);
}
