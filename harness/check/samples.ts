/** Picks small bundled cases to talk about, so that the check needs to know no game. */

import { type Case, type Scenario, scenarioOf } from "../../model/case.ts";
import { type Declaration, reportsOf } from "../../model/declaration.ts";
import { fitOf, unmetAmong } from "../../model/fit.ts";
import { equals } from "../../model/patterns/match.ts";
import { reportedFields } from "../../model/plan.ts";
import { replay } from "../../model/replay.ts";
import type { Suite } from "../../model/suite.ts";
import type { Result } from "../../reference/session.ts";
import type { Authoring } from "../suites/authoring.ts";
import { authoringOf } from "../suites/index.ts";

/** A small scenario that the adapter is asked about. */
export interface Sample extends Scenario {
  id: string;
  suite: Suite;
  reports: readonly string[];
  /** What it needs of the keys that widen a declaration, such as `versions:480` or `extras:tick`. */
  optIns: string[];
  /** What a case may expect of a state, which tells the values that a field can take. */
  fieldValues: Authoring["expect"];
  /** The reference's replies, cut to the declared fields. They show a reply's shape, and are never its verdict. */
  models: Result[];
}

const CANDIDATES = 100;
const MOST_SAMPLES = 12;
const MOST_ACTIONS = 3;
/** These come ahead of the sorts for each action, of which there may be many. */
const FIRST_SORTS = ["change", "still", "ending", "refusal", "echoed text", "text"];

/** The simplest scenario of each sort that the adapter can be asked. */
export async function samplesFor(suite: Suite, declaration: Declaration, cases: readonly Case[]): Promise<Sample[]> {
  const reports = reportsOf(suite, declaration);
  const { expect: fieldValues } = await authoringOf(suite.name);
  const candidates: { sample: Sample; features: number }[] = [];
  const unseen = new Set(optInsOf(suite, declaration));
  for (const testCase of smallestFirst(cases.filter((one) => one.suite === suite.name && isPlain(one)))) {
    const whole = scenarioOf(testCase);
    const actions = whole.actions.slice(0, MOST_ACTIONS);
    const uses = suite.usesOf({ ...whole, actions });
    // `fitOf` would play it, to tell what else it needs.
    if (unmetAmong(suite, uses, declaration).length > 0) continue;
    const extras = uses.filter((use) => use.startsWith("extras:"));
    const optIns = [...(testCase.version ? [`versions:${testCase.version}`] : []), ...extras];
    // Cases with non-ASCII text or an extra are seldom the smallest, so the search for them goes on.
    if (candidates.length >= CANDIDATES && !hasNonAscii(testCase.setup) && !optIns.some((one) => unseen.has(one)))
      continue;
    const { unmet, translation } = fitOf(suite, { ...whole, actions }, declaration, { version: testCase.version });
    if (unmet.length > 0) continue;
    const setup = translation?.setup ?? whole.setup;
    const { results, trace } = replay(suite, { setup, actions });
    if (trace.unsettled.size > 0 || results.some(({ state }) => !state)) continue;
    const models = results.map(({ state = {}, error }) => ({ error, state: reportedFields(suite, state, reports) }));
    const sample = { id: testCase.id, suite, reports, optIns, fieldValues, setup, actions, models };
    for (const optIn of optIns) unseen.delete(optIn);
    if (
      candidates.push({ sample, features: trace.features.size }) >= CANDIDATES &&
      echoesText(sample) &&
      unseen.size === 0
    )
      break;
  }
  const bySort = new Map<string, Sample>();
  for (const { sample } of candidates.sort(
    (a, b) => a.sample.optIns.length - b.sample.optIns.length || a.features - b.features,
  )) {
    for (const sort of sortsOf(sample)) if (!bySort.has(sort)) bySort.set(sort, sample);
  }
  const samples = [
    ...[...FIRST_SORTS, ...optInsOf(suite, declaration)].flatMap((sort) => bySort.get(sort) ?? []),
    ...bySort.values(),
  ];
  return [...new Set(samples)].slice(0, MOST_SAMPLES);
}

/** What a declaration takes on beyond what an engine that declares `{}` is asked. */
function optInsOf(suite: Suite, declaration: Declaration): string[] {
  return Object.entries(suite.declarable).flatMap(([key, { absent }]) =>
    (absent ? (declaration[key] ?? []) : [])
      .filter((entry) => !absent?.includes(entry))
      .map((entry) => `${key}:${entry}`),
  );
}

/** An engine may fall over a malformed input or a quirk with no fault of its adapter. */
function isPlain({ kind, advisory, moments }: Case): boolean {
  return kind === "rule" && !advisory && !moments.some(({ error }) => error?.startsWith("malformed"));
}

function smallestFirst(cases: readonly Case[]): Case[] {
  const weight = ({ setup, moments }: Case): number =>
    JSON.stringify(setup).length + (moments.length > 1 ? 0 : Number.MAX_SAFE_INTEGER / 2);
  return cases
    .map((testCase) => ({ testCase, weight: weight(testCase) }))
    .sort((a, b) => a.weight - b.weight)
    .map(({ testCase }) => testCase);
}

/** What a sample can show. Something kept from an earlier game may show only in a step that should change nothing. */
function sortsOf(sample: Sample): string[] {
  const { setup, actions, models, optIns } = sample;
  const [start, next] = models;
  return [
    ...optIns,
    actions.length === 0 ? "start" : equals(start?.state, next?.state) ? "still" : "change",
    ...(models.at(-1)?.state?.status === start?.state?.status ? [] : ["ending"]),
    ...(models.some(({ error }) => error) ? ["refusal"] : []),
    ...(hasNonAscii(setup) ? [echoesText(sample) ? "echoed text" : "text"] : []),
    ...actions.slice(0, 1).map((action) => `action ${JSON.stringify(action)}`),
  ];
}

/** Whether non-ASCII text of the setup comes back in the state, where garbling would show. */
function echoesText({ setup, models }: Sample): boolean {
  const states = JSON.stringify(models.map(({ state }) => state));
  return (JSON.stringify(setup).match(/\P{ASCII}+/gu) ?? []).some((text) => states.includes(text));
}

function hasNonAscii(value: unknown): boolean {
  return /\P{ASCII}/u.test(JSON.stringify(value));
}
