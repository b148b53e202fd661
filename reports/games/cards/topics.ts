/** What the site's readers browse by. */

import { ERROR_CODES } from "../../../reference/cards/errors.ts";
import { NODE_TYPES } from "../../../reference/cards/node-info.ts";
import { NodeType } from "../../../reference/cards/node-types.ts";
import type { Word } from "../view.ts";

export const AREAS: Readonly<Record<string, string>> = {
  load: "Loading a rule",
  start: "Starting a game",
  loop: "Running a flow",
  node: "What each node does",
  action: "A player's action",
  play: "Playing cards",
  settle: "Ending a game",
  value: "Values",
  eval: "References",
  op: "Operators",
  quirk: "Quirks",
};

/** How statements speak of a node, besides by its number. */
const ALSO_CALLED: Readonly<Record<number, string>> = {
  [NodeType.Call]: "\\bcall",
  [NodeType.Sort]: "\\bsort",
  [NodeType.Assign]: "\\bassign",
  [NodeType.Arithmetic]: "arithmetic|division",
  [NodeType.ExistsOrAll]: "collection (?:operator|logic)|exists and all",
  [NodeType.AndOr]: "logic operator|and and or",
  [NodeType.Compare]: "comparison operator",
  [NodeType.Branch]: "\\bbranch",
  [NodeType.Shuffle]: "\\bshuffl",
  [NodeType.Deal]: "\\bdeal",
  [NodeType.WaitForCards]: "\\ba wait (?!for a choice)|wait node",
  [NodeType.WaitForChoice]: "\\ba wait |wait node|\\ba choice",
};

function nodeWord([type, { name: kind }]: [number, { name: string }]): Word {
  const mention = new RegExp([`\\bnodes? [(\\d, ]*\\b${type}\\b`, ALSO_CALLED[type] ?? []].flat().join("|"), "i");
  return {
    name: `node-${type}`,
    label: `Node ${type}: ${kind}`,
    group: "Nodes",
    isIn: ({ statement }) => mention.test(statement),
  };
}

function errorWord(code: string): Word {
  return {
    name: code,
    label: code,
    group: "Error codes",
    isIn: (_clause, cases) => cases.some(({ moments }) => moments.some(({ error }) => error === code)),
  };
}

export const VOCABULARY: readonly Word[] = [...[...NODE_TYPES].map(nodeWord), ...ERROR_CODES.map(errorWord)];
