import { buildDeck } from "./deck.ts";
import { fail } from "./errors.ts";
import { HAND_SIZE, TURN_HOLDER } from "./keywords.ts";
import { limitPlayers } from "./limits.ts";
import { classNamed } from "./load/checks.ts";
import type { ClassDesign } from "./load/design.ts";
import type { Setup } from "./load/setup.ts";
import type { Node } from "./nodes.ts";
import type { Properties } from "./properties.ts";
import { reportOverrides } from "./tracing/load-reports.ts";
import type { Reporter } from "./tracing/reporter.ts";
import type { CardValue, Play, Player } from "./values.ts";

/** The part of a game that expressions can read. */
export interface View {
  readonly activeFlow: "match" | "end";
  readonly players: readonly Player[];
  readonly table: Properties;
  readonly deck: readonly CardValue[];
  /** Every card by its id, wherever it lies. */
  readonly cards: Pick<ReadonlyMap<string, CardValue>, "get">;
  readonly lastActionCards: readonly CardValue[];
}

/** Everything that changes during a game. */
export interface World extends View {
  finished: boolean;
  activeFlow: "match" | "end";
  deck: CardValue[];
  readonly cards: ReadonlyMap<string, CardValue>;
  readonly discardPile: CardValue[];
  pending: Wait | undefined;
  readonly results: Properties;
  lastPlay: { readonly player: Player; readonly play: Play } | undefined;
  lastActor: Player | undefined;
  lastActionCards: readonly CardValue[];
  lastActionSkipped: boolean;
  /** Decides nothing: it only tells a listener whether `cards.quirk.turn-holder-ignored` can have fired. */
  turnHolderWritten: boolean;
}

/** A wait node that has stopped the game until a player acts. */
export interface Wait {
  readonly node: Node;
  readonly player: Player;
  readonly timer: number;
  /** As JSON text, so that each state gets a copy of its own. */
  readonly options: string;
}

export function createWorld(setup: Setup, events: Reporter | undefined): World {
  const { design } = setup;
  const players = seatPlayers(setup, events);
  const cardClass = classNamed(design, "card");
  if (events) reportOverrides(events, cardClass);
  const deck = buildDeck(cardClass, events);
  return {
    finished: false,
    activeFlow: "match",
    players,
    table: setTable(classNamed(design, "table"), players, events),
    deck,
    cards: new Map(deck.map((card) => [card.id, card])),
    discardPile: [],
    pending: undefined,
    results: {},
    lastPlay: undefined,
    lastActor: undefined,
    lastActionCards: [],
    lastActionSkipped: false,
    turnHolderWritten: false,
  };
}

export function copyCard({ kind, id, number, properties, firstProperty }: CardValue): CardValue {
  return { kind, id, number, properties: { ...properties }, firstProperty };
}

export function recountHand(player: Player, events: Reporter | undefined): void {
  player.properties[HAND_SIZE] = player.hand.length;
  events?.emit("cards.play.hand-count", player.hand.length, player.id);
}

/** `cards.loop.turn-wraps`: a negative index is seat 0, and one that is too large wraps around. */
export function seatAt(index: number, view: View): number {
  return Math.max(index, 0) % view.players.length;
}

function initialProperties(owner: ClassDesign, events: Reporter | undefined): Properties {
  if (events) reportOverrides(events, owner);
  const declared = [...owner.defaultProperties, ...owner.userProperties];
  return Object.fromEntries(declared.map(({ name, initial }) => [name, initial]));
}

function seatPlayers({ design, userIds, playerCount }: Setup, events: Reporter | undefined): Player[] {
  const properties = initialProperties(classNamed(design, "player"), events);
  const names = Object.keys(properties);
  limitPlayers(userIds.length, names);
  if (new Set(userIds).size < userIds.length) {
    events?.unsettled("cards.start.seats-from-players", "open:repeated-players");
    fail("malformed-setup", "setup.players names a user twice");
  }
  if (userIds.length !== playerCount) events?.emit("cards.start.seats-from-players", userIds.length);
  if (names.length > 0) events?.emit("cards.start.player-defaults");
  events?.emit("cards.start.empty-hands");
  return userIds.map((id, seat) => ({ kind: "player", id, seat, properties: { ...properties }, hand: [] }));
}

/** The engine's own properties overwrite declared ones. */
function setTable(tableClass: ClassDesign, [first]: readonly Player[], events: Reporter | undefined): Properties {
  const declared = initialProperties(tableClass, events);
  const own = { player_index: 0, index: 0, cur_max: -1, settlement_index: 0, ...(first && { [TURN_HOLDER]: 0 }) };
  events?.emit("cards.start.table-properties");
  if (events && Object.keys(own).some((name) => name in declared)) events.emit("cards.start.reserved-table");
  if (first) events?.emit("cards.start.first-player", first);
  return { ...declared, ...own };
}
