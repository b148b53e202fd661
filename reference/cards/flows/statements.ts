import { fail } from "../errors.ts";
import { compileBranch } from "../expressions/index.ts";
import { integerOr, listOf } from "../json.ts";
import { limitOptions } from "../limits.ts";
import { NodeType } from "../node-types.ts";
import { describe, entryOf, type Node } from "../nodes.ts";
import { store, stored } from "../properties.ts";
import { type Compiled, currentPlayer, type Scope } from "../scope.ts";
import { noteShuffle } from "../tracing/nodes.ts";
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
      // `cards.node.passive`: nothing is evaluated. Hence the quirks `cards.quirk.call-statement-skipped` and
      // `cards.quirk.sort-statement-ignored`.
      return () => successorOf(node);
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

/** Quirk `cards.quirk.shuffle-reverses`: nothing is random. */
function reverseDeck(scope: Scope): void {
  noteShuffle(scope);
  scope.world.deck.reverse();
}

function compileRequiredBranch(node: Node): Statement {
  const branch = compileBranch(node);
  return (scope) => branch(scope) ?? fail("missing-branch", `${describe(node)} lacks the exit that it chose`);
}

/** `cards.action.timer-options` */
function compileWait(node: Node): Statement {
  const seconds = integerOr(node.content?.timer, DEFAULT_TIMER);
  const timer = seconds < 0 ? DEFAULT_TIMER : seconds;
  const offered = listOf(node.content?.options);
  limitOptions(offered);
  const options = JSON.stringify(offered);
  return (scope) => {
    scope.world.pending = { node, player: currentPlayer(scope), timer, options };
    return "stop";
  };
}

/** `cards.node.settle`. Results recorded so far stay (`cards.settle.restart`). */
function beginSettlement({ world, rule }: Scope): Node {
  world.activeFlow = "end";
  world.table.settlement_index = 0;
  return entryOf(rule.flows.end);
}

/** `cards.node.result`. It starts its own flow again, even the match flow (`cards.settle.result-in-match`). */
function compileResult(node: Node): Statement {
  const result = integerOr(node.content?.result, 0);
  return (scope) => {
    const { world } = scope;
    store(world.results, currentPlayer(scope).id, result);
    const settled = seatAt(stored(world.table, "settlement_index"), world) + 1;
    world.table.settlement_index = settled;
    world.finished = settled === world.players.length;
    return world.finished ? "stop" : entryOf(node.flow);
  };
}
