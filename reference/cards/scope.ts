import type { Trace } from "../game.ts";
import { fail } from "./errors.ts";
import type { Side } from "./flows/subflows.ts";
import { ALL_PLAYERS, DECK } from "./keywords.ts";
import { Meter } from "./limits.ts";
import { stored } from "./properties.ts";
import type { Rule } from "./rule.ts";
import { watchEmptyGame } from "./tracing/empty-game.ts";
import { noteTurn } from "./tracing/nodes.ts";
import { type CardValue, cards, int, type Play, type Player, players, type Value } from "./values.ts";
import { seatAt, type View, type World } from "./world.ts";

/** What a piece of a rule can see while it runs. */
export interface Scope {
  readonly rule: Rule;
  readonly meter: Meter;
  readonly trace: Trace | undefined;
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
export function gameScope(rule: Rule, world: World, trace: Trace | undefined): Scope {
  return {
    rule,
    meter: new Meter(),
    trace,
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
  const view = watchEmptyGame(caller, EMPTY_GAME, inputCards);
  return { ...caller, view, inputCards, plays, visitedCard: undefined, visitedPlayer: undefined };
}

/** `cards.eval.visited-card`, `cards.eval.player-override` */
export function visiting(scope: Scope, element: CardValue | Player): Scope {
  // Spelt out, because a spread here makes a test over a collection ten times slower.
  const { rule, meter, trace, world, view, inputCards, visitedCard, visitedPlayer, plays, call } = scope;
  return element.kind === "card"
    ? { rule, meter, trace, world, view, inputCards: [element], visitedCard: element, visitedPlayer, plays, call }
    : { rule, meter, trace, world, view, inputCards, visitedCard, visitedPlayer: element, plays, call };
}

/** Quirk `cards.quirk.turn-holder-ignored`: the turn follows `player_index`, never the editor's own property for it. */
export function currentPlayer(scope: Scope): Player {
  const { view, visitedPlayer } = scope;
  if (visitedPlayer) return visitedPlayer;
  const index = stored(view.table, view.activeFlow === "match" ? "player_index" : "settlement_index");
  const player = view.players[seatAt(index, view)] ?? fail("no-players", "there is no player to be the current one");
  noteTurn(scope, player);
  return player;
}

/** `cards.eval.live-table` */
export function readLiveTable({ view, visitedPlayer }: Scope, property: string): Value {
  if (property === ALL_PLAYERS) return players(view.players);
  if (property === DECK) return cards(view.deck);
  if (property === "settlement_index" && visitedPlayer) return int(visitedPlayer.seat);
  return int(stored(view.table, property));
}
