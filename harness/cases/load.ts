import { relative, sep } from "node:path";
import type { Case, Clause } from "../../model/case.ts";
import { checksSomething } from "../../model/case.ts";
import { FileError } from "../../model/errors.ts";
import { suggest } from "../../model/hints.ts";
import type { YamlFile } from "../files/yaml.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { type CaseFile, CaseFileReader, type Draft } from "./case-file.ts";
import { type CaseSet, hashOf } from "./case-set.ts";
import { bundledClauses } from "./clauses.ts";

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
    const name = (bundled ? relative(PACKAGE_ROOT, path) : path).replaceAll(sep, "/");
    read.push(await reader.read(file, { file: name, bundled }));
  }
  const clauses = gatherClauses(read);
  const drafts = read.flatMap((file) => file.drafts);
  checkIds(drafts);
  for (const { testCase, at } of unfinished ? [] : drafts) {
    const fix = 'add "expect" or "error", or let `ruleproof record` fill them in';
    if (!testCase.moments.some(checksSomething)) at.complain([], "the case expects nothing", fix);
  }
  const cases = drafts.map((draft) => withKind(draft, clauses));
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
    moments.map(({ action, expect, error }) => [action, expect, error]),
  ]);
}

function gatherClauses(files: readonly CaseFile[]): Map<string, Clause> {
  const clauses = new Map(bundledClauses().map((clause) => [clause.id, clause]));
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

function checkIds(drafts: readonly Draft[]): void {
  const firstWith = new Map<string, Draft>();
  for (const draft of drafts) {
    const { id } = draft.testCase;
    const first = firstWith.get(id)?.at;
    if (first)
      draft.at.complain(
        ["id"],
        `the id "${id}" is already used at ${first.file}:${first.lineOf(["id"])}`,
        "give each case its own id",
      );
    else firstWith.set(id, draft);
  }
}

function withKind({ testCase, at }: Draft, clauses: ReadonlyMap<string, Clause>): Case {
  for (const key of ["covers", "contrasts", "incidental"] as const) {
    for (const [index, id] of (testCase[key] ?? []).entries()) {
      const clause = clauses.get(id);
      const complain = (problem: string, fix: string): void => at.complain([key, index], problem, fix);
      if (!clause)
        complain(
          `unknown clause "${id}"`,
          suggest(id, clauses.keys(), 'see `ruleproof list --clauses`, or define it under "clauses"'),
        );
      else if (clause.suite !== testCase.suite)
        complain(`"${id}" is a clause of the ${clause.suite} suite`, `name a clause of ${testCase.suite}`);
      else if (key !== "covers" && clause.kind !== "quirk")
        complain(`"${id}" is not a quirk`, `only quirks go under "${key}"`);
    }
  }
  return { ...testCase, kind: testCase.covers.some((id) => clauses.get(id)?.kind === "quirk") ? "quirk" : "rule" };
}
