/** The way that a step took through a rule's flows. */

import { isMap } from "../../../model/fields.ts";
import { type CardsEvent, type CardsState, flowsIn, NodeType } from "../../../reference/cards/index.ts";
import type { HeardStep } from "../view.ts";
import { edgeKey, type FlowMarks } from "./flow-graph.tsx";
import { describeEventValue } from "./wording.ts";

export interface FlowPath {
  /** By the flow's title, for each flow that the step went through or waits in. */
  marks: Map<string, Required<FlowMarks>>;
  /** The flow in which the step came to rest, or was refused. */
  flow?: string;
}

export function pathOf({ setup, result, events }: HeardStep<CardsState, CardsEvent>): FlowPath {
  const titles = new Map(flowsIn(isMap(setup) && setup.design).map(({ id, title }) => [id, title]));
  const path: FlowPath = { marks: new Map() };
  const marksIn = (flow: string): Required<FlowMarks> => {
    const title = titles.get(flow) ?? flow;
    const marks = path.marks.get(title) ?? { nodes: new Map(), edges: new Set(), values: new Map(), focus: "" };
    path.marks.set(title, marks);
    return marks;
  };
  const pending = result.state?.pending_action;
  const waitingFlow = `${result.state?.active_flow}_flow`;
  const lastSteps = new Map<string, CardsEvent>();
  let lastFlow: string | undefined;
  let failedFlow: string | undefined;

  for (const event of events) {
    const { clause, flow, node, role } = event;
    if (flow === undefined || node === undefined || !(role || clause === "cards.action.resumes")) continue;
    const marks = marksIn(flow);
    if (marks.nodes.get(node) !== "failed") marks.nodes.set(node, role === "error" ? "failed" : "visited");
    if (role === "value" && !event.error) marks.values.set(node, describeEventValue(event.value));
    if (role === "error") [marks.focus, failedFlow] = [node, flow];
    if (role === "value" || role === "error") continue;
    const last = lastSteps.get(flow);
    const kind = last?.type === NodeType.Branch ? (last.value ? "yes" : "no") : "next";
    if (last?.node !== undefined) marks.edges.add(edgeKey({ from: last.node, kind, to: node }));
    lastSteps.set(flow, event);
    lastFlow = flow;
    // A step that an error cut short is reported after the node that failed.
    if (flow !== failedFlow) marks.focus = node;
  }
  if (pending) {
    marksIn(waitingFlow).nodes.set(pending.id, "current");
    marksIn(waitingFlow).focus = pending.id;
  }
  const flow = failedFlow ?? (pending && !(result.error && lastFlow) ? waitingFlow : lastFlow);
  return { ...path, flow: flow && titles.get(flow) };
}
