/** The original builds its deck from a card's properties in hash order, so one rule may have several decks. */

import { type CardsEvent, openEnvelope, startCards } from "../../reference/cards/index.ts";
import { fieldsOf, listOf } from "../../reference/cards/json.ts";
import type { Scenario } from "../case.ts";
import type { Fields } from "../fields.ts";
import { resultsOf } from "../replay.ts";

/** Every order of four properties. */
const MOST_DECK_ORDERS = 24;
/** More properties of two values each make a deck that is past its limit. */
const MOST_PERMUTED = 13;

interface DeckOrder {
  /** The properties that have several values, the one that varies slowest first. */
  properties: string[];
  /** The design that has this order when it is read in declaration order, as the reference does. */
  design: unknown;
}

export interface DeckOrders {
  /** The declared one comes first. */
  orders: DeckOrder[];
  /** How many the original can give. Where that is more, `orders` is spread evenly over them. */
  total: number;
}

export function deckOrdersOf(design: unknown): DeckOrders {
  const classes = fieldsOf(fieldsOf(design).classes);
  const card = fieldsOf(classes.card);
  const [defaults, user] = [fieldsOf(card.default_properties), fieldsOf(card.user_properties)];
  const [first, second] = [orderCount(defaults), orderCount(user)];
  const total = first * second;
  const length = Math.min(total, MOST_DECK_ORDERS);
  const orders = Array.from({ length }, (_, index): DeckOrder => {
    const nth = Math.floor((index * total) / length);
    const groups = {
      ...(first > 1 && { default_properties: permuted(defaults, Math.floor(nth / second)) }),
      ...(second > 1 && { user_properties: permuted(user, nth % second) }),
    };
    return {
      properties: [groups.default_properties ?? defaults, groups.user_properties ?? user].flatMap(manyValued),
      design: nth === 0 ? design : { ...fieldsOf(design), classes: { ...classes, card: { ...card, ...groups } } },
    };
  });
  // An object lists names that are integers in ascending order, however it was written.
  const distinct = new Map(orders.toReversed().map((order) => [JSON.stringify(order.properties), order]));
  return { orders: orders.filter((order) => [...distinct.values()].includes(order)), total };
}

/**
 * The design with this order whatever the hashing, if there is one. Default properties always come before user
 * properties, so two can be held in order by putting one in each group.
 */
export function withOrderFixed({ design, properties }: DeckOrder): unknown {
  const [slow = "", fast = ""] = properties;
  const classes = fieldsOf(fieldsOf(design).classes);
  const card = fieldsOf(classes.card);
  const declared = [card.default_properties, card.user_properties].map((group) => Object.entries(fieldsOf(group)));
  const named = (name: string): [string, unknown][] => declared.flat().filter(([key]) => key === name);
  if (properties.length !== 2 || named(slow).length + named(fast).length !== 2) return undefined;
  const [defaults = [], user = []] = declared;
  const groups = {
    default_properties: Object.fromEntries([...defaults.filter(([key]) => key !== fast), ...named(slow)]),
    user_properties: Object.fromEntries([...user.filter(([key]) => key !== slow), ...named(fast)]),
  };
  return { ...fieldsOf(design), classes: { ...classes, card: { ...card, ...groups } } };
}

/** A setup for each deck order, unless hash order can do more to the scenario than these show. */
export function setupsInEachOrder(scenario: Scenario): unknown[] | undefined {
  const setup = fieldsOf(scenario.setup);
  const { orders, total } = deckOrdersOf(openEnvelope(setup.design).design);
  const setups = orders.map(({ design }) => ({ ...setup, design }));
  let isWhole = orders.length === total;
  const onEvent = (event: unknown): void => {
    const { unsettled, clause } = event as CardsEvent;
    if (unsettled === "hash-order" && clause !== "cards.start.card-ids") isWhole = false;
  };
  for (const _ of resultsOf({ start: startCards }, scenario, { onEvent }));
  return isWhole ? setups : undefined;
}

function manyValued(group: Fields): string[] {
  const valuesOf = (name: string): unknown[] =>
    listOf(fieldsOf(group[name]).config).filter((entry) => Number.isInteger(fieldsOf(entry).value));
  return Object.keys(group).filter((name) => valuesOf(name).length > 1);
}

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}

function orderCount(group: Fields): number {
  const { length } = manyValued(group);
  return length > MOST_PERMUTED ? 1 : factorial(length);
}

/** The group with its many-valued properties in their nth order. The others keep their places. */
function permuted(group: Fields, nth: number): Fields {
  const left = manyValued(group);
  const moving = new Set(left);
  let rest = nth;
  const names = Object.keys(group).map((name) => {
    if (!moving.has(name)) return name;
    const each = factorial(left.length - 1);
    const [next] = left.splice(Math.floor(rest / each), 1);
    rest %= each;
    return next as string;
  });
  return Object.fromEntries(names.map((name) => [name, group[name]]));
}
