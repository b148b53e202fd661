import type { CardsClause } from "./clauses.ts";

/** One thing that acted. Events are plain data, and come in the order in which things finished. */
export interface CardsEvent {
  clause: CardsClause;
  /** The keys that lead to the flow, such as `match_flow` or `cardsets.1.build_flow`. Absent outside any flow. */
  flow?: string;
  /** The id of the node that was running. */
  node?: string;
  /** What came of it: a node's value, a branch's verdict, the number assigned, an error's message. */
  value?: EventValue;
  /** Whom or what it was about: a user id, a cardset's name, a property such as `table_0.total`. */
  subject?: string;
  /**
   * A node has one event of role `step` each time that it is on a flow's path, and one of role `value` each time that it
   * is evaluated. A request that fails has one of role `error`, unless it passed a limit. The others are details.
   */
  role?: "step" | "value" | "error";
  /** Of a step or a value: the node's type. */
  type?: number;
  /** Of a value whose type has operators. */
  operator?: number;
  /** The code of an error, also on each step and value that it cut short, the innermost first. */
  error?: string;
  /** Why the original might answer otherwise here, as `Trace.unsettled` has it. */
  unsettled?: string;
}

/** Int and Choice are numbers, Bool is a boolean and None is null. A list shows its size and its first items. */
export type EventValue =
  | number
  | boolean
  | string
  | null
  | { kind: "table" }
  | { kind: "card" | "player"; id: string }
  | { kind: "ints"; size: number; items: number[] }
  | { kind: "cards" | "players"; size: number; items: string[] }
  | { kind: "cardset"; name: string; size: number; items: string[] };
