import { z } from "zod";
import { type Fields, isMap } from "../../../model/fields.ts";
import { fieldsPattern, listPattern, namesPattern, statePattern, valuePattern } from "../../cases/pattern-schema.ts";
import { keyword } from "../../files/schema-mistakes.ts";
import { FLOWS, STATUSES } from "./domain.ts";

const text = valuePattern(z.string());
const integer = valuePattern(z.int());
const properties = namesPattern(integer);
const card = z.union([z.string().transform((id) => ({ id })), fieldsPattern({ id: text, properties })]);
const cards = listPattern(card).meta({ id: "cards" });

export const CARDS_EXPECTATION: z.ZodType = statePattern({
  status: valuePattern(keyword(STATUSES)),
  active_flow: valuePattern(keyword(FLOWS)),
  players: listPattern(fieldsPattern({ id: text, properties })),
  table: properties,
  deck: cards,
  hands: namesPattern(cards),
  discard_pile: cards,
  pending_action: fieldsPattern({
    id: text,
    player_id: text,
    component_type: integer,
    timer: integer,
    options: listPattern(z.unknown()),
  }).nullable(),
  settlement_results: properties,
  last_successful_play: fieldsPattern({ player_id: text, cards }).nullable(),
  last_action_player_id: valuePattern(z.string().nullable()),
  last_action_cards: cards,
  last_action_skipped: valuePattern(z.boolean()),
});

/** Maps of users' names are pinned with `$exact`, since a plain map would let an extra key through. */
export function writeExpectation(state: Fields): Fields {
  const NAME_MAPS = ["table", "settlement_results", "hands", "properties"];
  const write = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return key === "options" ? value : value.map((item) => write(item, ""));
    if (!isMap(value)) return value;
    const isNameMap = NAME_MAPS.includes(key);
    const entries = Object.entries(value).map(([name, item]) => [name, write(item, isNameMap ? "" : name)]);
    return isNameMap && entries.length > 0 ? { $exact: Object.fromEntries(entries) } : Object.fromEntries(entries);
  };
  return write(state, "") as Fields;
}
