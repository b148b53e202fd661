/** A rule of the user's, made ready to play. */

import { deckOrdersOf } from "../../../../model/cards/deck-orders.ts";
import { isRule } from "../../../../model/cards/suite.ts";
import { isMap } from "../../../../model/fields.ts";
import { openEnvelope } from "../../../../reference/cards/index.ts";
import { readJson } from "../../../files/json.ts";
import type { Adapted, OwnFile } from "../../../fuzz/fuzzing.ts";
import { range } from "../../../fuzz/lists.ts";
import { readRuleFile } from "../playtest/rule-file.ts";
import { changed, type Setup } from "./design.ts";

export function readRule(file: string): OwnFile | undefined {
  if (!isRule(openEnvelope(readJson(file)).design)) return undefined;
  const { name, players, design } = readRuleFile(file);
  const setup = { name, player_count: players, players: range(players).map((seat) => `p${seat + 1}`), design };
  return { file, setups: [setup], warnings: [] };
}

/**
 * Hash order decides the deck of most real rules, and so all that follows. The two groups of properties do come in a
 * fixed order, so one many-valued property goes in each, and any further ones keep their first value alone.
 */
export function withSettledDeck(given: unknown): Adapted {
  const { orders, total } = deckOrdersOf(isMap(given) && given.design);
  if (total === 1) return { setup: given, warnings: [] };
  const setup = given as Setup;
  const { default_properties, user_properties, ...rest } = setup.design.classes.card ?? {};
  const all = { ...default_properties, ...user_properties };
  const [, second = "", ...further] = new Set(orders[0]?.properties);
  const first = Object.entries(all)
    .filter(([name]) => name !== second)
    .map(([name, property]) => [
      name,
      further.includes(name) ? { ...property, config: property.config?.slice(0, 1) } : property,
    ]);
  const card = { ...rest, default_properties: Object.fromEntries(first), user_properties: { [second]: all[second] } };
  const narrowed = further.length > 0 ? `, and ${further.join(" and ")} with one value` : "";
  return {
    setup: changed(setup, ["design", "classes", "card"], card),
    warnings: [`hash order decides its deck, so it is played with ${second} as a user property${narrowed}`],
  };
}
