import type { Trace } from "../../game.ts";
import { CLAUSES } from "../clauses.ts";
import type { CardsEvent } from "../events.ts";
import { NODE_TYPES } from "../node-info.ts";

export const QUIRKS: ReadonlySet<string> = new Set(CLAUSES.filter((id) => id.startsWith("cards.quirk.")));

const NODE_FEATURES = new Map([...NODE_TYPES.keys()].map((type) => [type, `node:${type}`]));

export function addToTrace(trace: Trace, { clause, type, operator, unsettled }: CardsEvent): void {
  if (unsettled) trace.unsettled.add(unsettled);
  else if (QUIRKS.has(clause)) trace.quirks.add(clause);
  if (type !== undefined) trace.features.add(NODE_FEATURES.get(type) as string);
  if (operator !== undefined) trace.features.add(`op:${type}:${operator}`);
}
