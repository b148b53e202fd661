/** The events of steps that take some working out. */

import { compileKeywordOr, compileOperand, constant } from "../expressions/references.ts";
import { NodeType } from "../node-types.ts";
import type { Node } from "../nodes.ts";
import type { Scope } from "../scope.ts";
import { elementsOf, type Value } from "../values.ts";
import type { Reporter } from "./reporter.ts";
import { whatIf } from "./what-if.ts";

/** A value that no keyword gives. */
const UNSHADOWED: Value = { kind: "none" };

/** A step of the match or end flow does nothing. */
export function reportPassedOver(scope: Scope, node: Node): void {
  if (node.type === NodeType.Call) scope.events?.emit("cards.quirk.call-statement-skipped");
  if (node.type === NodeType.Sort) reportIgnoredSort(scope, node);
}

/** A step of a build, compare or method flow is about to be evaluated for nothing. */
export function reportDropped(scope: Scope, node: Node): void {
  if (node.type === NodeType.Assign && node.content) scope.events?.emit("cards.quirk.assign-ignored");
  if (node.type === NodeType.Sort) reportIgnoredSort(scope, node);
}

/** It makes a difference if it would move something, or fail. */
function reportIgnoredSort(scope: Scope, node: Node): void {
  const moves = whatIf(scope, (unheard) => {
    const sorted = elementsOf(node.value(unheard));
    return elementsOf(compileOperand(node, "selection")(unheard)).some((item, position) => item !== sorted[position]);
  });
  if (moves !== false) scope.events?.emit("cards.quirk.sort-statement-ignored");
}

/** A step's id is a keyword or a parameter, which may have no meaning just now. */
export function reportShadowed(scope: Scope, { flow, id }: Node): void {
  if (whatIf(scope, compileKeywordOr(flow, id, constant(UNSHADOWED))) !== UNSHADOWED) {
    scope.events?.emit("cards.quirk.keyword-named-step");
  }
}

export function reportResuming(events: Reporter, wait: Node, next: Node | undefined): void {
  const meant = wait.next ? "cards.action.resumes" : "cards.action.repeats-without-next";
  events.emitAt(wait.flow.id, wait.id, next === (wait.next ?? wait) ? meant : "cards.quirk.end-wait-resumes-in-match");
}
