import type { VNode } from "preact";
import { clip } from "../../../model/text.ts";
import { describeValue, plainMap } from "../../html/patterns.ts";

const MOST_CARDS = 60;
const MOST_PROPERTIES = 3;

interface CardsProps {
  /** A list of cards, or a pattern over one. */
  cards: unknown;
  /** The same pile on the other side of a failure. Cards that it does not have in the same place are marked. */
  other?: unknown;
}

export function Cards({ cards, other }: CardsProps): VNode {
  if (!Array.isArray(cards)) return <p class="pattern">{describeValue(cards)}</p>;
  if (cards.length === 0) return <p class="quiet pattern">no cards</p>;
  const odd = Array.isArray(other) ? oddOnes(cards.map(idOf), other.map(idOf)) : [];
  return (
    <ol class="cards">
      {cards.slice(0, MOST_CARDS).map((card, index) => (
        <Card key={index} card={card} differs={odd[index] ?? false} />
      ))}
      {cards.length > MOST_CARDS && <li class="quiet">and {cards.length - MOST_CARDS} more</li>}
    </ol>
  );
}

function idOf(card: unknown): string {
  return describeValue(plainMap(card)?.id ?? card);
}

/** The cards that the other pile lacks; or, if both hold the same cards, those that are out of order. */
function oddOnes(own: string[], other: string[]): boolean[] {
  const others = new Set(other);
  const lacked = own.map((id) => !others.has(id));
  return lacked.includes(true) || own.length !== other.length ? lacked : own.map((id, index) => id !== other[index]);
}

/** The first property is the face and the second its colour, as rank and suit are in a new rule. */
function Card({ card, differs }: { card: unknown; differs: boolean }): VNode {
  const fields = plainMap(card);
  const values = Object.values(plainMap(fields?.properties) ?? {});
  const [face, ...rest] = values.slice(0, MOST_PROPERTIES).map((value) => clip(describeValue(value), 4));
  const suit = typeof values[1] === "number" ? Math.abs(Math.trunc(values[1])) % 4 : 0;
  const id = fields && fields.id === undefined ? "any" : clip(idOf(card).replace(/^card_/, "#"), 8);
  return (
    <li class={`card suit-${suit}${differs ? " differs" : ""}`} title={describeValue(card)}>
      {face === undefined ? (
        <span class="only-id">{id}</span>
      ) : (
        <>
          <b>
            {face}
            <sub>{rest.join(" ")}</sub>
          </b>
          <small>{id}</small>
        </>
      )}
    </li>
  );
}
