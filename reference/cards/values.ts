import { GARBLED_RANK, RANK } from "./keywords.ts";
import { type Properties, stored } from "./properties.ts";
import type { Cardset } from "./rule.ts";
import type { Scope } from "./scope.ts";
import { reportRank } from "./tracing/value-reports.ts";

export interface CardValue {
  readonly kind: "card";
  readonly id: string;
  /** The N of `card_N`. */
  readonly number: number;
  readonly properties: Properties;
  /** The first property that its class declares. */
  readonly firstProperty: string | undefined;
}

export interface Player {
  readonly kind: "player";
  readonly id: string;
  readonly seat: number;
  readonly properties: Properties;
  hand: CardValue[];
}

/** Cards that a cardset's build flow has matched. The spec calls this kind of value a Cardset. */
export interface Play {
  readonly kind: "play";
  readonly cardset: Cardset;
  readonly items: readonly CardValue[];
  readonly properties: Properties;
}

export type Collection =
  | { readonly kind: "cards"; readonly items: readonly CardValue[] }
  | { readonly kind: "players"; readonly items: readonly Player[] };

export type Value =
  | { readonly kind: "int" | "bool" | "choice"; readonly number: number }
  | { readonly kind: "ints"; readonly items: readonly number[] }
  | { readonly kind: "table" }
  | { readonly kind: "none" }
  | CardValue
  | Player
  | Play
  | Collection;

export const NONE: Value = { kind: "none" };
export const TABLE = { kind: "table" } as const;
const TRUE: Value = { kind: "bool", number: 1 };
const FALSE: Value = { kind: "bool", number: 0 };

export function int(number: number): Value {
  return { kind: "int", number };
}

export function bool(truth: boolean): Value {
  return truth ? TRUE : FALSE;
}

export function cards(items: readonly CardValue[]): Value {
  return { kind: "cards", items };
}

export function players(items: readonly Player[]): Value {
  return { kind: "players", items };
}

export function isCollection(value: Value): value is Collection {
  return value.kind === "cards" || value.kind === "players";
}

export function elementsOf(value: Value): readonly (CardValue | Player)[] {
  return isCollection(value) || value.kind === "play" ? value.items : [];
}

export function asNumber(value: Value, scope: Scope): number {
  if (value.kind === "int") return value.number;
  const number = numberOf(value, scope);
  scope.events?.used(value, number);
  return number;
}

export function isTrue(value: Value, { events }: Scope): boolean {
  const truth = truthOf(value);
  if (value.kind !== "bool") events?.used(value, truth);
  return truth;
}

function numberOf(value: Value, scope: Scope): number {
  switch (value.kind) {
    case "bool":
    case "choice":
      return value.number;
    case "ints":
      return value.items[0] ?? 0;
    case "card":
      return rankOf(value, scope);
    case "player":
      return value.seat;
    case "cards":
    case "players":
    case "play":
      return value.items.length;
    default:
      return 0;
  }
}

export function truthOf(value: Value): boolean {
  switch (value.kind) {
    case "int":
    case "bool":
    case "choice":
      return value.number !== 0;
    case "ints":
    case "cards":
    case "players":
    case "play":
      return value.items.length > 0;
    default:
      return value.kind !== "none";
  }
}

/** A card whose class declares nothing may still have been assigned a property. */
function rankOf(card: CardValue, scope: Scope): number {
  const { properties } = card;
  if (scope.events) reportRank(scope, scope.events, card);
  // Quirk `cards.quirk.garbled-rank`: the name in a wrong encoding counts too.
  const rank = properties[RANK] ?? properties[GARBLED_RANK];
  if (rank !== undefined) return rank;
  if (card.firstProperty !== undefined) return stored(properties, card.firstProperty);
  scope.meter.spend(Object.keys(properties).length);
  return Object.values(properties)[0] ?? 0;
}
