/** The cases that ship with ruleproof. Parsing their YAML would take most of a run, so the build does it once. */

import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { globSync } from "glob";
import type { Case } from "../../model/case.ts";
import { writeAtomically } from "../files/write.ts";
import { CASES_ROOT, PACKAGE_ROOT } from "../package.ts";
import { type CaseSet, hashOf } from "./case-set.ts";
import { readRecordings } from "./recordings.ts";

const PRECOMPILED = join(PACKAGE_ROOT, "dist", "cases.json");

function bundledFiles(pattern: string): string[] {
  return globSync(pattern, { cwd: CASES_ROOT, posix: true }).sort();
}

export function isBundled(file: string): boolean {
  return resolve(file).startsWith(CASES_ROOT + sep);
}

/** Changes with any edit under `cases/`, so that a stale compilation is never used. */
function fingerprint(): string {
  return hashOf(
    bundledFiles("**/*.{yaml,yml,json,tsv}").flatMap((file) => [file, readFileSync(join(CASES_ROOT, file))]),
  );
}

async function parseBundled(): Promise<CaseSet> {
  const { loadCaseFiles } = await import("./load.ts");
  return loadCaseFiles(
    bundledFiles("**/*.{yaml,yml}").map((file) => join(CASES_ROOT, file)),
    { bundled: true },
  );
}

export async function loadBundled(): Promise<CaseSet> {
  const precompiled = existsSync(PRECOMPILED) ? JSON.parse(readFileSync(PRECOMPILED, "utf8")) : undefined;
  return precompiled?.fingerprint === fingerprint() ? precompiled.caseSet : parseBundled();
}

export async function precompileBundled(): Promise<void> {
  writeAtomically(
    new Map([[PRECOMPILED, JSON.stringify({ fingerprint: fingerprint(), caseSet: await parseBundled() })]]),
  );
}

/** Paths from the package's root. */
export function bundledRecordings(suite: string): string[] {
  return bundledFiles(`${suite}/recorded/*.jsonl.gz`).map((file) => `cases/${file}`);
}

/** A bundled recording's id begins with the name of its file, so only those files are read. */
export async function findRecordings(ids: readonly string[]): Promise<Map<string, Case>> {
  const wanted = new Set(ids);
  const families = new Set(ids.map((id) => `${id.replace(/-\d+$/, "")}.jsonl.gz`));
  const found = new Map<string, Case>();
  for (const file of bundledRecordings("*").filter((path) => families.has(basename(path)))) {
    for await (const recording of readRecordings({ file, bundled: true })) {
      if (wanted.has(recording.id)) found.set(recording.id, recording);
    }
  }
  return found;
}
