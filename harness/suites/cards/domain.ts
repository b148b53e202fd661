/** What a cards state can hold. It is generous, as a case may guard against what only a faulty engine would give. */

import { cardsSuite } from "../../../model/cards/suite.ts";
import type { Scenario } from "../../../model/case.ts";
import { isMap } from "../../../model/fields.ts";
import { suggest } from "../../../model/hints.ts";
import { resultsOf } from "../../../model/replay.ts";
import type { Domain, Objection } from "../../cases/vacuous.ts";
import { BUILT_IN } from "./built-in.ts";

export const STATUSES = ["running", "finished"] as const;
export const FLOWS = ["match", "end"] as const;

export function domainOf(scenario: Scenario): Domain {
  const { setup, actions } = scenario;
  const players = isMap(setup) && Array.isArray(setup.players) ? setup.players.map(String) : [];
  const user: Objection = (id: string) =>
    players.includes(id) || actions.some((action) => isMap(action) && action.player === id)
      ? undefined
      : [`there is no player "${id}"`, suggest(id, players)];

  let names: Set<string> | undefined;
  const property: Objection = (name: string) => {
    names ??= namesIn([setup, BUILT_IN]);
    return names.has(name)
      ? undefined
      : [`the rule has no property "${name}"`, suggest(name, names, "to allow no other keys at all, use $exact")];
  };

  let last: number | undefined;
  const cardId: Objection = (id: string) => {
    last ??= lastCardOf(scenario);
    // An engine that counts from 1 has one more.
    return Number(/^card_(0|[1-9]\d*)$/.exec(id)?.[1]) <= last + 1
      ? undefined
      : [`there is no card "${id}"`, last < 0 ? "this rule makes no cards" : `the ids run from card_0 to card_${last}`];
  };

  const properties: Domain = { names: { objection: property, each: {} } };
  const cards: Domain = { items: { fields: { id: { objection: cardId }, properties } } };
  return {
    fields: {
      status: { values: STATUSES },
      active_flow: { values: FLOWS },
      players: { items: { fields: { id: { objection: user }, properties } } },
      table: properties,
      deck: cards,
      hands: { names: { objection: user, each: cards } },
      discard_pile: cards,
      settlement_results: { names: { objection: user, each: {} } },
      last_successful_play: { fields: { cards } },
      last_action_player_id: { values: [null, ...players] },
      last_action_cards: cards,
      last_action_skipped: { values: [true, false] },
    },
  };
}

/** Every key and text in a value, and what follows each dot in a text, since a reference may be `table.pot`. */
function namesIn(value: unknown, names: Set<string> = new Set()): Set<string> {
  if (typeof value === "string") {
    for (const name of [value, value.slice(value.indexOf(".") + 1), ...value.split(".")])
      names.add(name).add(name.trim());
  } else if (typeof value === "object" && value !== null) {
    for (const part of Array.isArray(value) ? value : Object.entries(value).flat()) namesIn(part, names);
  }
  return names;
}

/** The number of the deck's last card, or -1. Where the start fails there is no telling. */
function lastCardOf(scenario: Scenario): number {
  const [start] = resultsOf(cardsSuite, scenario);
  if (!start?.state) return Number.POSITIVE_INFINITY;
  const ids = [...JSON.stringify(start.state).matchAll(/"id":"card_(\d+)"/g)];
  return ids.reduce((last, [, number]) => Math.max(last, Number(number)), -1);
}
