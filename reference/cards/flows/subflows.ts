import { fail } from "../errors.ts";
import { compileBranch, compileValue } from "../expressions/index.ts";
import { compileReference, constant } from "../expressions/references.ts";
import { fieldsOf, integerOr, isInteger, textOf } from "../json.ts";
import { exactInteger } from "../limits.ts";
import type { FlowDesign } from "../load/design.ts";
import { NodeType } from "../node-types.ts";
import { compileAll, contentOf, describe, entryOf, evaluate, linkFlow, type Node, STEP_LIMIT } from "../nodes.ts";
import type { Properties } from "../properties.ts";
import type { Compiled, Expression, Scope } from "../scope.ts";
import { noteStep } from "../tracing/nodes.ts";
import { NONE } from "../values.ts";

/** One of the two plays that a compare flow ranks. */
export type Side = "A" | "B";

/** How build, compare and method flows differ. All three compute an answer and cannot change the game. */
interface Subflow<Answer> {
  readonly kind: "build" | "compare" | "method";
  readonly startType: number;
  readonly returnType: number;
  readonly compileReturn: (node: Node) => Compiled<Answer>;
  /** The answer when a node has no successor. */
  readonly runOff: (last: Node) => Answer;
}

export function compileBuildFlow(design: FlowDesign): Compiled<Properties | undefined> {
  return compileSubflow(design, [], {
    kind: "build",
    startType: NodeType.BuildStart,
    returnType: NodeType.BuildResult,
    compileReturn: compileBuildResult,
    runOff: () => undefined,
  });
}

export function compileCompareFlow(design: FlowDesign): Compiled<Side> {
  return compileSubflow(design, [], {
    kind: "compare",
    startType: NodeType.CompareStart,
    returnType: NodeType.CompareResult,
    compileReturn: compileCompareResult,
    runOff: (last) => fail("compare-no-result", `the comparison stops at ${describe(last)} without a result`),
  });
}

export function compileMethodFlow(design: FlowDesign, parameters: readonly string[]): Expression {
  return compileSubflow(design, parameters, {
    kind: "method",
    startType: NodeType.MethodStart,
    returnType: NodeType.MethodReturn,
    compileReturn: compileMethodReturn,
    runOff: () => NONE,
  });
}

function compileSubflow<Answer>(
  design: FlowDesign,
  parameters: readonly string[],
  subflow: Subflow<Answer>,
): Compiled<Answer> {
  const { kind, startType, returnType, compileReturn, runOff } = subflow;
  const flow = linkFlow(design, kind, parameters, compileValue);
  const entry = entryOf(flow);
  const returns = compileAll(flow, returnType, compileReturn);
  const branches = compileAll(flow, NodeType.Branch, compileBranch);

  function advance(node: Node, scope: Scope, decided: Set<Node>): Node | undefined {
    const branch = branches.get(node);
    if (branch) {
      if (decided.has(node)) fail(`${kind}-flow-loop`, `${describe(node)} is reached a second time`);
      decided.add(node);
      return branch(scope);
    }
    // Quirk `cards.quirk.assign-ignored`: a step is evaluated as a value, and as a value an assignment does nothing.
    if (node.type !== startType) evaluate(node, scope);
    return node.next;
  }

  function run(scope: Scope): Answer {
    const decided = new Set<Node>();
    let node = entry;
    for (let step = 0; step < STEP_LIMIT; step++) {
      noteStep(scope, node);
      scope.meter.spend(1);
      const answer = returns.get(node);
      if (answer) return answer(scope);
      const next = advance(node, scope, decided);
      if (!next) return runOff(node);
      node = next;
    }
    return fail(`${kind}-flow-step-limit`, `${flow.path} does not end within ${STEP_LIMIT} nodes`);
  }

  return (scope) => {
    scope.meter.enterFlow();
    const answer = run(scope);
    scope.meter.leave();
    return answer;
  };
}

/** `cards.node.build-result-literals`: a property given as a reference is dropped. */
function compileBuildResult(node: Node): Compiled<Properties | undefined> {
  const content = contentOf(node);
  if (content.result !== 1) return () => undefined;
  const literals = Object.entries(fieldsOf(content.properties)).flatMap(([name, value]) =>
    isInteger(value) ? [[name, exactInteger(value)] as const] : [],
  );
  const properties = Object.fromEntries(literals);
  return () => properties;
}

/** `cards.node.compare-result` */
function compileCompareResult(node: Node): Compiled<Side> {
  const winner = integerOr(node.content?.result, 0) === 0 ? "A" : "B";
  return () => winner;
}

/** `cards.node.return` */
function compileMethodReturn(node: Node): Expression {
  const reference = textOf(contentOf(node).return);
  return reference === "void" ? constant(NONE) : compileReference(node.flow, reference);
}
