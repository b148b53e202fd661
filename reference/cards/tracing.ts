/**
 * All that the engine does only for a trace. Each function returns at once when there is none, and none changes a game.
 * A quirk is noted only where an engine without that bug would have done something else.
 */
import type { Trace } from "../game.ts";
import type { Dimension } from "./deck.ts";
import { asGameError } from "./errors.ts";
import type { Side } from "./flows/subflows.ts";
import { fieldsOf, isInteger } from "./json.ts";
import { ALL_PLAYERS, CURRENT_PLAYER, DECK, TURN_HOLDER } from "./keywords.ts";
import type { Meter } from "./limits.ts";
import { NODE_TYPES, NodeType } from "./node-types.ts";
import type { Flow, Node } from "./nodes.ts";
import { stored } from "./properties.ts";
import type { Cardset, Comparison } from "./rule.ts";
import type { Call, Scope } from "./scope.ts";
import type { CardValue, Collection, Play, Player, Value } from "./values.ts";
import type { View, Wait, World } from "./world.ts";

const HASH_ORDER = "hash-order";
const WITH_OPERATOR: ReadonlySet<number> = new Set([
  NodeType.Property,
  NodeType.Arithmetic,
  NodeType.ExistsOrAll,
  NodeType.AndOr,
  NodeType.Compare,
]);

function quirk({ trace }: Scope, name: string): void {
  trace?.quirks.add(`cards.quirk.${name}`);
}

/** Whether there is nothing to find out about a quirk: it has fired already, or this scope is itself a probe. */
function needsNoProbe({ trace, meter }: Scope, name: string): boolean {
  return meter.isSpare || trace?.quirks.has(`cards.quirk.${name}`) === true;
}

/** What some code gives, or the code of its error. */
function outcomeOf<T>(run: () => T): T | string {
  try {
    return run();
  } catch (error) {
    return asGameError(error).code;
  }
}

/** A scope for trying what the game itself does not do. */
function probe(scope: Scope, trace?: Trace): Scope {
  return { ...scope, trace, meter: scope.meter.spare() };
}

// Features.

const NODE_FEATURES = new Map([...NODE_TYPES.keys()].map((type) => [type, `node:${type}`]));
const notedIn: WeakMap<Node, Trace> = new WeakMap();

export function noteNode({ trace }: Scope, node: Node): void {
  if (!trace || notedIn.get(node) === trace) return;
  notedIn.set(node, trace);
  trace.features.add(`node:${node.type}`);
  if (!WITH_OPERATOR.has(node.type) || !node.content) return;
  const { operator } = node.content;
  trace.features.add(`op:${node.type}:${isInteger(operator) ? operator : 0}`);
}

/** As a step of the match or end flow a value node is passed over, so its operator is not used. */
export function noteStep(scope: Scope, node: Node): void {
  if (!scope.trace) return;
  scope.trace.features.add(NODE_FEATURES.get(node.type) as string);
  const inGameFlow = node.flow.kind === "game";
  if (node.type === NodeType.Call && inGameFlow) quirk(scope, "call-statement-skipped");
  if (node.type === NodeType.Assign && !inGameFlow && node.content) quirk(scope, "assign-ignored");
  if (node.type === NodeType.Sort && wouldReorder(scope, node)) quirk(scope, "sort-statement-ignored");
}

// Open points.

export function noteListAsRecord(trace: Trace | undefined, value: unknown): void {
  if (trace && Array.isArray(value)) trace.unsettled.add("open:list-as-record");
}

export function noteRepeatedPlayers(trace: Trace | undefined, userIds: readonly string[]): void {
  if (trace && new Set(userIds).size < userIds.length) trace.unsettled.add("open:repeated-players");
}

// Hash order.

/** The original reports whichever faulty entry of a map it meets first. */
export function noteRivalErrors<T>(trace: Trace | undefined, items: readonly T[], check: (item: T) => void): void {
  if (!trace) return;
  const codes = new Set<unknown>();
  for (const item of items) {
    const code = outcomeOf(() => check(item));
    if (code && codes.add(code).size > 1) break;
  }
  if (codes.size > 1) trace.unsettled.add(HASH_ORDER);
}

/** Default properties always come before user properties, so only the order within each group is open. */
export function noteDeckOrder(
  trace: Trace | undefined,
  defaults: readonly Dimension[],
  user: readonly Dimension[],
): void {
  if (!trace) return;
  const shows = ({ values }: Dimension): boolean => new Set(values).size > 1;
  for (const group of [defaults, user]) {
    const multiplying = group.filter(({ values }) => values.length > 1);
    if (multiplying.length > 1 && multiplying.some(shows)) trace.unsettled.add(HASH_ORDER);
  }
}

/** A card without a rank counts as whichever property the original meets first. */
export function noteUnrankedCard({ trace, meter }: Scope, card: CardValue): void {
  if (!trace || trace.unsettled.has(HASH_ORDER)) return;
  if (variesBy(meter, () => Object.values(card.properties))) trace.unsettled.add(HASH_ORDER);
}

/** The original pairs arguments with parameters in any order. That is harmless if all get the same, or none gets any. */
export function noteParameterRead({ trace, meter }: Scope, { parameters }: Flow, { args }: Call): void {
  if (!trace || trace.unsettled.has(HASH_ORDER) || parameters.size < 2 || args.length === 0) return;
  if (args.length < parameters.size || variesBy(meter, () => args.map(identityOf))) trace.unsettled.add(HASH_ORDER);
}

function identityOf(value: Value): unknown {
  return value.kind === "int" ? value.number : value;
}

/** Whether a list holds different things. Once the trace has used up its own work, the safe answer is yes. */
function variesBy(meter: Meter, list: () => readonly unknown[]): boolean {
  const varies = outcomeOf(() => {
    const items = list();
    meter.spare().spend(items.length);
    return new Set(items).size > 1;
  });
  return varies !== false;
}

/** Of several comparisons for one pair of cardsets, the original uses any one. */
export function noteRivalComparisons(
  scope: Scope,
  rivals: readonly Comparison[],
  wins: (rival: Comparison, scope: Scope) => boolean,
): void {
  if (!scope.trace || rivals.length < 2) return;
  const { unsettled } = scope.trace;
  const onlyUnsettled: Trace = { features: new Set(), quirks: new Set(), unsettled };
  const outcomes = new Set<boolean | string>();
  for (const rival of rivals) {
    outcomes.add(outcomeOf(() => wins(rival, probe(scope, onlyUnsettled))));
    if (outcomes.size > 1 || outcomes.has("limit-exceeded")) {
      unsettled.add(HASH_ORDER);
      return;
    }
  }
}

// Quirks of the flows.

export function noteShuffle(scope: Scope): void {
  if (scope.world.deck.length > 1) quirk(scope, "shuffle-reverses");
}

const reordered: WeakSet<Value> = new WeakSet();

/** Remembers which sorts moved something, for `wouldReorder`. */
export function noteSorted({ trace }: Scope, before: Collection, after: Collection): void {
  if (trace && after.items.some((item, position) => item !== before.items[position])) reordered.add(after);
}

function wouldReorder(scope: Scope, sort: Node): boolean {
  if (needsNoProbe(scope, "sort-statement-ignored")) return false;
  const unread: Trace = { features: new Set(), quirks: new Set(), unsettled: new Set() };
  const sorted = outcomeOf(() => sort.value(probe(scope, unread)));
  return typeof sorted === "string" || reordered.has(sorted);
}

export function noteResume(scope: Scope, wait: Node, next: Node | undefined): void {
  if (next !== (wait.next ?? wait)) quirk(scope, "end-wait-resumes-in-match");
}

export function noteTarget(scope: Scope, objectName: string): void {
  if (objectName === CURRENT_PLAYER) quirk(scope, "current-player-not-target");
}

const turnHolderWritten: WeakSet<World> = new WeakSet();

export function noteAssigned({ trace, world }: Scope, object: Value, property: string): void {
  if (trace && object.kind === "table" && property === TURN_HOLDER) turnHolderWritten.add(world);
}

export function noteTurn(scope: Scope, player: Player): void {
  const { trace, world } = scope;
  if (!trace || world.activeFlow !== "match" || !turnHolderWritten.has(world)) return;
  const holder = Math.max(stored(world.table, TURN_HOLDER), 0) % world.players.length;
  if (holder !== player.seat) quirk(scope, "turn-holder-ignored");
}

// Quirks of expressions.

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

/** Gives the empty game, made to note each read to which the real game has another answer. */
export function watchEmptyGame(scope: Scope, empty: View, inputCards: readonly CardValue[]): View {
  return scope.trace ? new WatchedGame(scope, empty, inputCards) : empty;
}

class WatchedGame implements View {
  readonly activeFlow = "match";
  readonly #scope: Scope;
  readonly #empty: View;
  readonly #inputCards: readonly CardValue[];

  constructor(scope: Scope, empty: View, inputCards: readonly CardValue[]) {
    this.#scope = scope;
    this.#empty = empty;
    this.#inputCards = inputCards;
  }

  get players(): View["players"] {
    return this.#list("players");
  }

  get deck(): View["deck"] {
    return this.#list("deck");
  }

  get lastActionCards(): View["lastActionCards"] {
    return this.#list("lastActionCards");
  }

  get table(): View["table"] {
    return new Proxy(this.#empty.table, {
      get: (_, name) => this.#hide(stored(this.#scope.world.table, String(name)) !== 0),
    });
  }

  get cards(): View["cards"] {
    const isInput = (id: string): boolean => this.#inputCards.some((card) => card.id === id);
    return { get: (id) => this.#hide(this.#scope.world.cards.get(id) !== undefined && !isInput(id)) };
  }

  #list<Name extends "players" | "deck" | "lastActionCards">(name: Name): View[Name] {
    this.#hide(this.#scope.world[name].length > 0);
    return this.#empty[name];
  }

  #hide(isThere: boolean): undefined {
    if (isThere) quirk(this.#scope, "cardset-flows-see-no-game");
  }
}

// Quirks of actions.

export function noteChoice(scope: Scope, { options }: Wait, choice: number): void {
  if (!scope.trace) return;
  const offered: unknown[] = JSON.parse(options);
  if (!offered.some((option) => option === choice || fieldsOf(option).value === choice))
    quirk(scope, "choice-unchecked");
}

export function noteRefusal(scope: Scope, accepted: boolean, actorBefore: Player | undefined): void {
  if (!accepted && scope.world.lastActor !== actorBefore) quirk(scope, "refusal-sets-last-player");
}

export function noteMustBeat(scope: Scope, player: Player): void {
  if (scope.world.lastPlay?.player === player) quirk(scope, "leader-not-freed");
}

/** Without the bug, cardsets are tried as declared, which for numeric ids is in numeric order. */
export function noteTrialOrder(
  scope: Scope,
  cards: readonly CardValue[],
  firstMatch: (cardsets: readonly Cardset[], cards: readonly CardValue[], scope: Scope) => Play | undefined,
): void {
  if (!scope.trace) return;
  const { trialOrder, cardsets } = scope.rule;
  const declared = [...cardsets.values()];
  if (declared.every((cardset, position) => cardset === trialOrder[position])) return;
  const winnerIn = (order: readonly Cardset[]): unknown =>
    outcomeOf(() => firstMatch(order, cards, probe(scope))?.cardset);
  if (winnerIn(declared) !== winnerIn(trialOrder)) quirk(scope, "cardset-id-order");
}
