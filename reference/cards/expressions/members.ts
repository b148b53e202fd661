import { LAST_CHOICE, PLAY_A, PLAY_B } from "../keywords.ts";
import { exactInteger } from "../limits.ts";
import { stored } from "../properties.ts";
import type { Scope } from "../scope.ts";
import { notePlayRead, noteTableValueRead } from "../tracing/expressions.ts";
import { type CardValue, cards, int, NONE, type Play, type Player, type Value } from "../values.ts";

/** Compiles the reading of one property from a value of any kind: the spec's "general table". */
export function compileMember(property: string): (value: Value, scope: Scope) => Value {
  const readPlay = compilePlayMember(property);
  return (value, scope) => {
    switch (value.kind) {
      case "card":
      case "player":
        return int(readElement(value, property));
      case "cards":
      case "players":
        return property === "content" || property === "" ? int(value.items.length) : value;
      case "play":
        notePlayRead(scope, value, property);
        return readPlay(value);
      case "table":
        // Quirk `cards.quirk.table-value-empty`: it is not the live table. No node can tell its empty lists from 0.
        noteTableValueRead(scope, property);
        return int(0);
      case "choice":
        return property === LAST_CHOICE ? value : NONE;
      default:
        return value;
    }
  };
}

/** `id` is the card's number or the player's seat, even where a property of that name is stored. */
export function readElement(element: CardValue | Player, property: string): number {
  if (property !== "id") return stored(element.properties, property);
  return element.kind === "card" ? element.number : element.seat;
}

function compilePlayMember(property: string): (play: Play) => Value {
  switch (property) {
    case "cards":
    case "牌组":
      return (play) => cards(play.items);
    case "cardsetId":
    case "牌型 ID":
      return (play) => int(exactInteger(play.cardset.number));
    case "cardsetName":
    case "牌型名":
      return () => int(0);
    default: {
      // The play is already chosen, so the letter in a prefix does not matter.
      const name = afterPrefix(property, `${PLAY_A}.`) || afterPrefix(property, `${PLAY_B}.`) || property;
      return (play) => int(stored(play.properties, name));
    }
  }
}

function afterPrefix(text: string, prefix: string): string {
  return text.startsWith(prefix) ? text.slice(prefix.length) : "";
}
