/** The recordings that ship with ruleproof. */

import { join } from "node:path";
import type { Case } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { SUITES } from "../../model/suites.ts";
import { CASES_ROOT } from "../package.ts";
import { bundledFiles } from "./bundled.ts";
import { readCache, type Sources, writeCache } from "./cache.ts";
import { findIn, precompileIndex } from "./recording-index.ts";

/** The build's list of the files of recordings, by which one that has gone missing is noticed. */
const RECORDINGS_CACHE = "recordings.json";
const NO_SOURCES: Sources = { code: [], data: "" };
const RECORDED = /^\w+\/recorded\/[^/]+\.jsonl\.gz$/;

/** What the originals answered to the cases. They are no part of `--recorded`, where they would only repeat those. */
export const ANSWERS: readonly string[] = ["baba-448", "baba-480", "cards"].map((name) => `answers/${name}.jsonl.gz`);

export async function precompileRecordings(): Promise<void> {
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
