/** Faults in what a node's operands name. */

import { compileLiteral } from "../../../../../reference/cards/expressions/references.ts";
import {
  Access,
  infoOf,
  NodeType,
  operatorIn,
  referencesOf,
  type WrittenFlow,
} from "../../../../../reference/cards/index.ts";
import { fieldsOf, isString, textOf } from "../../../../../reference/cards/json.ts";
import { CURRENT_PLAYER, PLAY_A, PLAY_B, RECEIVER, THE_TABLE } from "../../../../../reference/cards/keywords.ts";
import { isBlank, trim } from "../../../../../reference/cards/text.ts";
import { withKeywordSpace } from "../../../../../reference/cards/tracing/keyword-space.ts";
import { fieldKindsOf, isKeyword } from "../../../../../reference/cards/walk.ts";
import { type Fault, faultAt, type Told } from "../fault.ts";
import { toldOfQuirk } from "../quirks.ts";
import { nodeHint } from "./hints.ts";
import type { LiveFlow } from "./reach.ts";

const EMPTY_CONDITION: Told = {
  code: "empty-condition",
  clause: "cards.node.empty-condition",
  problem: "Its condition is empty, so it is always false.",
  fix: 'set "condition" to the id of the node that decides, as a string',
};

const NEVER_NUMBERS: readonly string[] = ["condition", "selection", "set", "ident", "card_set", "component"];

export function* referenceFaults(flow: LiveFlow, id: string): Generator<Fault> {
  const node = flow.nodes[id];
  const content = fieldsOf(fieldsOf(node).content);
  for (const [field, kind] of fieldKindsOf(node)) {
    const value = content[field];
    if (!["operand", "target", "reference"].includes(kind) || (isString(value) && !isBlank(value))) continue;
    // A method may return nothing.
    if (field === "return" && typeof value !== "number") continue;
    yield faultAt(flow, id, field === "condition" ? EMPTY_CONDITION : emptyOperand(field, value), ["content", field]);
  }
  for (const { path, to, kind } of referencesOf(node).filter((link) => !isBlank(link.to))) {
    const field = String(path[1]);
    const told = kind === "target" ? targetFault(to, flow) : operandFault(field, to, node, flow);
    if (told) yield faultAt(flow, id, told, path);
  }
}

function emptyOperand(field: string, value: unknown): Told {
  const isGiven = value !== undefined && value !== null && !isString(value);
  return {
    code: "empty-operand",
    problem: isGiven
      ? `Its "${field}" is not a string, and the engine reads only strings there.`
      : `Its "${field}" is empty.`,
    fix: `write a node's id in quotes, or a number as in "+${typeof value === "number" ? Math.abs(value) : 1}"`,
  };
}

function targetFault(to: string, flow: WrittenFlow): Told | undefined {
  if (!Object.hasOwn(flow.nodes, to)) {
    const problem = `It assigns to "${to}", which is no node of this flow.`;
    return { code: "dangling-reference", clause: "cards.node.assign-target", problem, fix: nodeHint(to, flow) };
  }
  const { type, content } = fieldsOf(flow.nodes[to]);
  if (type === NodeType.Property && operatorIn(content) === Access.OfObject) return undefined;
  const problem = `It assigns to node ${to}, which cannot be written to.`;
  return {
    code: "bad-target",
    clause: "cards.node.assign-target",
    problem,
    fix: "name a property node (type 6) with operator 0",
  };
}

function operandFault(field: string, to: string, reader: unknown, flow: WrittenFlow): Told | undefined {
  const word = trim(to);
  const isNode = Object.hasOwn(flow.nodes, to);
  if (isKeyword(to, flow)) {
    if (word === CURRENT_PLAYER && (flow.kind === "build" || flow.kind === "compare"))
      return toldOfQuirk("cardset-flows-see-no-game");
    const problem = `Its "${field}" is "${to}", which the engine reads as a keyword or a parameter, not as the node of that id.`;
    return isNode ? { code: "hidden-node", severity: "advice", problem, fix: "give that node another id" } : undefined;
  }
  if (isNode) return valuelessFault(field, to, reader, flow);
  if (isLostNode(field, word, reader)) {
    const problem = `Its "${field}" is "${to}", which is no node of this flow, and so reads as that number.`;
    const fix = `name a node of this flow; if the number is meant, write "+${word}"`;
    return { code: "dangling-reference", clause: "cards.eval.inline-literal", problem, fix };
  }
  if (compileLiteral(word)) return undefined;
  if (flow.kind === "compare" && withKeywordSpace(word) !== word && !word.includes("."))
    return toldOfQuirk("keyword-space");
  if (field === "card_set" && /^card_\d+$/.test(word)) return toldOfQuirk("single-card-check");
  const isObjectName = /^(table|player|card)_\d+$/.test(word);
  return {
    code: "dangling-reference",
    clause: "cards.eval.unknown-reference",
    problem: `Its "${field}" is "${to}", which names nothing in this flow, and so reads as nothing or 0.`,
    fix: isObjectName ? "read an object through a property node (type 6) with operator 0" : nodeHint(to, flow),
  };
}

/** Digits were a node's id where a number makes no sense, and in the editor's nodes, which have a position. */
function isLostNode(field: string, word: string, reader: unknown): boolean {
  if (!/^[1-9]\d*$/.test(word) || field === "parameter") return false;
  return NEVER_NUMBERS.includes(field) || Boolean(fieldsOf(reader).position);
}

/** A control node has no value, though a start node provides some things by name. */
function valuelessFault(field: string, to: string, reader: unknown, flow: WrittenFlow): Told | undefined {
  const info = infoOf(flow.nodes[to]);
  if (!info?.asStep || info.asValue) return undefined;
  const { type, content } = fieldsOf(reader);
  const source = fieldsOf(flow.nodes[to]).type;
  const asked =
    type === NodeType.Property && operatorIn(content) === Access.OfResult
      ? textOf(fieldsOf(content).property)
      : undefined;
  if (asked !== undefined && provides(source, asked, flow)) return undefined;
  if (asked !== undefined && provides(source, withKeywordSpace(asked), flow)) return toldOfQuirk("keyword-space");
  const mayBeNumber = asked === undefined && /^\d+$/.test(to);
  return {
    code: "no-value",
    clause: "cards.eval.statement-value",
    problem: `Its "${field}" names node ${to} (${info.name}), which ${asked ? `provides no "${asked}"` : "has no value"}.`,
    fix: `name a node that gives a value${mayBeNumber ? `; for the number ${to}, write "+${to}"` : ""}`,
  };
}

function provides(type: unknown, name: string, { kind, parameters }: WrittenFlow): boolean {
  if (type === NodeType.MatchStart) return name === THE_TABLE;
  if (type === NodeType.EndStart) return name === CURRENT_PLAYER;
  if (type === NodeType.MethodStart) return kind === "method" && (name === RECEIVER || parameters.includes(name));
  return (
    type === NodeType.CompareStart && kind === "compare" && [PLAY_A, PLAY_B].includes(name.split(".")[0] as string)
  );
}
