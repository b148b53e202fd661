/** The cases that ship with ruleproof. Parsing their YAML would take most of a run, so the build does it once. */

import { readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { type Case, scenarioOf } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";
import { CASES_ROOT } from "../package.ts";
import { filesIn, readCache, type Sources, writeCache } from "./cache.ts";
import { type CaseSet, hashOf } from "./case-set.ts";
import { type Pack, pack, unpack } from "./packing.ts";
import { findIn, precompileIndex } from "./recording-index.ts";

const CACHE = "cases.json";
const OUTLINES_CACHE = "outlines.json";
/** The build's list of the files of recordings, by which one that has gone missing is noticed. */
const RECORDINGS_CACHE = "recordings.json";
const NO_SOURCES: Sources = { code: [], data: "" };
const RECORDED = /^\w+\/recorded\/[^/]+\.jsonl\.gz$/;
const LOADER = ["harness/cases", "harness/files", "harness/suites", "harness/limits", "model", "reference"];

/** What the originals answered to the cases. They are no part of `--recorded`, where they would only repeat those. */
export const ANSWERS: readonly string[] = ["baba-448", "baba-480", "cards"].map((name) => `answers/${name}.jsonl.gz`);

/** Paths from `cases/`. */
function bundledFiles(pattern: RegExp): string[] {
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

export async function precompileBundled(): Promise<void> {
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
  writeCache(RECORDINGS_CACHE, NO_SOURCES, bundledFiles(RECORDED));
  for (const file of [...allBundledRecordings(), ...ANSWERS]) await precompileIndex(file);
}

/** Paths from the package's root. A run without some of them would prove less than it says, so that is an error. */
export function bundledRecordings(suite: string): string[] {
  const ofSuite = (file: string): boolean => file.startsWith(`${suite}/`);
  const files = bundledFiles(RECORDED).filter(ofSuite);
  const built = readCache<string[]>(RECORDINGS_CACHE, NO_SOURCES) ?? [];
  const missing =
    files.length === 0 ? `${suite}/recorded` : built.find((file) => ofSuite(file) && !files.includes(file));
  if (missing)
    throw new RunError(
      `${join(CASES_ROOT, missing)}: these bundled recordings are missing`,
      "install ruleproof again; in a clone, restore them or run npm run build",
    );
  return files.map((file) => `cases/${file}`);
}

export function allBundledRecordings(): string[] {
  return [...SUITES.keys()].flatMap(bundledRecordings);
}

export async function findRecordings(ids: readonly string[]): Promise<Map<string, Case>> {
  const wanted = new Set(ids);
  const found = new Map<string, Case>();
  for await (const { recording } of findIn(wanted.size > 0 ? allBundledRecordings() : [], ({ id }) => wanted.has(id)))
    found.set(recording.id, recording);
  return found;
}
