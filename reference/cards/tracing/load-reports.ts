/** The events of loading and starting that take some working out. */

import { asGameError, ERROR_CLAUSES, type ErrorCode } from "../errors.ts";
import type { ClassDesign, FlowDesign, NodeDesign } from "../load/design.ts";
import type { Reporter } from "./reporter.ts";
import { outcomeOf } from "./what-if.ts";

/** One entry of a map has failed a check. The original might have met another first, that fails in another way. */
export function reportRivalFaults<T>(
  events: Reporter,
  error: unknown,
  items: readonly T[],
  check: (item: T, events: Reporter) => void,
): void {
  const code = asGameError(error).code as ErrorCode;
  const isRival = (item: T): boolean => (outcomeOf(() => check(item, events.unsettledOnly())) ?? code) !== code;
  if (items.some(isRival)) events.unsettled(ERROR_CLAUSES[code], "hash-order");
}

export function reportExits(flow: FlowDesign, { id, exits }: NodeDesign, events: Reporter): void {
  const { outer, next, ifTrue, ifFalse } = exits;
  if (outer) events.emitAt(flow.id, id, next ? "cards.load.outer-next-wins" : "cards.load.outer-next");
  if (next || ifTrue || ifFalse) events.emitAt(flow.id, id, "cards.load.content-next");
}

export function reportOverrides(events: Reporter, { defaultProperties, userProperties }: ClassDesign): void {
  const defaults = new Set(defaultProperties.map(({ name }) => name));
  for (const { name } of userProperties) {
    if (defaults.has(name)) events.emit("cards.start.user-overrides-default", undefined, name);
  }
}

/** A card's default properties always come before its user properties, so only the order within each group is open. */
export function reportDeckOrder(events: Reporter, groups: readonly { values: readonly number[] }[][]): void {
  const orderShows = groups.some((group) => {
    const multiplying = group.filter(({ values }) => values.length > 1);
    return multiplying.length > 1 && multiplying.some(({ values }) => new Set(values).size > 1);
  });
  if (orderShows) events.unsettled("cards.start.card-ids", "hash-order");
}
