import { fail } from "../errors.ts";
import { compileBranch, compileValue } from "../expressions/index.ts";
import { compileKeywordOr, compileReference, constant } from "../expressions/references.ts";
import { fieldsOf, integerOr, isInteger, textOf } from "../json.ts";
import { exactInteger } from "../limits.ts";
import type { FlowDesign } from "../load/design.ts";
import { NodeType, SUBFLOWS } from "../node-types.ts";
import {
  compileAll,
  contentOf,
  describe,
  entryOf,
  evaluate,
  failAfter,
  LONG_RUN,
  linkFlow,
  type Node,
  STEP_LIMIT,
} from "../nodes.ts";
import type { Properties } from "../properties.ts";
import type { Compiled, Expression, Scope } from "../scope.ts";
import { reportDropped, reportShadowed } from "../tracing/flow-reports.ts";
import { NONE } from "../values.ts";

/** One of the two plays that a compare flow ranks. */
export type Side = "A" | "B";

/** How build, compare and method flows differ. All three compute an answer and cannot change the game. */
interface Subflow<Answer> {
  readonly kind: keyof typeof SUBFLOWS;
  readonly compileReturn: (node: Node) => Compiled<Answer>;
  /** The answer when a node has no successor. */
  readonly runOff: (last: Node, scope: Scope) => Answer;
}

export function compileBuildFlow(design: FlowDesign): Compiled<Properties | undefined> {
  return compileSubflow(design, [], {
    kind: "build",
    compileReturn: compileBuildResult,
    runOff: () => undefined,
  });
}

export function compileCompareFlow(design: FlowDesign): Compiled<Side> {
  return compileSubflow(design, [], {
    kind: "compare",
    compileReturn: compileCompareResult,
    runOff: (last, scope) =>
      failAfter(last, scope, "compare-no-result", `the comparison stops at ${describe(last)} without a result`),
  });
}

export function compileMethodFlow(design: FlowDesign, parameters: readonly string[]): Expression {
  return compileSubflow(design, parameters, {
    kind: "method",
    compileReturn: compileMethodReturn,
    runOff: () => NONE,
  });
}

function compileSubflow<Answer>(
  design: FlowDesign,
  parameters: readonly string[],
  subflow: Subflow<Answer>,
): Compiled<Answer> {
  const { kind, compileReturn, runOff } = subflow;
  const { startType, returnType } = SUBFLOWS[kind];
  const flow = linkFlow(design, kind, parameters, compileValue);
  const entry = entryOf(flow);
  const returns = compileAll(flow, returnType, compileReturn);
  const branches = compileAll(flow, NodeType.Branch, compileBranch);
  /** Compiled when first reached, as most value nodes are never steps. */
  const others = new Map<Node, Compiled<unknown>>();

  function advance(node: Node, scope: Scope, decided: Set<Node>): Node | undefined {
    const branch = branches.get(node);
    if (branch) {
      if (decided.has(node)) fail(`${kind}-flow-loop`, `${describe(node)} is reached a second time`);
      decided.add(node);
      return branch(scope);
    }
    if (node.type === startType) return node.next;
    if (!others.has(node)) others.set(node, compileValueStep(node));
    others.get(node)?.(scope);
    return node.next;
  }

  function run(scope: Scope): Answer {
    const { events } = scope;
    const decided = new Set<Node>();
    let node = entry;
    for (let step = 0; step < STEP_LIMIT; step++) {
      if (step === LONG_RUN) events?.emit("cards.loop.sub-step-limit", step);
      events?.beginStep(node);
      scope.meter.spend(1);
      const returned = returns.get(node);
      if (returned) {
        const answer = returned(scope);
        events?.endStep();
        return answer;
      }
      const next = advance(node, scope, decided);
      events?.endStep();
      if (!next) {
        events?.emitAt(flow.id, node.id, "cards.loop.running-off");
        return runOff(node, scope);
      }
      node = next;
    }
    return failAfter(node, scope, `${kind}-flow-step-limit`, `${flow.path} does not end within ${STEP_LIMIT} nodes`);
  }

  return (scope) => {
    scope.meter.enterFlow();
    const answer = run(scope);
    scope.meter.leave();
    return answer;
  };
}

/**
 * Any other step is evaluated as a value, and that is dropped.
 * Quirks `cards.quirk.assign-ignored` and `cards.quirk.sort-statement-ignored`: so neither changes anything.
 * Quirk `cards.quirk.keyword-named-step`: its id is taken as a reference, in which a keyword or a parameter comes first.
 */
function compileValueStep(node: Node): Expression {
  const own: Expression = (scope) => {
    if (scope.events) reportDropped(scope, node);
    return evaluate(node, scope);
  };
  const step = compileKeywordOr(node.flow, node.id, own);
  if (step === own) return own;
  return (scope) => {
    if (scope.events) reportShadowed(scope, node);
    return step(scope);
  };
}

/** A property given as a reference is dropped. */
function compileBuildResult(node: Node): Compiled<Properties | undefined> {
  const content = contentOf(node);
  const matches = content.result === 1;
  const literals = Object.entries(fieldsOf(matches && content.properties)).flatMap(([name, value]) =>
    isInteger(value) ? [[name, exactInteger(value)] as const] : [],
  );
  const properties = matches ? Object.fromEntries(literals) : undefined;
  return ({ events }) => {
    if (matches) events?.emit("cards.node.build-result-literals", literals.length);
    events?.stepGives(matches);
    return properties;
  };
}

function compileCompareResult(node: Node): Compiled<Side> {
  const winner = integerOr(node.content?.result, 0) === 0 ? "A" : "B";
  return ({ events }) => {
    events?.stepGives(winner);
    return winner;
  };
}

function compileMethodReturn(node: Node): Expression {
  const reference = textOf(contentOf(node).return);
  const returned = reference === "void" ? constant(NONE) : compileReference(node.flow, reference);
  return (scope) => {
    const value = returned(scope);
    scope.events?.stepGives(value);
    return value;
  };
}
