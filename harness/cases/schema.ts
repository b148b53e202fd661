/** The one definition of a case file. It checks files, and becomes the JSON Schema that editors use. */

import { z } from "zod";
import { type Fields, isMap } from "../../model/fields.ts";
import type { Suite } from "../../model/suite.ts";
import { SUITES } from "../../model/suites.ts";
import { versionsOf } from "../../model/versions.ts";
import { closedMap, keyword, someText as name } from "../files/schema-mistakes.ts";
import { LIMITS } from "../limits.ts";
import type { Authoring } from "../suites/authoring.ts";

export interface WrittenStep extends Fields {
  do: unknown;
  expect?: Fields;
  error?: string;
}

export interface WrittenCase extends Fields {
  id: string;
  title: string;
  versions?: string[];
  covers?: string[];
  note?: string;
  contrasts?: string[];
  incidental?: string[];
  unreported?: string[];
  advisory?: boolean;
  evidence?: string;
  expect?: Fields;
  error?: string;
  steps?: WrittenStep[];
}

export interface WrittenClause {
  id: string;
  kind: "rule" | "quirk";
  statement: string;
  versions?: string[];
}

const MALFORMED_ACTION = "malformed-action";

const clauseIds = z.array(name.toLowerCase());

export interface WrittenFile {
  suite: string;
  versions?: string[];
  clauses?: WrittenClause[];
  cases: unknown[];
}

const SUITE = keyword([...SUITES.keys()]);

/** Enough of a file to tell which schema the rest of it has. */
export const HEAD_SCHEMA: z.ZodType<{ suite: string }> = closedMap({
  suite: SUITE,
  versions: z.unknown().optional(),
  clauses: z.unknown().optional(),
  cases: z.unknown().optional(),
});

/** The key `versions`, in a suite that has any. YAML reads a bare 480 as a number. */
function versionsKey(suite: Suite, description: string): z.ZodRawShape {
  const versions = versionsOf(suite);
  if (versions.length === 0) return {};
  const version = z.literal([...versions, ...versions.map(Number)]).transform(String);
  return { versions: z.array(version).min(1).optional().describe(description) };
}

/** With `z.unknown()` for a case, a mistake in one of them does not hide those in the others. */
export function fileSchema(suite: Suite, eachCase: z.ZodType): z.ZodType<WrittenFile> {
  const clause = closedMap({
    id: name.toLowerCase(),
    kind: keyword(["rule", "quirk"]).default("rule"),
    statement: name,
    ...versionsKey(suite, "The versions in which it holds, if not all"),
  });
  const schema = closedMap({
    suite: keyword([suite.name]),
    ...versionsKey(suite, "The versions of the game in which the file's cases run"),
    clauses: z.array(clause).optional().describe("Clauses of your own, for cases to cover"),
    cases: z.array(eachCase).min(1),
  });
  return schema as z.ZodType as z.ZodType<WrittenFile>;
}

export function expectKey(version: string): string {
  return `expect@${version}`;
}

export function caseSchema(suite: Suite, { setupKeys, action, expect, errorCodes }: Authoring): z.ZodType<WrittenCase> {
  const inVersions = Object.fromEntries(
    versionsOf(suite).map((version) => [
      expectKey(version),
      expect.optional().describe(`Takes the place of expect in version ${version}`),
    ]),
  );
  const error = keyword(errorCodes);
  const step = z.union([
    closedMap({
      do: z
        .union([action, z.array(action).min(1).max(LIMITS.steps)])
        .describe("An action, or a list of them of which the last is checked"),
      expect: expect.optional(),
      ...inVersions,
      error: error.optional().describe("The code with which the action must fail"),
    }).meta({ required: ["do"] }),
    closedMap({
      do: z.unknown().nonoptional(),
      expect: expect.optional(),
      ...inVersions,
      error: keyword([MALFORMED_ACTION]),
    }),
  ]);
  const schema = closedMap({
    id: name.describe("Stable and unique"),
    title: name.describe("The rule that the case shows, as a sentence"),
    ...versionsKey(suite, "The versions of the game in which it runs, in place of the file's"),
    covers: clauseIds.optional().describe("The ids of the clauses that it shows"),
    note: z.string().trim().optional().describe("Why the outcome is what it is"),
    contrasts: clauseIds.optional().describe("Quirks for which this is the nearest case in which they do not fire"),
    incidental: clauseIds.optional().describe("Quirks that fire here, but cannot touch what the case expects"),
    unreported: z
      .array(name)
      .optional()
      .describe("State fields that the original cannot give here, which a reply may then omit"),
    advisory: z.boolean().optional().describe("The original varies from run to run, so the case is not judged"),
    evidence: name.optional().describe("The id of a recording with the same setup and actions"),
    ...z.object(setupKeys).partial().shape,
    setup: z.unknown().optional().describe("The protocol's SETUP as it is, in place of the suite's own keys"),
    expect: expect.optional().describe("What must hold after the start"),
    ...inVersions,
    error: error.optional().describe("The code with which the start must fail"),
    steps: z.array(step).max(LIMITS.steps).optional(),
  });
  return schema as z.ZodType as z.ZodType<WrittenCase>;
}

/** The cases of a file as they stand, which no schema has checked. */
export function writtenCases({ value }: { value: unknown }): WrittenCase[] {
  return isMap(value) && Array.isArray(value.cases) ? value.cases : [];
}
