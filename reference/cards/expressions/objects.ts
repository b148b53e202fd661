import { cardId } from "../deck.ts";
import type { Compiled, Scope } from "../scope.ts";
import { type CardValue, type Player, TABLE } from "../values.ts";

export const TABLE_NAME = "table_0";

type GameObject = CardValue | Player | typeof TABLE;

/** `card_N`, `player_N` or a bare seat. N is read as a number, so `card_01` and `card_+1` are `card_1`. */
export const NUMBERED_NAME = /^(card_|player_)?\+?(\d+)$/;

/** Compiles the name of the table, a seat or a card into a search for it. Names are not trimmed. */
export function compileObjectName(name: string): Compiled<GameObject | undefined> {
  if (name === TABLE_NAME) return () => TABLE;
  const [, prefix, digits] = NUMBERED_NAME.exec(name) ?? [];
  if (digits === undefined) return () => undefined;
  const number = Number(digits);
  if (prefix !== "card_") return (scope) => scope.view.players[number];
  const id = cardId(number);
  return (scope) => cardInInput(scope, id) ?? cardInGame(scope, id);
}

export function cardInInput(scope: Scope, id: string): CardValue | undefined {
  scope.meter.spend(scope.inputCards.length);
  return scope.inputCards.find((card) => card.id === id);
}

export function cardInGame({ view, world, events }: Scope, id: string): CardValue | undefined {
  if (events && id === cardId(0) && world.cards.size > 0) events.emit("cards.quirk.card-numbering");
  const card = view.cards.get(id);
  if (card) events?.emit("cards.eval.card-anywhere", card);
  return card;
}
