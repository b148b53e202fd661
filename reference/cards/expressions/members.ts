import { LAST_CHOICE, PLAY_ID, playPropertyName } from "../keywords.ts";
import { exactInteger } from "../limits.ts";
import { stored } from "../properties.ts";
import { type Scope, tableProperty } from "../scope.ts";
import { reportUnspacedMember } from "../tracing/keyword-space.ts";
import { type CardValue, cards, int, NONE, type Play, type Player, truthOf, type Value } from "../values.ts";

/** Compiles the reading of one property from a value of any kind: the spec's "general table". */
export function compileMember(property: string): (value: Value, scope: Scope) => Value {
  const readPlay = compilePlayMember(property);
  return (value, scope) => {
    const { events } = scope;
    events?.used(value, undefined, property);
    switch (value.kind) {
      case "player":
        if (property === "id") events?.emit("cards.eval.seat-not-user-id", value.seat, value.id);
        return int(readElement(value, property));
      case "card":
        return int(readElement(value, property));
      case "cards":
      case "players":
        return property === "content" || property === "" ? int(value.items.length) : value;
      case "play":
        if (events) reportUnspacedMember(events, value, property);
        return readPlay(value);
      case "table":
        // Quirk `cards.quirk.table-value-empty`: it is not the live table. No node can tell its empty lists from 0.
        if (events && truthOf(tableProperty({ ...scope, view: scope.world }, property))) {
          events.emit("cards.quirk.table-value-empty", undefined, property);
        }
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
    case PLAY_ID:
      return (play) => int(exactInteger(play.cardset.number));
    case "cardsetName":
    case "牌型名":
      return () => int(0);
    default: {
      const name = playPropertyName(property);
      return (play) => int(stored(play.properties, name));
    }
  }
}
