/** The cases that ship with ruleproof. Parsing their YAML would take most of a run, so the build does it once. */

import { readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { type Case, scenarioOf } from "../../model/case.ts";
import { suiteNamed } from "../../model/suites.ts";
import { hashOf } from "../files/hash.ts";
import { CASES_ROOT } from "../package.ts";
import { filesIn, readCache, type Sources, writeCache } from "./cache.ts";
import type { CaseSet } from "./case-set.ts";
import { type Pack, pack, unpack } from "./packing.ts";

const CACHE = "cases.json";
const OUTLINES_CACHE = "outlines.json";
const LOADER = ["harness/cases", "harness/files", "harness/suites", "harness/limits", "model", "reference"];

/** Paths from `cases/`. */
export function bundledFiles(pattern: RegExp): string[] {
  return filesIn(CASES_ROOT).filter((file) => pattern.test(file) && !/(^|\/)\./.test(file));
}

export function isBundled(file: string): boolean {
  return resolve(file).startsWith(CASES_ROOT + sep);
}

function caseSources(): Sources {
  const files = bundledFiles(/\.(ya?ml|json|tsv)$/);
  return { code: LOADER, data: hashOf(files.flatMap((file) => [file, readFileSync(join(CASES_ROOT, file))])) };
}

async function parseBundled(): Promise<CaseSet> {
  const { loadCaseFiles } = await import("./load.ts");
  return loadCaseFiles(
    bundledFiles(/\.ya?ml$/).map((file) => join(CASES_ROOT, file)),
    { bundled: true },
  );
}

interface Precompiled extends Omit<CaseSet, "cases"> {
  cases: Pack;
  /** For each case, in order. */
  foreseen: (Case["foreseen"] | null)[];
}

let loaded: Promise<CaseSet> | undefined;

/** They are read once, and shared by all the runs of a process. */
export function loadBundled(): Promise<CaseSet> {
  loaded ??= readBundled();
  return loaded;
}

async function readBundled(): Promise<CaseSet> {
  const cached = readCache<Precompiled>(CACHE, caseSources());
  if (!cached) return parseBundled();
  const { foreseen, ...caseSet } = cached;
  const cases = unpack(cached.cases);
  for (const [index, value] of foreseen.entries())
    if (value) Object.defineProperty(cases[index], "foreseen", { value });
  return { ...caseSet, cases };
}

/** What it takes to count a case toward its clauses. */
export type Outline = Pick<Case, "id" | "suite" | "version" | "covers" | "advisory">;

/** For a run of other files, which would spend longer on loading the bundled cases than on playing its own. */
export async function bundledOutlines(): Promise<Outline[]> {
  return (!loaded && readCache<Outline[]>(OUTLINES_CACHE, caseSources())) || (await loadBundled()).cases;
}

export async function precompileCases(): Promise<void> {
  const sources = caseSources();
  if (![OUTLINES_CACHE, CACHE].every((name) => readCache(name, sources))) {
    const caseSet = await parseBundled();
    const foreseen = caseSet.cases.map((testCase) => suiteNamed(testCase.suite).foresee?.(scenarioOf(testCase)));
    writeCache(CACHE, sources, { ...caseSet, cases: pack(caseSet.cases), foreseen });
    const outlines = caseSet.cases.map(({ id, suite, version, covers, advisory }) => ({
      id,
      suite,
      version,
      covers,
      advisory,
    }));
    writeCache(OUTLINES_CACHE, sources, outlines);
  }
}
