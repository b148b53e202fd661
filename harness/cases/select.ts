import type { Case, Clause, Source } from "../../model/case.ts";
import { type Declaration, everything, playsVersion } from "../../model/declaration.ts";
import { FileError } from "../../model/errors.ts";
import type { Selection } from "../../model/results.ts";
import { suiteNamed } from "../../model/suites.ts";
import { gameName, versionOf, writtenIdOf } from "../../model/versions.ts";
import type { Catalogue } from "./catalogue.ts";
import { pathOf, readRecordings } from "./recordings.ts";

export interface CaseSelection {
  /** The cases, then the recordings as they are read. */
  cases: AsyncGenerator<Case>;
  /** The clauses that coverage is counted against. */
  clauses: Clause[];
  /** The versions that were left out, such as `baba 480`. It is whole once all cases have been handed out. */
  undeclaredVersions(): string[] | undefined;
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
}: Partial<Selection>): Selection {
  return { paths, recorded, filters, suite, kind, shard };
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
  const inSuites = (suite: string): boolean => suite in declared && (selection.suite ?? suite) === suite;
  const passesFilters = await filterOf(filters);
  const plays = (suite: string, version?: string): boolean =>
    playsVersion(suiteNamed(suite), declared[suite] ?? {}, version);
  const undeclared = new Set<string>();
  const isWanted = (testCase: Case): boolean => {
    const { suite } = testCase;
    if (!inSuites(suite) || (kind ?? testCase.kind) !== testCase.kind || !passesFilters(testCase)) return false;
    const version = versionOf(suiteNamed(suite), testCase);
    if (!plays(suite, version)) undeclared.add(gameName({ suite, version }));
    return plays(suite, version);
  };
  const isInPlay = ({ suite, versions }: Clause): boolean =>
    inSuites(suite) && (versions?.some((version) => plays(suite, version)) ?? true);
  const written = catalogue.cases.filter(isWanted);
  const files = catalogue.recordings.filter(
    ({ suite }) => (kind ?? "recording") === "recording" && (!suite || inSuites(suite)),
  );

  let [position, progress] = [0, 0];
  const isInShard = (): boolean => !shard || position++ % shard.count === shard.index - 1;
  async function* cases(): AsyncGenerator<Case> {
    for (const testCase of written) {
      progress += 1;
      if (isInShard()) yield testCase;
    }
    const checkId = idChecker(catalogue.cases);
    for (const [index, { file, bundled }] of files.entries()) {
      const atEnd = written.length + (index + 1) * RECORDINGS_A_FILE;
      for await (const recording of readRecordings({ file, bundled })) {
        checkId(recording);
        progress = Math.min(progress + 1, atEnd);
        if (isWanted(recording) && isInShard()) yield recording;
      }
      progress = atEnd;
    }
  }

  const covered = new Set(written.flatMap(({ covers }) => covers));
  const isWhole = paths.length === 0 && filters.length === 0 && !kind;
  return {
    cases: cases(),
    clauses: catalogue.clauses.filter((clause) => (isWhole ? isInPlay(clause) : covered.has(clause.id))),
    undeclaredVersions: () => (undeclared.size > 0 ? [...undeclared].sort() : undefined),
    done: () => progress / (written.length + files.length * RECORDINGS_A_FILE),
  };
}

/** A filter matches a case's id, with or without its version, or a clause that it covers. Its `*` crosses slashes, as ids are not paths. */
export async function filterOf(filters: readonly string[]): Promise<(testCase: Case) => boolean> {
  if (filters.length === 0) return () => true;
  const { default: picomatch } = await import("picomatch");
  const flat = (name: string): string => name.replaceAll("/", "\u2215");
  const isMatch = picomatch(filters.map(flat), { dot: true, nocase: true, nonegate: true });
  return (testCase) => [testCase.id, writtenIdOf(testCase), ...testCase.covers].some((name) => isMatch(flat(name)));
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
