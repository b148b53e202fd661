/** The one definition of a case file. It checks files, and becomes the JSON Schema that editors use. */

import { z } from "zod";
import type { Fields } from "../../model/fields.ts";
import { SUITES } from "../../model/suites.ts";
import { closedMap, keyword } from "../files/schema-mistakes.ts";
import { LIMITS } from "../limits.ts";
import type { Authoring } from "../suites/authoring.ts";
import { authoringOf } from "../suites/index.ts";

export interface WrittenStep {
  do: unknown;
  expect?: Fields;
  error?: string;
}

export interface WrittenCase extends Fields {
  id: string;
  title: string;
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
}

const MALFORMED_ACTION = "malformed-action";

const name = z.string().trim().min(1);
const clauseIds = z.array(name.toLowerCase());

const FILE_KEYS = {
  suite: keyword([...SUITES.keys()]),
  clauses: z
    .array(closedMap({ id: name.toLowerCase(), kind: keyword(["rule", "quirk"]).default("rule"), statement: name }))
    .optional()
    .describe("Clauses of your own, for cases to cover"),
};

/** A file with its cases unread, so that a mistake in one of them does not hide those in the others. */
export const FILE_SCHEMA: z.ZodType<{ suite: string; clauses?: WrittenClause[]; cases: unknown[] }> = closedMap({
  ...FILE_KEYS,
  cases: z.array(z.unknown()).min(1),
});

export function caseSchema({ setupKeys, action, expect, errorCodes }: Authoring): z.ZodType<WrittenCase> {
  const error = keyword(errorCodes);
  const step = z.union([
    closedMap({
      do: z
        .union([action, z.array(action).min(1).max(LIMITS.steps)])
        .describe("An action, or a list of them of which the last is checked"),
      expect: expect.optional(),
      error: error.optional().describe("The code with which the action must fail"),
    }),
    closedMap({ do: z.unknown().nonoptional(), expect: expect.optional(), error: keyword([MALFORMED_ACTION]) }),
  ]);
  const schema = closedMap({
    id: name.describe("Stable and unique"),
    title: name.describe("The rule that the case shows, as a sentence"),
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
    error: error.optional().describe("The code with which the start must fail"),
    steps: z.array(step).max(LIMITS.steps).optional(),
  });
  return schema as z.ZodType as z.ZodType<WrittenCase>;
}

export async function jsonSchema(): Promise<unknown> {
  const files = await Promise.all(
    [...SUITES.values()].map(async (suite) =>
      closedMap({
        ...FILE_KEYS,
        suite: z.literal(suite.name),
        cases: z.array(caseSchema(await authoringOf(suite.name))).min(1),
      }),
    ),
  );
  const schema = z.union(files).meta({ title: "ruleproof case file" });
  return z.toJSONSchema(schema, { io: "input", target: "draft-7", reused: "ref", unrepresentable: "any" });
}
