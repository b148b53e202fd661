/** Where the original might answer otherwise: open points, and hash order. */

import type { Trace } from "../../game.ts";
import type { Dimension } from "../deck.ts";
import type { Meter } from "../limits.ts";
import type { Flow } from "../nodes.ts";
import type { Comparison } from "../rule.ts";
import type { Call, Scope } from "../scope.ts";
import type { CardValue, Value } from "../values.ts";
import { outcomeOf, probe } from "./probes.ts";

const HASH_ORDER = "hash-order";

export function noteListAsRecord(trace: Trace | undefined, value: unknown): void {
  if (trace && Array.isArray(value)) trace.unsettled.add("open:list-as-record");
}

export function noteRepeatedPlayers(trace: Trace | undefined, userIds: readonly string[]): void {
  if (trace && new Set(userIds).size < userIds.length) trace.unsettled.add("open:repeated-players");
}

/** The original reports whichever faulty entry of a map it meets first. */
export function noteRivalErrors<T>(trace: Trace | undefined, items: readonly T[], check: (item: T) => void): void {
  if (!trace) return;
  const codes = new Set<unknown>();
  for (const item of items) {
    const code = outcomeOf(() => check(item));
    if (code && codes.add(code).size > 1) break;
  }
  if (codes.size > 1) trace.unsettled.add(HASH_ORDER);
}

/** Default properties always come before user properties, so only the order within each group is open. */
export function noteDeckOrder(
  trace: Trace | undefined,
  defaults: readonly Dimension[],
  user: readonly Dimension[],
): void {
  if (!trace) return;
  const shows = ({ values }: Dimension): boolean => new Set(values).size > 1;
  for (const group of [defaults, user]) {
    const multiplying = group.filter(({ values }) => values.length > 1);
    if (multiplying.length > 1 && multiplying.some(shows)) trace.unsettled.add(HASH_ORDER);
  }
}

/** A card without a rank counts as whichever property the original meets first. */
export function noteUnrankedCard({ trace, meter }: Scope, card: CardValue): void {
  if (!trace || trace.unsettled.has(HASH_ORDER)) return;
  if (variesBy(meter, () => Object.values(card.properties))) trace.unsettled.add(HASH_ORDER);
}

/** The original pairs arguments with parameters in any order. That is harmless if all get the same, or none gets any. */
export function noteParameterRead({ trace, meter }: Scope, { parameters }: Flow, { args }: Call): void {
  if (!trace || trace.unsettled.has(HASH_ORDER) || parameters.size < 2 || args.length === 0) return;
  if (args.length < parameters.size || variesBy(meter, () => args.map(identityOf))) trace.unsettled.add(HASH_ORDER);
}

function identityOf(value: Value): unknown {
  return value.kind === "int" ? value.number : value;
}

/** Whether a list holds different things. Once the trace has used up its own work, the safe answer is yes. */
function variesBy(meter: Meter, list: () => readonly unknown[]): boolean {
  const varies = outcomeOf(() => {
    const items = list();
    meter.spare().spend(items.length);
    return new Set(items).size > 1;
  });
  return varies !== false;
}

/** Of several comparisons for one pair of cardsets, the original uses any one. */
export function noteRivalComparisons(
  scope: Scope,
  rivals: readonly Comparison[],
  wins: (rival: Comparison, scope: Scope) => boolean,
): void {
  if (!scope.trace || rivals.length < 2) return;
  const { unsettled } = scope.trace;
  const onlyUnsettled: Trace = { features: new Set(), quirks: new Set(), unsettled };
  const outcomes = new Set<boolean | string>();
  for (const rival of rivals) {
    outcomes.add(outcomeOf(() => wins(rival, probe(scope, onlyUnsettled))));
    if (outcomes.size > 1 || outcomes.has("limit-exceeded")) {
      unsettled.add(HASH_ORDER);
      return;
    }
  }
}
