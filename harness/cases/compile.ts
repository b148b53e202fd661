/** From a case as it is written to a case that can be played. */

import type { Case, Moment } from "../../model/case.ts";
import { type Fields, isMap } from "../../model/fields.ts";
import { resolvedOnReference } from "../../model/resolve.ts";
import type { Suite } from "../../model/suite.ts";
import { setupIn, versionsOf } from "../../model/versions.ts";
import type { Path } from "../files/yaml.ts";
import { LIMITS } from "../limits.ts";
import type { Authoring, Place } from "../suites/authoring.ts";
import { expectKey, type WrittenCase, type WrittenStep } from "./schema.ts";
import { vacuousParts } from "./vacuous.ts";

export interface CasePlace extends Place {
  lineOf(path: Path): number;
  within(path: Path): CasePlace;
  /** A mistake to throw, where reading on for others would cost what the limit is there to spare. */
  pastLimit(path: Path, problem: string, fix: string): Error;
}

/** What differs from one version of a case to another. */
export type Run = Pick<Case, "version" | "setup" | "moments">;

/** One run for each of the case's versions, in the suite's order. */
export function compileCase(written: WrittenCase, suite: Suite, authoring: Authoring, at: CasePlace): Run[] {
  const setup = readSetup(written, authoring, at);
  if ((written.steps ?? []).reduce((sum, step) => sum + actionsOf(step).length, 0) > LIMITS.steps)
    throw at.pastLimit(["steps"], `the case has over ${LIMITS.steps} steps, the limit`, "split it");
  const versions = versionsOfCase(written, suite, setup, at);
  const domain =
    setup === undefined ? undefined : authoring.domainOf({ setup, actions: (written.steps ?? []).flatMap(actionsOf) });

  /** The moment as each version has it. An expectation that they share is read once. */
  const check = (checks: WrittenCase | WrittenStep, place: CasePlace, rest: (key: string) => Moment): Moment[] => {
    const keys = versions.map((version) => expectKeyIn(version, checks));
    const read = new Map<string, Fields>();
    for (const key of expectKeysOf(checks)) {
      const expect = checks[key] as Fields;
      if (!keys.includes(key))
        place.complain([key], `"${key}" applies in none of the case's versions`, 'remove it, or change "versions"');
      for (const { path, problem, fix } of domain ? vacuousParts(expect, domain) : [])
        place.complain([key, ...path], problem, fix);
      read.set(key, setup === undefined ? expect : readExpectation(expect, setup, authoring, place.within([key])));
    }
    return keys.map((key) => ({ ...rest(key), expect: read.get(key), error: checks.error }));
  };
  const start = check(written, at, (key) => ({ line: at.lineOf([written.error ? "error" : key]) }));
  const steps = (written.steps ?? []).flatMap((step, index): Moment[][] => {
    const place = at.within(["steps", index]);
    const [actions, line] = [actionsOf(step), place.lineOf([])];
    const unchecked = actions.slice(0, -1).map((action) => versions.map(() => ({ action, line })));
    return [...unchecked, check(step, place, () => ({ action: actions.at(-1), line }))];
  });

  if (written.error && (expectKeysOf(written).length > 0 || steps.length > 0)) {
    at.complain(
      ["error"],
      "a start that fails has no state and no steps",
      'remove "expect" and "steps", or move "error" to a step',
    );
  }
  return versions.map((named, index) => {
    const version = named === versionsOf(suite)[0] ? undefined : named;
    const run = {
      version,
      setup: setupIn(version, setup),
      moments: [start, ...steps].map((each) => each[index] ?? {}),
    };
    return withActionsResolved(run, written, suite, at);
  });
}

/** Resolves actions against the reference's states, so that a case is a scenario as any engine could be sent it. */
function withActionsResolved(run: Run, { steps = [] }: WrittenCase, suite: Suite, at: CasePlace): Run {
  const isOpen = ({ action, error }: Moment): boolean =>
    error !== "malformed-action" && suite.resolve?.(action, undefined) !== undefined;
  const marked = run.moments.map((moment) => (isOpen(moment) ? { ...moment, written: moment.action } : moment));
  const stepIndexes = steps.flatMap((step, index) => actionsOf(step).map(() => index));
  const moments = resolvedOnReference(suite, { setup: run.setup, moments: marked }, (step, problem) =>
    at.complain(["steps", stepIndexes[step - 1] ?? 0, "do"], problem, "check the names and the values"),
  );
  return { ...run, moments };
}

/** A suite without versions gives one that is undefined. */
function versionsOfCase(
  { versions }: WrittenCase,
  suite: Suite,
  setup: unknown,
  at: CasePlace,
): (string | undefined)[] {
  const named = versionsOf(suite).find((version) => isMap(setup) && setup.version === version);
  if (named && versions?.some((version) => version !== named))
    at.complain(["setup", "version"], `the setup is of ${named}, unlike "versions"`, 'remove its "version"');
  return versions ? versionsOf(suite).filter((version) => versions.includes(version)) : [named ?? versionsOf(suite)[0]];
}

/** The keys of a case or a step that hold an expectation. */
export function expectKeysOf(checks: Fields): string[] {
  return Object.keys(checks).filter((key) => key.split("@")[0] === "expect" && checks[key] !== undefined);
}

/** The one of them that applies in a version. */
export function expectKeyIn(version: string | undefined, checks: Fields): string {
  return version && checks[expectKey(version)] !== undefined ? expectKey(version) : "expect";
}

/** A list is several actions, except where it is sent as it is to be refused. */
export function actionsOf(step: WrittenStep): unknown[] {
  return Array.isArray(step.do) && step.error !== "malformed-action" ? step.do : [step.do];
}

function readSetup(written: WrittenCase, authoring: Authoring, at: CasePlace): unknown {
  if (written.setup === undefined) return authoring.readSetup(written, at);
  for (const key of Object.keys(authoring.setupKeys).filter((setupKey) => written[setupKey] !== undefined)) {
    at.complain([key], `"${key}" has no effect beside "setup"`, "keep one of them");
  }
  return written.setup;
}

function readExpectation(expect: Fields, setup: unknown, authoring: Authoring, at: CasePlace): Fields {
  if (!Array.isArray(expect.$oneOf)) return authoring.readExpectation(expect, setup, at);
  return {
    $oneOf: expect.$oneOf.map((outcome, index) =>
      authoring.readExpectation(outcome, setup, at.within(["$oneOf", index])),
    ),
  };
}
