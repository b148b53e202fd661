import { isAbsolute, relative } from "node:path";
import type { Case, Clause, Source } from "../../model/case.ts";
import { byClause } from "../../model/collections.ts";
import { type Declaration, everything, playsVersion } from "../../model/declaration.ts";
import { FileError } from "../../model/errors.ts";
import type { CoveredClause, Selection } from "../../model/results.ts";
import { suiteNamed } from "../../model/suites.ts";
import { gameName, versionOf } from "../../model/versions.ts";
import { pathOf } from "../package.ts";
import { bundledOutlines, type Outline } from "./bundled.ts";
import type { Catalogue } from "./catalogue.ts";
import { chosenRecordings } from "./chosen-recordings.ts";
import { filterOf } from "./filter.ts";
import { Tally } from "./tally.ts";

export interface CaseSelection {
  /** The cases, then the recordings as they are read. Throws if a path, a filter or a flag has chosen nothing. */
  cases(): AsyncGenerator<Case>;
  /** The clauses that coverage is counted against. */
  clauses: CoveredClause[];
  /** Those of all shards. Like the two below, it is whole once all cases have been handed out. */
  ids: ReadonlySet<string>;
  /** The versions that were left out, such as `baba 480`. */
  undeclaredVersions(): string[] | undefined;
  /** The paths, filters and flags that chose only what the engine does not declare. */
  unplayed(): string[] | undefined;
  /** Roughly how much of the selection has been handed out, from 0 to 1. */
  done(): number;
}

/** Files of recordings are not counted ahead, so each is taken to hold this many. */
const RECORDINGS_A_FILE = 300;

export function selectionOf({
  paths = [],
  recorded = false,
  filters = [],
  suite,
  kind,
  shard,
  narrow,
}: Partial<Selection>): Selection {
  // Saved results are passed around, so they hold no path from this machine's root.
  const near = paths.map((path) => (isAbsolute(path) ? relative(".", path) || "." : path));
  const flags = Object.entries(narrow ?? {}).map(([key, entries]) => [key, entries?.map(String)]);
  return { paths: near, recorded, filters, suite, kind, shard, narrow: flags[0] && Object.fromEntries(flags) };
}

/** `declared` narrows the selection further, to the suites that an engine names and the versions that it plays. */
export async function select(
  catalogue: Catalogue,
  selection: Selection,
  declared: Record<string, Declaration> = Object.fromEntries(
    catalogue.suites.map((name) => [name, everything(suiteNamed(name))]),
  ),
): Promise<CaseSelection> {
  const { kind, shard, paths, filters } = selection;
  const [passesFilters, tally] = await Promise.all([filterOf(filters), Tally.of(catalogue, selection)]);
  const inSuite = (suite: string): boolean => (selection.suite ?? suite) === suite;
  const plays = (suite: string, version?: string): boolean =>
    suite in declared && playsVersion(suiteNamed(suite), declared[suite] ?? {}, version);
  const isPlayed = (testCase: Outline): boolean =>
    plays(testCase.suite, versionOf(suiteNamed(testCase.suite), testCase));
  const [undeclared, ids] = [new Set<string>(), new Set<string>()];
  const isWanted = (testCase: Case): boolean => {
    const { id, suite } = testCase;
    if (!inSuite(suite) || (kind ?? testCase.kind) !== testCase.kind) return false;
    const [filtered, played] = [passesFilters(testCase), isPlayed(testCase)];
    tally.count(testCase, filtered, played);
    if (filtered && played) ids.add(id);
    else if (filtered && suite in declared)
      undeclared.add(gameName({ suite, version: versionOf(suiteNamed(suite), testCase) }));
    return filtered && played;
  };
  const written = catalogue.cases.filter(isWanted);
  const files = catalogue.recordings.filter(
    ({ suite }) => (kind ?? "recording") === "recording" && (!suite || (inSuite(suite) && suite in declared)),
  );
  if (files.length === 0) tally.check();

  let progress = 0;
  async function* cases(): AsyncGenerator<Case> {
    let position = 0;
    const isInShard = (): boolean => !shard || position++ % shard.count === shard.index - 1;
    progress = 0;
    for (const testCase of written) {
      progress += 1;
      if (isInShard()) yield testCase;
    }
    const checkId = idChecker(catalogue.cases);
    for (const [index, { file, bundled }] of files.entries()) {
      const atEnd = written.length + (index + 1) * RECORDINGS_A_FILE;
      const isChosen = (recording: Case): boolean => {
        checkId(recording);
        return isWanted(recording) && isInShard();
      };
      for await (const recording of chosenRecordings({ file, bundled }, isChosen, declared)) {
        progress = Math.min(progress + 1, atEnd);
        yield recording;
      }
      progress = atEnd;
    }
    tally.check();
  }

  const isWhole = paths.length === 0 && filters.length === 0 && !kind;
  const isInPlay = ({ suite, versions }: Clause): boolean =>
    inSuite(suite) && (versions ?? [undefined]).some((version) => plays(suite, version));
  const leftOut = (testCase: Outline): boolean => !ids.has(testCase.id) && isPlayed(testCase);
  const listOf = (items: string[]): string[] | undefined => (items.length > 0 ? items : undefined);
  return {
    cases,
    clauses: isWhole ? catalogue.clauses.filter(isInPlay) : await clausesCovered(catalogue, written, leftOut),
    ids,
    undeclaredVersions: () => listOf([...undeclared].sort()),
    unplayed: () => listOf(tally.unplayed()),
    done: () => progress / (written.length + files.length * RECORDINGS_A_FILE),
  };
}

/** The clauses of some cases, each with the number of its other cases, be they bundled or in the user's files. */
async function clausesCovered(
  { cases, clauses, filesOf }: Catalogue,
  chosen: readonly Case[],
  leftOut: (testCase: Outline) => boolean,
): Promise<CoveredClause[]> {
  const covered = byClause(chosen);
  const bundled = filesOf.size > 0 && covered.size > 0 ? await bundledOutlines() : [];
  const all = new Map([...bundled, ...cases].map((testCase) => [testCase.id, testCase]));
  const others = byClause([...all.values()].filter((testCase) => !testCase.advisory && leftOut(testCase)));
  return clauses
    .filter(({ id }) => covered.has(id))
    .map((clause) => ({ ...clause, unrun: others.get(clause.id)?.length }));
}

/** Results and baselines tell cases apart by id alone. */
function idChecker(cases: readonly Case[]): (recording: Case) => void {
  const seen = new Map<string, Source>(cases.map(({ id, source }) => [id, source]));
  return ({ id, source }) => {
    const first = seen.get(id);
    seen.set(id, source);
    if (!first) return;
    const problem = `the id "${id}" is already used at ${first.file}:${first.line}`;
    throw new FileError([{ file: pathOf(source), line: source.line, problem, fix: "give each recording its own id" }]);
  };
}
