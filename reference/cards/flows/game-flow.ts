import { failWhenReached } from "../errors.ts";
import { compileValue } from "../expressions/index.ts";
import type { FlowDesign } from "../load/design.ts";
import { describe, type Flow, failAfter, LONG_RUN, linkFlow, type Node, STEP_LIMIT } from "../nodes.ts";
import { stored } from "../properties.ts";
import type { Scope } from "../scope.ts";
import { reportResuming } from "../tracing/flow-reports.ts";
import { compileStatement, type Statement } from "./statements.ts";

/** The match flow or the end flow: the two that change the game. */
export interface GameFlow extends Flow {
  readonly statements: ReadonlyMap<Node, Statement>;
}

export function compileGameFlow(design: FlowDesign, kind: "match" | "end"): GameFlow {
  const flow = linkFlow(design, kind, [], compileValue);
  const statements = new Map<Node, Statement>();
  for (const node of flow.nodes.values()) {
    const statement = failWhenReached(() => compileStatement(node));
    statements.set(node, statement);
  }
  return { ...flow, statements };
}

/** Runs from a node of the active flow until the game waits for a player or is finished. */
export function runFrom(first: Node, scope: Scope): void {
  const { world, rule, events } = scope;
  let node = first;
  for (let step = 0; step < STEP_LIMIT; step++) {
    if (step === LONG_RUN) events?.emit("cards.loop.step-limit", step);
    if (stored(world.table, "settlement_index") >= world.players.length) {
      world.finished = world.activeFlow === "end";
      events?.emit("cards.settle.index-ends-game", world.finished);
      if (world.finished) return;
    }
    const statement = rule.flows[world.activeFlow].statements.get(node) as Statement;
    events?.beginStep(node);
    const next = statement(scope);
    events?.endStep();
    if (next === "stop") return;
    node = next;
  }
  failAfter(
    node,
    scope,
    "step-limit",
    `the game neither waits nor ends within ${STEP_LIMIT} steps; it is at ${describe(node)}`,
  );
}

/**
 * Goes on after an action.
 * Quirk `cards.quirk.end-wait-resumes-in-match`: the wait node's id is looked up in the match flow, whichever flow
 * waited, and the id of that node's successor in the active flow.
 */
export function resumeAfter(wait: Node, scope: Scope): void {
  const namesake = scope.rule.flows.match.nodes.get(wait.id);
  const next = namesake && wait.flow.nodes.get((namesake.next ?? namesake).id);
  if (scope.events) reportResuming(scope.events, wait, next);
  runFrom(
    next ?? failAfter(wait, scope, "node-not-found", `the match flow gives no way to resume after ${describe(wait)}`),
    scope,
  );
}
