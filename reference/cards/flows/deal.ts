import { fail } from "../errors.ts";
import { fieldsOf, integerOr, isString, listOf } from "../json.ts";
import { describe, type Node } from "../nodes.ts";
import { stored } from "../properties.ts";
import type { Compiled } from "../scope.ts";
import type { CardValue, Player } from "../values.ts";
import { recountHand } from "../world.ts";

type Filter = (card: CardValue) => boolean;

/** In each round every player, in seat order, takes the first card that passes the filters. */
export function compileDeal(node: Node): Compiled<void> {
  const rounds = integerOr(node.count, integerOr(node.content?.count, 1));
  const filters = listOf(node.content?.prop_pair).flatMap(compileFilter);
  return ({ world, meter, events }) => {
    const { players } = world;
    const wanted = rounds * players.length;
    const kept: CardValue[] = [];
    let dealt = 0;
    meter.spendOnFilter(world.deck, filters);
    if (node.content?.prop_pair !== undefined) events?.emit("cards.node.deal-filter", filters.length);
    for (const card of world.deck) {
      if (dealt < wanted && filters.every((passes) => passes(card))) {
        const player = players[dealt++ % players.length] as Player;
        player.hand.push(card);
        events?.emit("cards.node.deal-to-all", card, player.id);
      } else {
        kept.push(card);
      }
    }
    world.deck = kept;
    for (const player of players.slice(0, dealt)) recountHand(player, events);
    events?.stepGives(dealt);
    if (dealt < wanted) fail("no-card-to-deal", `${describe(node)} needs ${wanted} cards and finds ${dealt}`);
  };
}

/** An entry that names no property passes every card, so it is left out. */
function compileFilter(entry: unknown): Filter[] {
  const { prop_name: name, lower_bound, upper_bound } = fieldsOf(entry);
  if (!isString(name)) return [];
  const lowest = integerOr(lower_bound, -Infinity);
  const highest = integerOr(upper_bound, Infinity);
  return [({ properties }) => stored(properties, name) >= lowest && stored(properties, name) <= highest];
}
