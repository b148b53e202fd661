/** Faults in how a flow's nodes are joined: loose ends, cycles, and steps that do not belong. */

import { ENTRY_NODE, NodeType, successorsOf } from "../../../../../reference/cards/index.ts";
import { fieldsOf } from "../../../../../reference/cards/json.ts";
import { isSubflow } from "../../../../../reference/cards/node-info.ts";
import { SUBFLOWS } from "../../../../../reference/cards/node-types.ts";
import { type Fault, faultAt, type Told } from "../fault.ts";
import { toldOfQuirk } from "../quirks.ts";
import { evaluatedBy, isValueNode, type LiveFlow } from "./reach.ts";

const WAITS: readonly unknown[] = [NodeType.WaitForCards, NodeType.WaitForChoice];
const IDS_SHOWN = 8;

const NO_RETURN = {
  match: ["No path through this flow settles the game, so it cannot end.", "lead it to a settle node (type 18)"],
  end: ["No path through this flow gives a result.", "lead it to a result node (type 24)"],
  build: [
    "No path through this flow gives a result, so no cards are ever this cardset.",
    "lead it to a build result (type 28)",
  ],
  compare: [
    "No path through this flow gives a result, so every play that it judges is refused.",
    "lead it to a compare result (type 30)",
  ],
  method: [
    "No path through this flow returns, so the method's value is always nothing.",
    "lead it to a return (type 26)",
  ],
} as const;

export function* pathFaults(flow: LiveFlow): Generator<Fault> {
  const { kind, nodes, steps } = flow;
  if (steps.length === 0) return;
  const typeOf = (id: string): unknown => fieldsOf(nodes[id]).type;
  const ends: unknown[] = isSubflow(kind)
    ? [SUBFLOWS[kind].returnType]
    : [NodeType.Result, ...(kind === "match" ? [NodeType.Settle] : [])];
  const returns = steps.some((id) => ends.includes(typeOf(id)));
  if (!returns) {
    const [problem, fix] = NO_RETURN[kind];
    yield faultAt(flow, ENTRY_NODE, { code: kind === "match" ? "no-end" : "no-return", problem, fix });
  }
  for (const id of steps) {
    if (typeOf(id) === NodeType.Assign && isSubflow(kind)) yield faultAt(flow, id, toldOfQuirk("assign-ignored"));
    // A build flow or a method may run off on purpose, and a wait without a successor asks again.
    const mustGoOn = isSubflow(kind) ? kind === "compare" && returns : !WAITS.includes(typeOf(id));
    for (const { exit } of mustGoOn ? successorsOf(nodes[id], kind).filter(({ to }) => to === undefined) : []) {
      const then = kind === "compare" ? "a play that comes this way is refused" : "a game that comes this way fails";
      const clause = kind === "compare" ? "cards.loop.running-off" : "cards.loop.missing-successor";
      yield faultAt(flow, id, {
        code: "loose-end",
        clause,
        problem: `It has no "${exit}", so ${then}.`,
        fix: "join that exit to a node",
      });
    }
  }

  // In the match and end flows a branch may leave a loop, and a wait gives the players their turn in it.
  const loopsOn = (id: string): string[] =>
    !isSubflow(kind) && [NodeType.Branch, ...WAITS].includes(typeOf(id))
      ? []
      : successorsOf(nodes[id], kind).flatMap(({ to }) => to ?? []);
  for (const [id, route] of cyclesIn(steps, loopsOn))
    yield faultAt(flow, id, isSubflow(kind) ? subflowLoop(route) : gameLoop(route));
  const reads = (id: string): string[] => (isValueNode(nodes[id]) ? evaluatedBy(nodes[id], flow) : []);
  for (const [id, route] of cyclesIn([...flow.values], reads)) {
    const fix = /^\d+$/.test(id)
      ? `break the cycle; if "${id}" is meant as a number, write "+${id}"`
      : "break the cycle";
    const problem = `Its value needs itself (${route}), which crashes the original.`;
    yield faultAt(flow, id, { code: "reference-cycle", problem, fix });
  }
}

function gameLoop(route: string): Told {
  const problem = `The steps ${route} go round without a wait or a way out.`;
  return { code: "step-cycle", clause: "cards.loop.step-limit", problem, fix: "put a branch or a wait into the loop" };
}

function subflowLoop(route: string): Told {
  const problem = `The steps ${route} form a loop, and a build, compare or method flow fails if it goes round one.`;
  const fix = "test a collection with an exists or all node (type 11) instead";
  return { code: "step-cycle", clause: "cards.loop.branch-revisit", problem, fix };
}

/** Each node at which a cycle closes, with the way round. It keeps its own stack, as a flow may be a very long chain. */
function cyclesIn(ids: readonly string[], leadsTo: (id: string) => string[]): Map<string, string> {
  const cycles = new Map<string, string>();
  const known = new Set(ids);
  const depthOf = new Map<string, number | "done">();
  const stack: { id: string; left: string[] }[] = [];
  const enter = (id: string): void => {
    depthOf.set(id, stack.length);
    stack.push({ id, left: leadsTo(id).filter((next) => known.has(next)) });
  };
  for (const first of ids) {
    if (!depthOf.has(first)) enter(first);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.left.pop();
      const depth = next === undefined ? "done" : depthOf.get(next);
      if (next === undefined) depthOf.set(stack.pop()?.id as string, "done");
      else if (depth === undefined) enter(next);
      else if (depth !== "done" && !cycles.has(next)) {
        const shown = stack.slice(depth, depth + IDS_SHOWN).map(({ id }) => id);
        cycles.set(next, [...shown, ...(stack.length - depth > IDS_SHOWN ? ["…"] : []), next].join(" → "));
      }
    }
  }
  return cycles;
}
