import { relative } from "node:path";
import { type Case, type Clause, checksSomething } from "../../model/case.ts";
import { FileError } from "../../model/errors.ts";
import { suggest } from "../../model/hints.ts";
import { suiteNamed } from "../../model/suites.ts";
import { holdsIn, idIn, versionOf } from "../../model/versions.ts";
import { hashOf } from "../files/hash.ts";
import { withSlashes } from "../files/paths.ts";
import type { YamlFile } from "../files/yaml.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { type CaseFile, CaseFileReader, type Draft } from "./case-file.ts";
import type { CaseSet } from "./case-set.ts";
import { bundledClauses } from "./clauses.ts";
import type { CasePlace, Run } from "./compile.ts";

const CLAUSE_KEYS = ["covers", "contrasts", "incidental"] as const;

export interface LoadOptions {
  bundled?: boolean;
  /** Lets a case expect nothing, for `record` to fill in. */
  unfinished?: boolean;
}

/** Reads case files, or throws every mistake in them at once. */
export async function loadCaseFiles(
  files: readonly (string | YamlFile)[],
  { bundled, unfinished }: LoadOptions = {},
): Promise<CaseSet> {
  const reader = new CaseFileReader();
  const read: CaseFile[] = [];
  for (const file of files) {
    const path = typeof file === "string" ? file : file.file;
    const name = withSlashes(bundled ? relative(PACKAGE_ROOT, path) : path);
    read.push(await reader.read(file, { file: name, bundled }));
  }
  const ours = new Map(bundledClauses().map((clause) => [clause.id, clause]));
  const clauses = gatherClauses(read, ours);
  const drafts = read.flatMap((file) => file.drafts);
  checkIds(drafts);
  for (const { runs, at, about } of unfinished ? [] : drafts) {
    const idle = runs.filter(({ moments }) => !moments.some(checksSomething));
    const where = idle[0] && idle.length < runs.length ? ` in ${versionOf(suiteNamed(about.suite), idle[0])}` : "";
    const fix = 'add "expect" or "error", or let `ruleproof record` fill them in';
    if (idle.length > 0) at.complain([], `the case expects nothing${where}`, fix);
  }
  for (const draft of drafts) checkClauses(draft, clauses);
  for (const file of read.filter((one) => borrowsClauses(one, ours)))
    for (const { about } of file.drafts) about.source.borrows = true;
  const cases = drafts.flatMap((draft) => draft.runs.map((run) => caseOf(draft, run, clauses)));
  if (reader.mistakes.length > 0) {
    throw new FileError(reader.mistakes.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line));
  }
  return { cases, clauses: [...clauses.values()], hash: hashOf(cases.map(essenceOf)) };
}

/** What a verdict depends on. Comments, layout and the file's name are no part of it. */
function essenceOf({ id, kind, covers, advisory, setup, moments }: Case): string {
  return JSON.stringify([
    id,
    kind,
    covers,
    advisory,
    setup,
    moments.map(({ action, written, expect, error }) => [written ?? action, expect, error]),
  ]);
}

function gatherClauses(files: readonly CaseFile[], ours: ReadonlyMap<string, Clause>): Map<string, Clause> {
  const clauses = new Map(ours);
  for (const { clause, at } of files.flatMap((file) => file.clauses)) {
    const earlier = clauses.get(clause.id);
    if (!earlier) clauses.set(clause.id, clause);
    else if (earlier.statement !== clause.statement || earlier.kind !== clause.kind) {
      at.complain(
        ["id"],
        `the clause "${clause.id}" is already defined otherwise`,
        "give this one another id, or remove it",
      );
    }
  }
  return clauses;
}

function borrowsClauses({ clauses, drafts }: CaseFile, ours: ReadonlyMap<string, Clause>): boolean {
  const own = new Map(clauses.map(({ clause }) => [clause.id, clause]));
  const isBorrowed = (id: string): boolean => !clauseNamed(id, ours) && !clauseNamed(id, own);
  return drafts.some(({ about }) => CLAUSE_KEYS.some((key) => about[key]?.some(isBorrowed)));
}

function checkIds(drafts: readonly Draft[]): void {
  const firstWith = new Map<string, CasePlace>();
  for (const { about, runs, at } of drafts) {
    const ids = [...new Set([about.id, ...runs.map(({ version }) => idIn(version, about.id))])];
    const used = ids.find((id) => firstWith.has(id));
    const first = firstWith.get(used ?? "");
    if (first)
      at.complain(
        ["id"],
        `the id "${used}" is already used at ${first.file}:${first.lineOf(["id"])}`,
        "give each case its own id",
      );
    else for (const id of ids) firstWith.set(id, at);
  }
}

/** `ID@448` names a clause for that version of a case alone. */
function clauseNamed(written: string, clauses: ReadonlyMap<string, Clause>): Clause | undefined {
  const [, id = "", version = ""] = /^(.*)@(\d+)$/.exec(written) ?? [];
  const clause = clauses.get(id);
  return clauses.get(written) ?? (clause && { ...clause, versions: holdsIn(clause, version) ? [version] : [] });
}

function checkClauses({ about, runs, at }: Draft, clauses: ReadonlyMap<string, Clause>): void {
  const versions = runs.map((run) => versionOf(suiteNamed(about.suite), run));
  for (const key of CLAUSE_KEYS) {
    for (const [index, id] of (about[key] ?? []).entries()) {
      const clause = clauseNamed(id, clauses);
      const complain = (problem: string, fix: string): void => at.complain([key, index], problem, fix);
      if (!clause)
        complain(
          `unknown clause "${id}"`,
          suggest(id, clauses.keys(), 'see `ruleproof list --clauses`, or define it under "clauses"'),
        );
      else if (clause.suite !== about.suite)
        complain(`"${id}" is a clause of the ${clause.suite} suite`, `name a clause of ${about.suite}`);
      else if (key !== "covers" && clause.kind !== "quirk")
        complain(`"${id}" is not a quirk`, `only quirks go under "${key}"`);
      else if (!versions.some((version) => holdsIn(clause, version)))
        complain(`"${id}" holds only in versions that the case is not of`, 'change it, or the case\'s "versions"');
    }
  }
}

/** A case in one of its versions, with those of its clauses that hold there. */
function caseOf({ about }: Draft, run: Run, clauses: ReadonlyMap<string, Clause>): Case {
  const version = versionOf(suiteNamed(about.suite), run);
  const holding = (ids: readonly string[]): string[] => {
    const named = ids.flatMap((id) => clauseNamed(id, clauses) ?? []);
    return [...new Set(named.filter((clause) => holdsIn(clause, version)).map(({ id }) => id))];
  };
  const covers = holding(about.covers);
  return {
    ...about,
    ...run,
    id: idIn(run.version, about.id),
    kind: covers.some((id) => clauses.get(id)?.kind === "quirk") ? "quirk" : "rule",
    covers,
    contrasts: about.contrasts && holding(about.contrasts),
    incidental: about.incidental && holding(about.incidental),
  };
}
