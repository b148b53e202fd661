/** The events of expressions that take some working out. */

import { GARBLED_RANK, RANK, TURN_HOLDER } from "../keywords.ts";
import type { Flow } from "../nodes.ts";
import { stored } from "../properties.ts";
import type { Call, Scope } from "../scope.ts";
import type { CardValue, Player, Value } from "../values.ts";
import { seatAt } from "../world.ts";
import type { Reporter } from "./reporter.ts";
import { varies, whatIf } from "./what-if.ts";

export function reportCurrentPlayer(
  { view, world, visitedPlayer }: Scope,
  events: Reporter,
  index: number,
  player: Player,
): void {
  const isMatch = view.activeFlow === "match";
  events.emit(isMatch ? "cards.loop.turn-index" : "cards.settle.per-player", index, player.id);
  if (index !== player.seat) events.emit("cards.loop.turn-wraps", index, player.id);
  if (visitedPlayer && visitedPlayer !== player) events.emit("cards.quirk.empty-user-id", player);
  if (visitedPlayer && !isMatch) events.unsettled("cards.quirk.empty-user-id", "open:empty-user-id");
  if (isMatch && world.turnHolderWritten && seatAt(stored(view.table, TURN_HOLDER), view) !== player.seat) {
    events.emit("cards.quirk.turn-holder-ignored", player);
  }
}

/** That a mapped list is not taken for a collection shows if it has an element at this position. */
export function reportOpaqueInts(events: Reporter, value: Value, position = 0): void {
  if (value.kind === "ints" && position < value.items.length) events.emit("cards.quirk.int-list-opaque", value);
}

/** The original pairs arguments with parameters in any order. That is harmless if all get the same, or none gets any. */
export function reportBinding(scope: Scope, { parameters }: Flow, { args }: Call): void {
  if (parameters.size < 2 || args.length === 0) return;
  if (
    args.length < parameters.size ||
    varies(scope, () => args.map((arg) => (arg.kind === "int" ? arg.number : arg)))
  ) {
    scope.events?.unsettled("cards.eval.parameters", "hash-order");
  }
}

/** Node 15 has selected no cards. Had a bar followed a lone id, it would test that card, or fail for lack of it. */
export function reportLoneId(
  scope: Scope,
  selection: string,
  matches: (cards: readonly CardValue[], scope: Scope) => boolean,
): void {
  if (!/^card_\d+$/.test(selection)) return;
  const answerFor = (...cards: CardValue[]): boolean | string => whatIf(scope, (unheard) => matches(cards, unheard));
  const card = scope.world.cards.get(selection);
  const meant = card && answerFor(card);
  if (typeof meant !== "boolean" || meant !== answerFor()) {
    scope.events?.emit("cards.quirk.single-card-check", undefined, selection);
  }
}

/** A keyword for one of the compared plays is read outside a compare flow. */
export function reportSideWithoutPlays({ events, call }: Scope, { parameters }: Flow, word: string): void {
  const position = parameters.get(word);
  events?.emit("cards.eval.compared-plays", undefined, word);
  if (position !== undefined && call?.args[position]) {
    events?.emit("cards.quirk.parameter-named-like-play", undefined, word);
  }
}

/** A card is used as a number. Without a rank under either name, the original takes whichever property it meets first. */
export function reportRank(scope: Scope, events: Reporter, card: CardValue): void {
  const { properties } = card;
  events.emit("cards.value.card-number", card);
  if (properties[RANK] !== undefined || !varies(scope, () => Object.values(properties))) return;
  if (properties[GARBLED_RANK] === undefined) events.unsettled("cards.value.card-number", "hash-order");
  else events.emit("cards.quirk.garbled-rank", card);
}
