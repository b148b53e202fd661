/** A baseline file of either format, as a Baseline. */

import { isSeq } from "yaml";
import { z } from "zod";
import {
  BASELINE_FORMAT,
  type Baseline,
  type Entry,
  type KnownFinding,
  type Seen,
} from "../../model/baseline/baseline.ts";
import { KINDS } from "../../model/case.ts";
import { type Declaration, readDeclaration } from "../../model/declaration.ts";
import { FileError, type Mistake } from "../../model/errors.ts";
import { isMap, mapValues } from "../../model/fields.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";
import { hashOf } from "../files/hash.ts";
import { check, closedMap, keyword } from "../files/schema-mistakes.ts";
import { commentsIn, type YamlFile } from "../files/yaml.ts";
import { FINDINGS } from "./findings.ts";

const suite = keyword([...SUITES.keys()]);
/** YAML takes an id or a digest of digits for a number, once somebody has dropped its quotes. */
const text = z.union([z.string().trim(), z.number().transform(String)]);

const VERSIONED = z.looseObject({
  format: z
    .int()
    .refine(
      (format) => format >= 1 && format <= BASELINE_FORMAT,
      `this release reads formats up to ${BASELINE_FORMAT}; upgrade ruleproof`,
    ),
});

const ENTRY = {
  id: text,
  status: keyword(["failed", "crashed", "timed-out", "skipped"]).default("failed"),
  step: z.int().min(0).optional(),
  right: z.array(z.string()).optional(),
  flaky: z.boolean().optional(),
  reason: z.coerce.string().optional(),
};

const fingerprints = z.array(z.coerce.string()).optional();

const FORMAT_1 = closedMap({
  format: z.int(),
  suiteHash: z.string(),
  suites: z.array(suite),
  cases: z.array(closedMap({ ...ENTRY, suite: suite.optional(), from: z.string().optional() })).nullable(),
  passed: fingerprints,
});

const FORMAT_2 = closedMap({
  format: z.int(),
  suites: closedMap(Object.fromEntries([...SUITES.keys()].map((name) => [name, z.unknown().optional()]))),
  cases: z.array(closedMap({ ...ENTRY, digest: text.optional(), breaks: z.boolean().optional() })).nullable(),
  judged: z
    .array(
      closedMap({
        suite: suite.optional(),
        version: text.optional(),
        kind: keyword(KINDS).optional(),
        from: z.string().optional(),
        covers: z.array(z.string()).optional(),
        ids: z.array(text),
      }),
    )
    .nullable(),
  passed: fingerprints,
  findings: FINDINGS,
});

export interface StoredBaseline extends Baseline {
  format: number;
  /** Format 1's record of the ids that passed. An update keeps those of the cases that it did not run. */
  fingerprints: ReadonlySet<string>;
  findings: readonly KnownFinding[];
}

export function fingerprintOf(id: string): string {
  return hashOf([id]).slice(0, 8);
}

export function readBaseline(yaml: YamlFile): StoredBaseline {
  if (isMap(yaml.value) && ("suite" in yaml.value || "engine" in yaml.value)) {
    const problem = `this is ${"suite" in yaml.value ? "a case file" : "a file of results"}, not a baseline`;
    throw new FileError([
      yaml.mistake([], problem, "give --baseline a file of its own, which --update-baseline writes"),
    ]);
  }
  const mistakes: Mistake[] = [];
  const format = check(VERSIONED, yaml.value, yaml, [], mistakes)?.format;
  const written = format === 1 ? readFormat1(yaml, mistakes) : format && readFormat2(yaml, mistakes);
  if (!written) throw new FileError(mistakes);

  const list = yaml.document.get("cases");
  const nodes = isSeq(list) ? list.items : [];
  const entries = new Map<string, Entry>();
  for (const [index, { reason, ...entry }] of written.cases.entries()) {
    if (entries.has(entry.id))
      mistakes.push(yaml.mistake(["cases", index], `"${entry.id}" is listed twice`, "keep one of the two"));
    const hasComment = commentsIn(nodes[index]).length > 0 || (index === 0 && isSeq(list) && !!list.commentBefore);
    entries.set(entry.id, { ...entry, annotated: reason !== undefined || hasComment });
  }
  if (mistakes.length > 0) throw new FileError(mistakes);
  const prints = new Set(written.passed?.flatMap((line) => line.trim().split(/\s+/)));
  return {
    format: written.format,
    suites: written.suites,
    seen: new Map(written.seen.map((seen) => [seen.id, seen])),
    entries,
    fingerprints: prints,
    findings: written.findings ?? [],
    hasFingerprintOf: written.passed && ((id) => prints.has(fingerprintOf(id))),
  };
}

interface Written extends Pick<StoredBaseline, "format" | "suites"> {
  cases: (Entry & { reason?: string })[];
  seen: Seen[];
  passed?: string[];
  findings?: KnownFinding[] | null;
}

function readFormat1(yaml: YamlFile, mistakes: Mistake[]): Written | undefined {
  const written = check(FORMAT_1, yaml.value, yaml, [], mistakes);
  if (!written) return undefined;
  const cases = written.cases ?? [];
  return {
    ...written,
    suites: Object.fromEntries(written.suites.map((name) => [name, null])),
    cases: cases.map(({ suite: _suite, from: _from, ...entry }) => entry),
    seen: cases.map(({ id, suite, from }) => ({ id, suite, from })),
  };
}

function readFormat2(yaml: YamlFile, mistakes: Mistake[]): Written | undefined {
  const written = check(FORMAT_2, yaml.value, yaml, [], mistakes);
  if (!written) return undefined;
  const declarationOf = (declared: unknown, name: string): Declaration | null =>
    declared === null
      ? null
      : readDeclaration(suiteNamed(name), declared, `${yaml.file}:${yaml.lineOf(["suites", name])}`);
  return {
    ...written,
    suites: mapValues(written.suites, declarationOf),
    cases: written.cases ?? [],
    seen: (written.judged ?? []).flatMap(({ ids, ...shared }) =>
      ids.map((id) => ({ id, ...shared, covers: shared.covers ?? (shared.kind && []) })),
    ),
  };
}
