/** The quirks of expressions. */

import type { Side } from "../flows/subflows.ts";
import { ALL_PLAYERS, DECK } from "../keywords.ts";
import { NodeType } from "../node-types.ts";
import type { Flow, Node } from "../nodes.ts";
import { stored } from "../properties.ts";
import type { Scope } from "../scope.ts";
import type { CardValue, Play, Value } from "../values.ts";
import { needsNoProbe, outcomeOf, probe, quirk } from "./probes.ts";

/** `position` is the first one at which an element would have made a difference. */
export function noteOpaqueInts(scope: Scope, value: Value, position = 0): void {
  if (value.kind === "ints" && position < value.items.length) quirk(scope, "int-list-opaque");
}

export function noteTableValueRead(scope: Scope, property: string): void {
  if (scope.trace && liveTableHas(scope, property)) quirk(scope, "table-value-empty");
}

function liveTableHas({ world, visitedPlayer }: Scope, property: string): boolean {
  if (property === ALL_PLAYERS) return world.players.length > 0;
  if (property === DECK) return world.deck.length > 0;
  if (property === "settlement_index" && visitedPlayer) return visitedPlayer.seat !== 0;
  return stored(world.table, property) !== 0;
}

export function noteCardSought(scope: Scope, id: string): void {
  if (scope.trace && id === "card_0" && scope.world.cards.get("card_1")) quirk(scope, "card-numbering");
}

export function noteLoneCardId(
  scope: Scope,
  selection: string,
  tested: readonly CardValue[],
  matches: (scope: Scope, cards: readonly CardValue[]) => boolean,
): void {
  if (!scope.trace || tested.length > 0 || !/^card_\d{1,16}$/.test(selection)) return;
  if (needsNoProbe(scope, "single-card-check")) return;
  const card = scope.world.cards.get(selection);
  const verdictOn = (cards: CardValue[]): unknown => outcomeOf(() => matches(probe(scope), cards));
  // With a bar, an id of no card would have been an error.
  const meant = card ? verdictOn([card]) : "unknown-card";
  if (typeof meant === "string" || meant !== verdictOn([])) quirk(scope, "single-card-check");
}

export function noteUnknownReference(scope: Scope, flow: Flow, word: string): void {
  if (flow.kind === "compare" && (word === "牌型A" || word === "牌型B")) quirk(scope, "keyword-space");
}

/** Reads the editor's spelling of a compared play, which may be followed by a dot and a property. */
function unspacedPlay(text: string): { side: Side; property?: string } | undefined {
  const [prefix, side, dot] = /^牌型([AB])(?:(\.)|$)/.exec(text) ?? [];
  if (!prefix) return undefined;
  return { side: side as Side, property: dot && text.slice(prefix.length) };
}

export function noteResultRead(scope: Scope, source: Node | undefined, property: string): void {
  if (!scope.trace || source?.type !== NodeType.CompareStart || source.flow.kind !== "compare") return;
  const meant = unspacedPlay(property);
  if (!meant || !scope.plays) return;
  const { properties } = scope.plays[meant.side];
  if (meant.property === undefined || stored(properties, meant.property) !== 0) quirk(scope, "keyword-space");
}

export function notePlayRead(scope: Scope, play: Play, property: string): void {
  if (!scope.trace) return;
  const { properties, cardset } = play;
  const meant =
    property === "牌型ID" ? cardset.number : stored(properties, unspacedPlay(property)?.property ?? property);
  if (meant !== stored(properties, property)) quirk(scope, "keyword-space");
}
