/** The rule JSON, as far as the fuzzer writes it. */

import type { Fields } from "../../../../model/fields.ts";
import { ENTRY_NODE, flowsIn, NodeType } from "../../../../reference/cards/index.ts";
import type { JsonPath } from "../../../files/json-places.ts";

export type Node = { type: number; content?: Fields; next?: string; count?: number };
export type Flow = Record<string, Node>;
export type Property = { type: string; default?: number; config?: { value: number }[] };
export type Method = { parameters?: Record<string, { type: string }>; flow: Flow };

export type Class = {
  default_properties?: Record<string, Property>;
  user_properties?: Record<string, Property>;
  methods?: Record<string, Method>;
};

export type Cardset = { name: string; build_flow: Flow; compare_flow?: Flow; successors?: string[] };
export type Comparison = { cardsetA: string; cardsetB: string; compare_flow: Flow };

export type Design = {
  classes: Record<string, Class>;
  cardsets: Record<string, Cardset>;
  cardset_comparisons?: Record<string, Comparison>;
  match_flow: Flow;
  end_flow: Flow;
};

export type Setup = { name: string; player_count: number; players: string[]; design: Design };

/** A copy with the value at a path replaced, or removed if it is undefined. */
export function changed<Value>(value: Value, [key, ...rest]: JsonPath, to: unknown): Value {
  if (key === undefined) return to as Value;
  const inner = changed((value as Fields | undefined)?.[key], rest, to);
  if (Array.isArray(value)) return value.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner])) as Value;
  return Object.fromEntries(
    Object.entries({ ...value, [key]: inner }).filter(([, item]) => item !== undefined),
  ) as Value;
}

/** Every value within another, the outer ones first. */
export function placesIn(value: unknown, depth: number, path: JsonPath = []): { path: JsonPath; value: unknown }[] {
  if (typeof value !== "object" || value === null || depth === 0) return [];
  const inner = Object.entries(value).map(([key, item]) => ({ path: [...path, key], value: item }));
  return [...inner, ...inner.flatMap((place) => placesIn(place.value, depth - 1, place.path))];
}

/** Each flow of a design, with the keys that lead to it. */
export function flowsOf(design: Design): { path: JsonPath; flow: Flow }[] {
  return flowsIn(design)
    .filter(({ nodes }) => ENTRY_NODE in nodes)
    .map(({ path, nodes }) => ({ path, flow: nodes as Flow }));
}

export function nodeCount(design: Design): number {
  return flowsOf(design).reduce((sum, { flow }) => sum + Object.keys(flow).length, 0);
}

/** A plain run of digits would name a node, where there is one of that id. */
export function literal(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** A flow that is being written. Ids count up as the editor's do, from 2, as the entry is written last. */
export class FlowDraft {
  readonly #nodes: Flow = {};
  #lastId = 1;

  /** An id for a node that others must lead to before it can be written. */
  reserve(): string {
    return String(++this.#lastId);
  }

  add(node: Node, id: string = this.reserve()): string {
    this.#nodes[id] = node;
    return id;
  }

  /** With no start node, as for an engine that lacks them, the first step itself is the entry. */
  finish(start: number | undefined, first: string | undefined): Flow {
    const entry = start === undefined ? this.#nodes[first ?? ""] : { type: start, content: { next: first } };
    return { ...this.#nodes, [ENTRY_NODE]: entry ?? { type: NodeType.MatchStart, content: {} } };
  }
}
