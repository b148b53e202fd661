/** From a case as it is written to a case that can be played. */

import type { Case, Moment } from "../../model/case.ts";
import type { Fields } from "../../model/fields.ts";
import type { Path } from "../files/yaml.ts";
import { LIMITS } from "../limits.ts";
import type { Authoring, Place } from "../suites/authoring.ts";
import type { WrittenCase, WrittenStep } from "./schema.ts";

export interface CasePlace extends Place {
  lineOf(path: Path): number;
  within(path: Path): CasePlace;
  /** A mistake to throw, where reading on for others would cost what the limit is there to spare. */
  pastLimit(path: Path, problem: string, fix: string): Error;
}

export function compileCase(
  written: WrittenCase,
  authoring: Authoring,
  at: CasePlace,
): Pick<Case, "setup" | "moments"> {
  const setup = readSetup(written, authoring, at);
  if ((written.steps ?? []).reduce((sum, step) => sum + actionsOf(step).length, 0) > LIMITS.steps)
    throw at.pastLimit(["steps"], `the case has over ${LIMITS.steps} steps, the limit`, "split it");
  const check = ({ expect, error }: Pick<WrittenStep, "expect" | "error">, place: CasePlace): Moment => ({
    expect:
      expect && setup !== undefined ? readExpectation(expect, setup, authoring, place.within(["expect"])) : expect,
    error,
    line: place.lineOf([]),
  });
  const steps = (written.steps ?? []).flatMap((step, index): Moment[] => {
    const place = at.within(["steps", index]);
    const actions = actionsOf(step);
    const unchecked = actions.slice(0, -1).map((action) => ({ action, line: place.lineOf([]) }));
    return [...unchecked, { action: actions.at(-1), ...check(step, place) }];
  });
  const moments = [{ ...check(written, at), line: at.lineOf([written.error ? "error" : "expect"]) }, ...steps];

  if (written.error && (written.expect || steps.length > 0)) {
    at.complain(
      ["error"],
      "a start that fails has no state and no steps",
      'remove "expect" and "steps", or move "error" to a step',
    );
  }
  return { setup, moments };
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
