/** Tells Stryker to leave alone the code that only reports events. It changes no answer, so no case could catch it. */

import { declareValuePlugin, PluginKind } from "@stryker-mutator/api/plugin";

/** The fields of a Babel node that matter here. */
interface SyntaxNode {
  type: string;
  name?: string;
  value?: unknown;
  arguments?: SyntaxNode[];
  id?: SyntaxNode | null;
  expression?: SyntaxNode;
  callee?: SyntaxNode;
  object?: SyntaxNode;
  property?: SyntaxNode;
  test?: SyntaxNode | null;
  consequent?: SyntaxNode;
  alternate?: SyntaxNode | null;
  body?: SyntaxNode | SyntaxNode[];
}

const isListener = (node?: SyntaxNode | null): boolean => (node?.property ?? node)?.name === "events";
const isReporter = (node?: SyntaxNode | null): boolean => /^report[A-Z]/.test(node?.name ?? "");

/** A call on `events`, a function `reportSomething` or a call of one, or a branch or loop that holds nothing else. */
export function onlyReports(node: SyntaxNode | undefined): boolean {
  switch (node?.type) {
    case "FunctionDeclaration":
      return isReporter(node.id);
    case "CallExpression":
    case "OptionalCallExpression":
      return isListener(node.callee?.object) || isReporter(node.callee);
    case "ExpressionStatement":
      return onlyReports(node.expression);
    case "IfStatement":
      return (
        (isListener(node.test) || onlyReports(node.consequent)) && (!node.alternate || onlyReports(node.alternate))
      );
    case "ForOfStatement":
    case "BlockStatement": {
      const statements = [node.body].flat();
      return statements.length > 0 && statements.every(onlyReports);
    }
    default:
      return false;
  }
}

const isClauseId = ({ value }: SyntaxNode): boolean => typeof value === "string" && /^(baba|cards)\./.test(value);

/** A helper that acts and reports takes the clause, and after it the words and lists that only describe the event. */
export function describesEvent(node: SyntaxNode, parent: SyntaxNode | undefined): boolean {
  if (!parent?.arguments || parent.callee?.name === "given") return false;
  const isLiteral = node.type === "StringLiteral" || node.type === "ArrayExpression";
  return isLiteral && parent.arguments.slice(0, parent.arguments.indexOf(node) + 1).some(isClauseId);
}

export const strykerPlugins = [
  declareValuePlugin(PluginKind.Ignore, "event-code", {
    shouldIgnore(path) {
      const { node, parent } = path as { node: SyntaxNode; parent?: SyntaxNode };
      return onlyReports(node) || describesEvent(node, parent) ? "It only reports events" : undefined;
    },
  }),
];
