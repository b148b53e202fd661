import type { Trace } from "../game.ts";
import { buildDeck } from "./deck.ts";
import { fail } from "./errors.ts";
import { HAND_SIZE, TURN_HOLDER } from "./keywords.ts";
import { limitPlayers } from "./limits.ts";
import { classNamed } from "./load/checks.ts";
import type { ClassDesign } from "./load/design.ts";
import type { Setup } from "./load/setup.ts";
import type { Node } from "./nodes.ts";
import type { Properties } from "./properties.ts";
import { noteRepeatedPlayers } from "./tracing/unsettled.ts";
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
  readonly discardPile: CardValue[];
  pending: Wait | undefined;
  readonly results: Properties;
  lastPlay: { readonly player: Player; readonly play: Play } | undefined;
  lastActor: Player | undefined;
  lastActionCards: readonly CardValue[];
  lastActionSkipped: boolean;
}

/** A wait node that has stopped the game until a player acts. */
export interface Wait {
  readonly node: Node;
  readonly player: Player;
  readonly timer: number;
  /** As JSON text, so that each state gets a copy of its own. */
  readonly options: string;
}

export function createWorld({ design, userIds }: Setup, trace: Trace | undefined): World {
  const players = seatPlayers(userIds, classNamed(design, "player"), trace);
  const deck = buildDeck(classNamed(design, "card"), trace);
  return {
    finished: false,
    activeFlow: "match",
    players,
    table: setTable(classNamed(design, "table"), players),
    deck,
    cards: new Map(deck.map((card) => [card.id, card])),
    discardPile: [],
    pending: undefined,
    results: {},
    lastPlay: undefined,
    lastActor: undefined,
    lastActionCards: [],
    lastActionSkipped: false,
  };
}

/** `cards.play.hand-count` */
export function recountHand(player: Player): void {
  player.properties[HAND_SIZE] = player.hand.length;
}

/** `cards.loop.turn-wraps`: a negative index is seat 0, and one that is too large wraps around. */
export function seatAt(index: number, view: View): number {
  return Math.max(index, 0) % view.players.length;
}

/** `cards.start.user-overrides-default` */
function initialProperties({ defaultProperties, userProperties }: ClassDesign): Properties {
  return Object.fromEntries([...defaultProperties, ...userProperties].map(({ name, initial }) => [name, initial]));
}

function seatPlayers(userIds: readonly string[], playerClass: ClassDesign, trace: Trace | undefined): Player[] {
  const properties = initialProperties(playerClass);
  limitPlayers(userIds.length, Object.keys(properties));
  noteRepeatedPlayers(trace, userIds);
  if (new Set(userIds).size < userIds.length) fail("malformed-setup", "setup.players names a user twice");
  return userIds.map((id, seat) => ({ kind: "player", id, seat, properties: { ...properties }, hand: [] }));
}

/** `cards.start.reserved-table`: the engine's own properties overwrite declared ones. */
function setTable(tableClass: ClassDesign, players: readonly Player[]): Properties {
  const table: Properties = {
    ...initialProperties(tableClass),
    player_index: 0,
    index: 0,
    cur_max: -1,
    settlement_index: 0,
  };
  if (players.length > 0) table[TURN_HOLDER] = 0;
  return table;
}
