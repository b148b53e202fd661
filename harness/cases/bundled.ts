/** The cases that ship with ruleproof. Parsing their YAML would take most of a run, so the build does it once. */

import { readFileSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import type { Case } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { SUITES } from "../../model/suites.ts";
import { CASES_ROOT } from "../package.ts";
import { filesIn, readCache, type Sources, writeCache } from "./cache.ts";
import { type CaseSet, hashOf } from "./case-set.ts";
import { readRecordings } from "./recordings.ts";

const CACHE = "cases.json";
/** The build's list of the files of recordings, by which one that has gone missing is noticed. */
const RECORDINGS_CACHE = "recordings.json";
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

export async function loadBundled(): Promise<CaseSet> {
  return readCache<CaseSet>(CACHE, caseSources()) ?? parseBundled();
}

export async function precompileBundled(): Promise<void> {
  const sources = caseSources();
  if (!readCache(CACHE, sources)) writeCache(CACHE, sources, await parseBundled());
  writeCache(RECORDINGS_CACHE, NO_SOURCES, bundledFiles(RECORDED));
}

const RECORDED = /^\w+\/recorded\/[^/]+\.jsonl\.gz$/;
const NO_SOURCES: Sources = { code: [], data: "" };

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

/** A bundled recording's id begins with the name of its file, so only those files are read. */
export async function findRecordings(ids: readonly string[]): Promise<Map<string, Case>> {
  const wanted = new Set(ids);
  const families = new Set(ids.map((id) => `${id.replace(/-\d+$/, "")}.jsonl.gz`));
  const found = new Map<string, Case>();
  for (const file of [...SUITES.keys()].flatMap(bundledRecordings).filter((path) => families.has(basename(path)))) {
    for await (const recording of readRecordings({ file, bundled: true })) {
      if (wanted.has(recording.id)) found.set(recording.id, recording);
    }
  }
  return found;
}
