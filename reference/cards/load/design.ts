import { fieldsOf, integerOr, type JsonObject, textOf } from "../json.ts";
import type { Reporter } from "../tracing/reporter.ts";
import { Fields, INTEGER, integerUpTo, NUMBER, STRING, STRINGS } from "./fields.ts";

/** Rule JSON of the right shape, with each map as a list in declaration order. */
export interface Design {
  readonly classes: readonly ClassDesign[];
  readonly cardsets: readonly CardsetDesign[];
  readonly comparisons: readonly ComparisonDesign[];
  readonly matchFlow: FlowDesign;
  readonly endFlow: FlowDesign;
}

export interface ClassDesign {
  readonly name: string;
  readonly defaultProperties: readonly PropertyDesign[];
  readonly userProperties: readonly PropertyDesign[];
  readonly methods: readonly MethodDesign[];
}

export interface PropertyDesign {
  readonly name: string;
  readonly type: string;
  readonly initial: number;
  readonly config: unknown;
}

interface MethodDesign {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly flow: FlowDesign;
}

export interface CardsetDesign {
  readonly id: string;
  readonly name: string;
  readonly buildFlow: FlowDesign;
  readonly compareFlow: FlowDesign;
  readonly successors: readonly string[];
}

export interface ComparisonDesign {
  readonly nameA: string;
  readonly nameB: string;
  readonly flow: FlowDesign;
}

export interface FlowDesign {
  /** Where the flow stands in the rule JSON, for messages. */
  readonly path: string;
  /** The same from within the design, for events. */
  readonly id: string;
  readonly nodes: readonly NodeDesign[];
}

export interface NodeDesign {
  readonly id: string;
  readonly type: number;
  /** Content that is not an object is present, but has no fields. */
  readonly content: JsonObject | undefined;
  readonly count: unknown;
  /** The ids of its successors, each "" if it is not given. `outer` is the `next` written on the node itself. */
  readonly exits: Readonly<Record<"outer" | "next" | "ifTrue" | "ifFalse", string>>;
}

const ROOT = "design";
const NODE_TYPE = integerUpTo(65_535);

export function readDesign(input: unknown, events: Reporter | undefined): Design {
  const design = Fields.of(input, ROOT, "malformed-design", events);
  if (design.raw.assets !== undefined) checkAssets(design.record("assets"));
  return {
    classes: design.records("classes", readClass),
    cardsets: design.records("cardsets", readCardset),
    comparisons: design.records("cardset_comparisons", readComparison),
    matchFlow: readFlow(design, "match_flow"),
    endFlow: readFlow(design, "end_flow"),
  };
}

function readClass(fields: Fields, name: string): ClassDesign {
  return {
    name,
    defaultProperties: fields.records("default_properties", readProperty),
    userProperties: fields.records("user_properties", readProperty),
    methods: fields.records("methods", readMethod),
  };
}

function readProperty(fields: Fields, name: string): PropertyDesign {
  return {
    name,
    type: fields.required("type", STRING),
    initial: integerOr(fields.optional("default", INTEGER), 0),
    config: fields.raw.config,
  };
}

function readMethod(fields: Fields, name: string): MethodDesign {
  fields.nullable("returns", STRING);
  return { name, parameters: fields.records("parameters", readParameter), flow: readFlow(fields, "flow") };
}

function readParameter(fields: Fields, name: string): string {
  fields.required("type", STRING);
  return name;
}

function readCardset(fields: Fields, id: string): CardsetDesign {
  fields.records("properties", readProperty);
  return {
    id,
    name: fields.required("name", STRING),
    buildFlow: readFlow(fields, "build_flow"),
    compareFlow: readFlow(fields, "compare_flow"),
    successors: fields.optional("successors", STRINGS) ?? [],
  };
}

function readComparison(fields: Fields): ComparisonDesign {
  return {
    nameA: fields.required("cardsetA", STRING),
    nameB: fields.required("cardsetB", STRING),
    flow: readFlow(fields, "compare_flow"),
  };
}

function readFlow(owner: Fields, key: string): FlowDesign {
  const path = `${owner.path}.${key}`;
  return { path, id: path.slice(ROOT.length + 1), nodes: owner.records(key, readNode) };
}

function readNode(fields: Fields, id: string): NodeDesign {
  const { content, count, position } = fields.raw;
  if (isPresent(position)) checkPosition(fields.record("position"));
  const inner = fieldsOf(content);
  return {
    id,
    type: fields.required("type", NODE_TYPE),
    content: isPresent(content) ? inner : undefined,
    count,
    exits: {
      outer: textOf(fields.nullable("next", STRING)),
      next: textOf(inner.next),
      ifTrue: textOf(inner.next_true),
      ifFalse: textOf(inner.next_false),
    },
  };
}

function isPresent(value: unknown): boolean {
  return value !== undefined && value !== null;
}

// Positions and assets must have their shape, and are then dropped.

function checkPosition(position: Fields): void {
  position.required("x", NUMBER);
  position.required("y", NUMBER);
  position.events?.emit("cards.load.ignores-presentation", undefined, position.path);
}

function checkAssets(assets: Fields): void {
  assets.optional("card_back", STRING);
  assets.optional("background", STRING);
  assets.records("card_faces", (face) => {
    face.optional("image_url", STRING);
    face.entries("properties", (properties, name) => properties.required(name, INTEGER));
  });
  assets.events?.emit("cards.load.ignores-presentation", undefined, assets.path);
}
