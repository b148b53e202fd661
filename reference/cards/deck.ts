import { fieldsOf, isInteger } from "./json.ts";
import { exactInteger, limitDeck } from "./limits.ts";
import type { ClassDesign, PropertyDesign } from "./load/design.ts";
import { type Properties, store } from "./properties.ts";
import { reportDeckOrder } from "./tracing/load-reports.ts";
import type { Reporter } from "./tracing/reporter.ts";
import type { CardValue } from "./values.ts";

/** A card property with the values that it takes across the deck. */
interface Dimension {
  readonly name: string;
  readonly values: readonly number[];
}

export function cardId(number: number): string {
  return `card_${number}`;
}

/** One card for every combination of values. */
export function buildDeck(cardClass: ClassDesign, events: Reporter | undefined): CardValue[] {
  const defaults = cardClass.defaultProperties.map(dimensionOf);
  const user = cardClass.userProperties.map(dimensionOf);
  const dimensions = [...defaults, ...user];
  const isEmpty = dimensions.some(({ values }) => values.length === 0);
  const size = isEmpty ? 0 : dimensions.reduce((product, { values }) => product * values.length, 1);
  limitDeck(size, dimensions);
  events?.emit("cards.start.deck-product", size);
  if (isEmpty) return [];
  events?.emit("cards.start.card-ids");
  if (events) reportDeckOrder(events, [defaults, user]);
  return Array.from({ length: size }, (_, position) => ({
    kind: "card",
    // Quirk `cards.quirk.card-numbering`: the editor counts from card_0.
    id: cardId(position + 1),
    number: position + 1,
    properties: combinationAt(position, size, dimensions),
    firstProperty: dimensions[0]?.name,
  }));
}

function dimensionOf({ name, initial, config }: PropertyDesign): Dimension {
  if (!Array.isArray(config)) return { name, values: [initial] };
  const listed = config.map((entry) => fieldsOf(entry).value);
  return { name, values: listed.filter(isInteger).map(exactInteger) };
}

/** `cards.start.card-ids`: the first property varies slowest. Of two with one name, the later value stays. */
function combinationAt(position: number, deckSize: number, dimensions: readonly Dimension[]): Properties {
  const properties: Properties = {};
  let cardsPerValue = deckSize;
  for (const { name, values } of dimensions) {
    cardsPerValue /= values.length;
    store(properties, name, values[Math.floor(position / cardsPerValue) % values.length] as number);
  }
  return properties;
}
