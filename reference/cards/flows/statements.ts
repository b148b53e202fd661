import { fail } from "../errors.ts";
import { compileBranch } from "../expressions/index.ts";
import { integerOr, listOf } from "../json.ts";
import { limitOptions } from "../limits.ts";
import { NodeType } from "../node-types.ts";
import { describe, entryOf, type Node } from "../nodes.ts";
import { store, stored } from "../properties.ts";
import { type Compiled, currentPlayer, type Scope } from "../scope.ts";
import { reportPassedOver } from "../tracing/flow-reports.ts";
import { seatAt } from "../world.ts";
import { compileAssign } from "./assign.ts";
import { compileDeal } from "./deal.ts";

/** A node as a step of the match or end flow. It gives the node to go to, or "stop" to end the run. */
export type Statement = Compiled<Node | "stop">;

const DEFAULT_TIMER = 30;

export function compileStatement(node: Node): Statement {
  switch (node.type) {
    case NodeType.Assign:
      return thenContinue(node, compileAssign(node));
    case NodeType.Deal:
      return thenContinue(node, compileDeal(node));
    case NodeType.Shuffle:
      return thenContinue(node, reverseDeck);
    case NodeType.Branch:
      return compileRequiredBranch(node);
    case NodeType.WaitForCards:
    case NodeType.WaitForChoice:
      return compileWait(node);
    case NodeType.Settle:
      return beginSettlement;
    case NodeType.Result:
      return compileResult(node);
    default:
      return compilePassive(node);
  }
}

function successorOf(node: Node): Node {
  return node.next ?? fail("missing-next", `${describe(node)} has no next`);
}

function thenContinue(node: Node, effect: Compiled<void>): Statement {
  return (scope) => {
    effect(scope);
    return successorOf(node);
  };
}

/**
 * `cards.node.passive`: any other node is not evaluated.
 * Quirks `cards.quirk.call-statement-skipped` and `cards.quirk.sort-statement-ignored`: not even a call or a sort is.
 */
function compilePassive(node: Node): Statement {
  return (scope) => {
    if (scope.events) reportPassedOver(scope, node);
    return successorOf(node);
  };
}

/** Quirk `cards.quirk.shuffle-reverses`: that is all that a shuffle does. */
function reverseDeck({ world, events }: Scope): void {
  world.deck.reverse();
  if (world.deck.length > 1) events?.emit("cards.quirk.shuffle-reverses");
}

function compileRequiredBranch(node: Node): Statement {
  const branch = compileBranch(node);
  return (scope) => branch(scope) ?? fail("missing-branch", `${describe(node)} lacks the exit that it chose`);
}

function compileWait(node: Node): Statement {
  const seconds = integerOr(node.content?.timer, DEFAULT_TIMER);
  const timer = seconds < 0 ? DEFAULT_TIMER : seconds;
  const offered = listOf(node.content?.options);
  limitOptions(offered);
  const options = JSON.stringify(offered);
  return (scope) => {
    const player = currentPlayer(scope);
    scope.world.pending = { node, player, timer, options };
    scope.events?.emit("cards.action.timer-options", timer);
    scope.events?.emit("cards.loop.stops-on-action");
    scope.events?.stepGives(player);
    return "stop";
  };
}

/** Results recorded so far stay. */
function beginSettlement({ world, rule, events }: Scope): Node {
  if (world.activeFlow === "end") events?.emit("cards.settle.restart");
  world.activeFlow = "end";
  world.table.settlement_index = 0;
  return entryOf(rule.flows.end);
}

/** It starts its own flow again, even the match flow. */
function compileResult(node: Node): Statement {
  const result = integerOr(node.content?.result, 0);
  return (scope) => {
    const { world, events } = scope;
    if (node.flow.kind === "match") events?.emit("cards.settle.result-in-match");
    const { id } = currentPlayer(scope);
    store(world.results, id, result);
    events?.stepGives(result, id);
    const settled = seatAt(stored(world.table, "settlement_index"), world) + 1;
    world.table.settlement_index = settled;
    world.finished = settled === world.players.length;
    if (world.finished) events?.emit("cards.loop.stops-when-settled");
    return world.finished ? "stop" : entryOf(node.flow);
  };
}
