/** What is known of each node type without running it, for events and for tools. No answer of the engine rests on it. */

import type { CardsClause } from "./clauses.ts";
import { type FlowKind, NodeType, SUBFLOWS } from "./node-types.ts";

/** The fields that may name a successor. `next` may also stand on the node itself. */
export const EXITS = ["next", "next_true", "next_false"] as const;
export type Exit = (typeof EXITS)[number];

/** What a field of a node's content holds. `operand` and `target` are required, and fail unless they are strings. */
export type FieldKind = "operand" | "target" | "reference" | "references" | "object" | "data";

interface Operator {
  readonly name: string;
  readonly clause: CardsClause;
}

export interface NodeInfo {
  /** Such as `wait for cards`. Cases and messages use it. */
  readonly name: string;
  readonly fields: Readonly<Record<string, FieldKind>>;
  /** Those that it follows as a step. */
  readonly exits: readonly Exit[];
  /** In the order of their numbers. */
  readonly operators?: readonly Operator[];
  /** What it does as a step of a flow that it belongs in. */
  readonly asStep?: CardsClause;
  /** What it gives as a value, unless its operator says. */
  readonly asValue?: CardsClause;
}

const SIDES = { lval: "operand", rval: "operand" } as const;
const START = { asStep: "cards.node.start" } as const;
const WAIT = { asValue: "cards.eval.action-value", fields: { timer: "data", options: "data" } } as const;

function operators(clauses: Record<string, CardsClause>): Operator[] {
  return Object.entries(clauses).map(([name, clause]) => ({ name, clause }));
}

const TABLE: Record<keyof typeof NodeType, Partial<NodeInfo>> = {
  Call: { asValue: "cards.node.call", fields: { object: "object", method: "data", parameter: "references" } },
  Sort: { asValue: "cards.node.sort", fields: { selection: "operand", properties: "data" } },
  Assign: { asStep: "cards.node.assign", fields: { component: "target", rvalue: "operand" } },
  Element: { asValue: "cards.node.index", fields: { selection: "operand", index: "operand" } },
  Property: {
    fields: { ident: "reference", property: "data" },
    operators: operators({
      "of object": "cards.node.access-object",
      "of result": "cards.node.access-result",
      "over collection": "cards.node.access-map",
    }),
  },
  Size: { asValue: "cards.node.size", fields: { selection: "operand" } },
  IntegerConstant: { asValue: "cards.node.int-constant", fields: { value: "data" } },
  EnumConstant: { asValue: "cards.node.enum-constant", fields: { value: "data" } },
  Arithmetic: {
    fields: SIDES,
    operators: operators({
      "+": "cards.op.add",
      "-": "cards.op.subtract",
      "*": "cards.op.multiply",
      "/": "cards.op.divide",
      "%": "cards.op.remainder",
    }),
  },
  ExistsOrAll: {
    fields: { set: "operand", component: "operand" },
    operators: operators({ exists: "cards.op.exists", all: "cards.op.all" }),
  },
  AndOr: { fields: SIDES, operators: operators({ and: "cards.op.and", or: "cards.op.or" }) },
  Not: { asValue: "cards.op.not", fields: { component: "operand" } },
  Compare: {
    fields: SIDES,
    operators: operators({
      "=": "cards.op.equal",
      ">": "cards.op.greater",
      "<": "cards.op.less",
      ">=": "cards.op.at-least",
      "<=": "cards.op.at-most",
    }),
  },
  IsCardset: { asValue: "cards.node.is-cardset", fields: { card_set: "reference", card_rule: "data" } },
  Branch: { asStep: "cards.node.branch", fields: { condition: "reference" }, exits: ["next_true", "next_false"] },
  MatchStart: START,
  Settle: { asStep: "cards.node.settle", exits: [] },
  Shuffle: { asStep: "cards.node.shuffle" },
  Deal: { asStep: "cards.node.deal", fields: { count: "data", prop_pair: "data" } },
  WaitForCards: { ...WAIT, asStep: "cards.node.wait-play" },
  WaitForChoice: { ...WAIT, asStep: "cards.node.wait-choice" },
  EndStart: START,
  Result: { asStep: "cards.node.result", fields: { result: "data" }, exits: [] },
  MethodStart: START,
  MethodReturn: { asStep: "cards.node.return", fields: { return: "reference" }, exits: [] },
  BuildStart: { ...START, asValue: "cards.eval.input-cards" },
  BuildResult: { asStep: "cards.node.build-result", fields: { result: "data", properties: "data" }, exits: [] },
  CompareStart: START,
  CompareResult: { asStep: "cards.node.compare-result", fields: { result: "data" }, exits: [] },
};

export const NODE_TYPES: ReadonlyMap<number, NodeInfo> = new Map(
  Object.entries(TABLE).map(([key, info]) => [
    NodeType[key as keyof typeof NodeType],
    { name: key.replace(/\B[A-Z]/g, " $&").toLowerCase(), fields: {}, exits: ["next"], ...info },
  ]),
);

export function isSubflow(kind: FlowKind): kind is keyof typeof SUBFLOWS {
  return kind in SUBFLOWS;
}

const RETURN_TYPES: readonly number[] = Object.values(SUBFLOWS).map(({ returnType }) => returnType);

/** The clause under which a node is a step of a flow. Outside the flows that it belongs in, it is only passed. */
export function stepClause(type: number, kind: FlowKind): CardsClause {
  const own = NODE_TYPES.get(type)?.asStep;
  if (!isSubflow(kind)) return own && !RETURN_TYPES.includes(type) ? own : "cards.node.passive";
  const { startType, returnType } = SUBFLOWS[kind];
  return own && (type === startType || type === returnType || type === NodeType.Branch)
    ? own
    : "cards.loop.sub-flow-steps";
}

export function valueClause(type: number, operator: number): CardsClause {
  const info = NODE_TYPES.get(type);
  if (info?.operators) return info.operators[operator]?.clause ?? "cards.op.unknown";
  return info?.asValue ?? "cards.eval.statement-value";
}
