import type { EventValue } from "../events.ts";
import type { Value } from "../values.ts";

/** A rule may read a deck of thousands a million times, so an event must not copy it. */
const MOST_ITEMS = 20;

/** A value as plain data, which later play does not alter. */
export function shown(value: Value | number | boolean | string | undefined): EventValue | undefined {
  if (typeof value !== "object") return value;
  switch (value.kind) {
    case "int":
    case "choice":
      return value.number;
    case "bool":
      return value.number !== 0;
    case "none":
      return null;
    case "table":
      return { kind: "table" };
    case "card":
    case "player":
      return { kind: value.kind, id: value.id };
    case "ints":
      return { kind: "ints", size: value.items.length, items: value.items.slice(0, MOST_ITEMS) };
    case "cards":
    case "players":
      return { kind: value.kind, size: value.items.length, items: firstIds(value.items) };
    case "play":
      return { kind: "cardset", name: value.cardset.name, size: value.items.length, items: firstIds(value.items) };
  }
}

function firstIds(items: readonly { id: string }[]): string[] {
  return items.slice(0, MOST_ITEMS).map(({ id }) => id);
}
