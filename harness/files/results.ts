import { z } from "zod";
import { KINDS } from "../../model/case.ts";
import { FileError, RunError } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { CHANGE_KINDS, RESULTS_FORMAT, type Results, STATUSES } from "../../model/results.ts";
import { SUITES } from "../../model/suites.ts";
import { LIMITS } from "../limits.ts";
import { readJson } from "./json.ts";
import { type JsonPath, JsonPlaces } from "./json-places.ts";
import { resultsFileAt } from "./paths.ts";
import { readText } from "./read.ts";

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
const fields = z.custom<Record<string, unknown>>(isMap);
const suite = z.enum([...SUITES.keys()]);
const shard = z.object({ index: count.min(1), count: count.min(1) });
const problem = z.object({ code: text, message: text });

const frame = z.object({
  step: count,
  action: z.unknown().optional(),
  written: z.unknown().optional(),
  expect: fields.optional(),
  error: text.optional(),
  line: count.optional(),
  actual: z.object({ error: problem.optional(), state: fields.optional() }).optional(),
});

const failure = z.object({
  step: count,
  action: z.unknown().optional(),
  line: count.optional(),
  differences: z.array(z.object({ path: text, expected: text, actual: text })),
  message: text.optional(),
  digest: text.optional(),
  stderr: text.optional(),
  leak: z.object({ after: texts.optional(), shard: shard.optional(), unrepeatable: z.boolean().optional() }).optional(),
  playback: z
    .object({ setup: z.unknown(), frames: z.array(frame), earlier: z.array(z.unknown()).optional() })
    .optional(),
  blame: z.object({ step: count, wrong: z.array(z.object({ symptom: text, signs: texts })) }).optional(),
});

const cause = z.object({
  suite,
  clause: text,
  summary: text,
  gain: count,
  statement: text,
  passage: z.object({ place: text, lines: texts }).optional(),
  example: z.object({ id: text, case: fields, failure }).optional(),
  cases: texts,
});

const caseResult = z.object({
  id: text,
  suite,
  version: text.optional(),
  kind: z.enum(KINDS),
  covers: texts,
  status: z.enum(STATUSES),
  title: text.optional(),
  advisory: z.boolean().optional(),
  source: z.object({ file: text, bundled: z.boolean().optional(), line: count, borrows: z.boolean().optional() }),
  failure: failure.optional(),
  skip: z.object({ needs: texts, unsupported: text.optional() }).optional(),
  aspects: z.record(text, z.boolean()).optional(),
});

const SCHEMA: z.ZodType<Results> = z.object({
  format: z.literal(RESULTS_FORMAT),
  ruleproof: text,
  suiteHash: text,
  engine: z.object({ name: text, version: text }),
  suites: z.record(text, z.record(text, texts)),
  unnamedSuites: texts,
  undeclaredVersions: texts.optional(),
  unplayed: texts.optional(),
  selection: z.object({
    paths: texts,
    recorded: z.boolean(),
    filters: texts,
    suite: suite.optional(),
    kind: z.enum(KINDS).optional(),
    shard: shard.optional(),
    narrow: z.record(text, texts).optional(),
  }),
  stopped: text.optional(),
  baseline: z
    .object({
      file: text,
      changes: z.array(z.object({ kind: z.enum(CHANGE_KINDS), id: text, was: text, now: text })),
      format: count.optional(),
      listed: count.optional(),
    })
    .optional(),
  causes: z.array(cause).optional(),
  clauses: z.array(
    z.object({
      id: text,
      suite,
      kind: z.enum(["rule", "quirk"]),
      testable: z.boolean(),
      statement: text,
      note: text.optional(),
      unrun: count.optional(),
      versions: texts.optional(),
    }),
  ),
  cases: z.array(caseResult),
});

export function readResults(path: string): Results {
  const file = resultsFileAt(path);
  const value = readJson(file, LIMITS.resultsSize, LIMITS.resultsNesting);
  if (isMap(value) && typeof value.format === "number" && value.format > RESULTS_FORMAT) {
    throw new RunError(
      `${file}: it has format ${value.format}, and this release reads format ${RESULTS_FORMAT}`,
      "upgrade ruleproof",
    );
  }
  const { data, error } = SCHEMA.safeParse(value);
  if (data) return data;
  const places = new JsonPlaces(readText(file, LIMITS.resultsSize));
  throw new FileError(
    error.issues.slice(0, 3).map(({ path: at, message }) => ({
      file,
      line: places.lineOf(at as JsonPath),
      problem: `these are not ruleproof's results: ${z.core.toDotPath(at) || "the file"}: ${message}`,
      fix: "give a results.json that `ruleproof run --out` wrote",
    })),
  );
}
