/** Expectations for `ruleproof record`: as narrow as the ones that they replace. */

import { deckOrdersOf } from "../../../model/cards/deck-orders.ts";
import { type Fields, isMap, mapValues } from "../../../model/fields.ts";
import { isOperator, matches, type Operators, valueAt } from "../../../model/patterns/match.ts";

const CARD_ID = /^card_\d+$/;

export function draftExpectation(state: Fields, setup: unknown): Fields {
  const { status, hands, discard_pile, settlement_results, pending_action: pending } = state;
  const cards = deckOrdersOf(isMap(setup) && setup.design).total > 1 ? inAnyOrder(state) : { hands, discard_pile };
  const fields = status === "finished" ? { status, settlement_results } : { status, ...cards };
  const reported = Object.entries(fields).filter(([, value]) => value !== undefined);
  const pending_action = isMap(pending) ? { id: pending.id, player_id: pending.player_id } : pending;
  return { ...Object.fromEntries(reported.map(([field, value]) => [field, brief(value)])), pending_action };
}

/** Where hash order decides the deck, it decides the ids and the hands too, but not what was played. */
function inAnyOrder({ hands, discard_pile }: Fields): Fields {
  const sized = (hand: unknown): unknown => (Array.isArray(hand) ? { $length: hand.length } : hand);
  const face = (card: unknown): unknown => (isMap(card) ? { properties: card.properties } : card);
  return {
    hands: isMap(hands) ? mapValues(hands, sized) : hands,
    discard_pile: Array.isArray(discard_pile) ? discard_pile.map(face) : discard_pile,
  };
}

export function refreshExpectation(written: Fields, fields: Fields): Fields {
  return { ...written, ...mapValues(fields, (value, field) => reshaped(written[field], value)) };
}

function isCard(value: unknown): value is { id: string } {
  return isMap(value) && typeof value.id === "string" && CARD_ID.test(value.id) && "properties" in value;
}

/** A value with each card as its id. */
function brief(value: unknown): unknown {
  if (isCard(value)) return value.id;
  if (Array.isArray(value)) return value.map(brief);
  return isMap(value) ? mapValues(value, brief) : value;
}

/** What `written` would say if it were true of `actual`. */
function reshaped(written: unknown, actual: unknown): unknown {
  if (matches(written, actual) || matches(written, brief(actual))) return written;
  if (actual === undefined) return { $absent: true };
  if (isOperator(written)) return reshapedOperator(written, actual);
  if (Array.isArray(written) && Array.isArray(actual))
    return actual.map((item, i) => reshaped(written[i] ?? written[0], item));
  const namesKeys = isMap(written) && Object.keys(written).length > 0;
  return namesKeys && isMap(actual)
    ? mapValues(written, (item, key) => reshaped(item, valueAt(actual, key)))
    : brief(actual);
}

function reshapedOperator({ $exact, $length, $unordered, $includes, $excludes }: Operators, actual: unknown): unknown {
  if ($exact && isMap(actual))
    return { $exact: mapValues(actual, (item, key) => reshaped(valueAt($exact, key), item)) };
  if (!Array.isArray(actual)) return brief(actual);
  if ($unordered || $includes || $excludes) return { $unordered: brief(actual) };
  return $length === undefined ? brief(actual) : { $length: actual.length };
}
