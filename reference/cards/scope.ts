import { fail } from "./errors.ts";
import type { Side } from "./flows/subflows.ts";
import { ALL_PLAYERS, DECK } from "./keywords.ts";
import { Meter } from "./limits.ts";
import { stored } from "./properties.ts";
import type { Rule } from "./rule.ts";
import { WatchedGame } from "./tracing/empty-game.ts";
import type { Reporter } from "./tracing/reporter.ts";
import { reportCurrentPlayer } from "./tracing/value-reports.ts";
import { type CardValue, cards, int, type Play, type Player, players, type Value } from "./values.ts";
import { seatAt, type View, type World } from "./world.ts";

/** What a piece of a rule can see while it runs. */
export interface Scope {
  readonly rule: Rule;
  readonly meter: Meter;
  readonly events: Reporter | undefined;
  /** The real game. Only statements and actions touch it; expressions read `view`. */
  readonly world: World;
  readonly view: View;
  readonly inputCards: readonly CardValue[];
  /** Set while node 11 visits a card or a player. */
  readonly visitedCard: CardValue | undefined;
  readonly visitedPlayer: Player | undefined;
  /** Set for a compare flow. */
  readonly plays: Readonly<Record<Side, Play>> | undefined;
  /** Set for a method's flow. */
  readonly call: Call | undefined;
}

export interface Call {
  /** A parameter past the end of this list is unbound. */
  readonly args: readonly Value[];
  readonly findReceiver: Compiled<Value | undefined>;
}

/** A piece of a rule, ready to run. */
export type Compiled<Result> = (scope: Scope) => Result;
export type Expression = Compiled<Value>;

const EMPTY_GAME: View = {
  activeFlow: "match",
  players: [],
  table: {},
  deck: [],
  cards: new Map(),
  lastActionCards: [],
};

/** The scope of the match flow and the end flow. */
export function gameScope(rule: Rule, world: World, events: Reporter | undefined): Scope {
  return {
    rule,
    meter: new Meter(),
    events,
    world,
    view: world,
    inputCards: [],
    visitedCard: undefined,
    visitedPlayer: undefined,
    plays: undefined,
    call: undefined,
  };
}

/** Quirk `cards.quirk.cardset-flows-see-no-game`: build and compare flows run against an empty game. */
export function cardsetScope(caller: Scope, inputCards: readonly CardValue[], plays?: Scope["plays"]): Scope {
  const view = caller.events ? new WatchedGame(caller, EMPTY_GAME, inputCards) : EMPTY_GAME;
  return { ...caller, view, inputCards, plays, visitedCard: undefined, visitedPlayer: undefined };
}

export function visiting(scope: Scope, element: CardValue | Player): Scope {
  // Spelt out, because a spread here makes a test over a collection ten times slower.
  const { rule, meter, events, world, view, inputCards, visitedCard, visitedPlayer, plays, call } = scope;
  events?.emit(element.kind === "card" ? "cards.eval.visited-card" : "cards.eval.player-override", element);
  if (element.id === "" && visitedPlayer?.id) events?.unsettled("cards.quirk.empty-user-id", "open:empty-user-id");
  return element.kind === "card"
    ? { rule, meter, events, world, view, inputCards: [element], visitedCard: element, visitedPlayer, plays, call }
    : { rule, meter, events, world, view, inputCards, visitedCard, visitedPlayer: element, plays, call };
}

/**
 * Quirk `cards.quirk.empty-user-id`: the original marks "nobody is being visited" with an empty user id.
 * Quirk `cards.quirk.turn-holder-ignored`: the turn follows `player_index`, never the editor's own property for it.
 */
export function currentPlayer(scope: Scope): Player {
  const { view, visitedPlayer, events } = scope;
  if (visitedPlayer && visitedPlayer.id !== "") return visitedPlayer;
  const index = view.activeFlow === "match" ? stored(view.table, "player_index") : settlementIndex(scope);
  const player = view.players[seatAt(index, view)] ?? fail("no-players", "there is no player to be the current one");
  if (events) reportCurrentPlayer(scope, events, index, player);
  return player;
}

function settlementIndex({ view, visitedPlayer }: Scope): number {
  return visitedPlayer?.seat ?? stored(view.table, "settlement_index");
}

export function readLiveTable(scope: Scope, property: string): Value {
  const value = tableProperty(scope, property);
  scope.events?.emit("cards.eval.live-table", value, property);
  return value;
}

export function tableProperty(scope: Scope, property: string): Value {
  const { view } = scope;
  if (property === ALL_PLAYERS) return players(view.players);
  if (property === DECK) return cards(view.deck);
  return int(property === "settlement_index" ? settlementIndex(scope) : stored(view.table, property));
}
