/** A request of the card game is one episode: any of its nodes may have spoilt any part of the state. */

import type { CardsEvent } from "../../reference/cards/events.ts";
import {
  exitsOf,
  flowsIn,
  NODE_TYPES,
  reachedFrom,
  referencesOf,
  startCards,
  type WrittenFlow,
} from "../../reference/cards/index.ts";
import type { Result } from "../../reference/session.ts";
import type { Scenario } from "../case.ts";
import {
  COMMON_SYMPTOMS,
  commonSymptom,
  type Diagnosis,
  type Episode,
  opening,
  partsOf,
  type Setting,
  type Sign,
  signOf,
} from "../causes/diagnosis.ts";
import { type Fields, isMap } from "../fields.ts";
import { equals } from "../patterns/match.ts";
import { scenarioIn } from "../playbacks.ts";
import { resultsOf } from "../replay.ts";
import type { Blame, Playback } from "../results.ts";

export const cardsDiagnosis: Diagnosis = {
  *episodes(scenario) {
    for (const { episode } of stepsOf(scenario)) yield [episode];
  },
  blame,
  unnoticed: () => [],
  bearing,
  topicOf: (clause) => clause,
  summary,
  around: (scenario, step) => ({ ...scenario, actions: scenario.actions.slice(0, step) }),
  reductions,
  size: (scenario) => scenario.actions.length + nodesIn(scenario).length,
  isSmall: () => true,
  showing: (state, symptom) => (symptom in state ? { [symptom]: state[symptom] } : { status: state.status }),
};

function* stepsOf(scenario: Scenario): Generator<{ result: Result; episode: Episode; isSettled: boolean }> {
  const signs = new Set<Sign>();
  let isSettled = true;
  const onEvent = (heard: unknown): void => {
    const { clause, role = "detail", value, unsettled } = heard as CardsEvent;
    if (unsettled) isSettled = false;
    else signs.add(signOf(clause, role, typeof value === "boolean" ? String(value) : undefined));
  };
  for (const result of resultsOf({ start: startCards }, scenario, { onEvent })) {
    yield { result, episode: [...signs].sort(), isSettled };
    signs.clear();
  }
}

/** The symptom is the first field that differs. Where the deck's order may vary, only the case can tell that. */
function blame(playback: Playback, reports: readonly string[], paths: readonly string[]): Blame | undefined {
  let step = 0;
  for (const { result, episode, isSettled } of stepsOf(scenarioIn(playback))) {
    const frame = playback.frames.find((one) => one.step === step);
    const isLast = frame === playback.frames.at(-1);
    const differs = (field: string): boolean =>
      reports.includes(field) && !!frame?.actual?.state && !equals(result.state?.[field], frame.actual.state[field]);
    const symptom =
      frame &&
      (commonSymptom(result, frame.actual, reports.includes("error-code")) ??
        (isSettled ? Object.keys(result.state ?? {}).find(differs) : undefined) ??
        (isLast ? /^\w+/.exec(paths[0] ?? "")?.[0] : undefined));
    if (symptom) return { step, wrong: [{ symptom, signs: [...episode] }] };
    step += 1;
  }
  return undefined;
}

function bearing(sign: Sign, symptom: string): number {
  const { kind } = partsOf(sign);
  if (kind === "error") return symptom === "accepted" || symptom === "other-error" ? 1 : 0.5;
  return kind === "detail" ? 0.8 : 0.9;
}

function summary({ sign }: Setting, symptom: string): string {
  const does =
    COMMON_SYMPTOMS[symptom as keyof typeof COMMON_SYMPTOMS] ?? `gives another "${symptom}" than the original`;
  return `${opening(situationOf(sign))}, the engine ${does}.`;
}

function situationOf(sign: Sign): string | undefined {
  const { clause, kind, word } = partsOf(sign);
  const nodes = [...NODE_TYPES.values()];
  const operator = nodes.flatMap(({ operators = [] }) => operators).find((one) => one.clause === clause);
  const node = nodes.find(({ asStep, asValue }) => asStep === clause || asValue === clause);
  const name = operator ? `"${operator.name}"` : node && `the node "${node.name}"`;
  if (kind === "error") return "a request breaks this clause";
  if (!name) return undefined;
  return `${name} ${word ? `comes out ${word}` : kind === "step" ? "runs" : "is evaluated"}`;
}

function designOf({ setup }: Scenario): unknown {
  return isMap(setup) && setup.design;
}

function nodesIn(scenario: Scenario): { flow: WrittenFlow; id: string }[] {
  return flowsIn(designOf(scenario)).flatMap((flow) => Object.keys(flow.nodes).map((id) => ({ flow, id })));
}

function* reductions(scenario: Scenario): Generator<Scenario> {
  const edited = (edit: (design: Fields) => void): Scenario => {
    const copy = structuredClone(scenario);
    const design = designOf(copy);
    if (isMap(design)) edit(design);
    for (const { nodes } of flowsIn(design)) dropUnreached(nodes);
    return copy;
  };
  for (const index of scenario.actions.keys()) yield { ...scenario, actions: scenario.actions.toSpliced(index, 1) };
  yield edited(() => {});
  // The owner of a flow is a cardset, a comparison or a method.
  for (const { path } of flowsIn(designOf(scenario)).filter((flow) => flow.path.length > 1))
    yield edited((design) => void delete at(design, path.slice(0, -2))[path.at(-2) ?? ""]);
  for (const { flow, id } of nodesIn(scenario)) {
    for (const { to } of exitsOf(flow.nodes[id])) yield edited((design) => bypass(at(design, flow.path), id, to));
  }
}

function at(value: unknown, path: readonly (string | number)[]): Fields {
  return path.reduce((outer, key) => (outer as Fields)[key], value) as Fields;
}

function bypass(nodes: Fields, id: string, successor: string): void {
  for (const node of Object.values(nodes)) {
    for (const { path } of exitsOf(node).filter(({ to }) => to === id))
      at(node, path.slice(0, -1))[path.at(-1) ?? ""] = successor;
  }
}

function dropUnreached(nodes: Fields): void {
  const links = (node: unknown): string[] => [...exitsOf(node), ...referencesOf(node)].map(({ to }) => to);
  const reached = reachedFrom(nodes, ["1"], links);
  for (const id of Object.keys(nodes)) if (reached.length > 0 && !reached.includes(id)) delete nodes[id];
}
