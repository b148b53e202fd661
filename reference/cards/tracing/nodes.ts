/** The nodes that run, and the quirks of the flows that they run in. */

import type { Trace } from "../../game.ts";
import { isInteger } from "../json.ts";
import { CURRENT_PLAYER, TURN_HOLDER } from "../keywords.ts";
import { NODE_TYPES, NodeType } from "../node-types.ts";
import type { Node } from "../nodes.ts";
import { stored } from "../properties.ts";
import type { Scope } from "../scope.ts";
import type { Collection, Player, Value } from "../values.ts";
import type { World } from "../world.ts";
import { needsNoProbe, outcomeOf, probe, quirk } from "./probes.ts";

const WITH_OPERATOR: ReadonlySet<number> = new Set([
  NodeType.Property,
  NodeType.Arithmetic,
  NodeType.ExistsOrAll,
  NodeType.AndOr,
  NodeType.Compare,
]);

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
