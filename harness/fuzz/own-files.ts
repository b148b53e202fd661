/** Reads the levels, rules and cases that `--from` names. */

import { type Case, type Scenario, scenarioOf } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { SUITES } from "../../model/suites.ts";
import { loadCaseFiles } from "../cases/load.ts";
import { CASE_FILE, filesAt, RECORDING_FILE, realFile } from "../cases/paths.ts";
import { readRecordings } from "../cases/recordings.ts";
import { fuzzingOf } from "../suites/index.ts";

const WHAT_TO_GIVE = "give .l, .json, .yaml or .jsonl files, folders of them, or globs";

/** Where games begin. Its actions, such as a level's solution, may be played first. */
export interface Origin extends Scenario {
  /** A case's id, or a file, which is an origin in each of its versions. */
  name: string;
  suite: string;
}

export interface OwnFiles {
  origins: Origin[];
  warnings: string[];
}

export async function readOwnFiles(paths: readonly string[]): Promise<OwnFiles> {
  const readers = await Promise.all([...SUITES.keys()].map(async (suite) => ({ suite, ...(await fuzzingOf(suite)) })));
  const names = [CASE_FILE, RECORDING_FILE, ...readers.map(({ ownFiles }) => ownFiles)];
  const files = paths.flatMap((path) => {
    const found = filesAt(path, (file) => names.some((name) => name.test(file)));
    if (found.length === 0) throw new RunError(`${path}: no level, rule or case file is there`, WHAT_TO_GIVE);
    return found;
  });
  const seen = new Set<string>();
  const isNew = (file: string): boolean => !seen.has(realFile(file)) && !!seen.add(realFile(file));
  const read: OwnFiles = { origins: [], warnings: [] };
  const caseFiles: string[] = [];
  for (const file of files) {
    if (!isNew(file)) continue;
    const reader = readers.find(({ ownFiles }) => ownFiles.test(file));
    const own = reader?.readOwn(file);
    if (reader && own) {
      if (own.file !== file && !isNew(own.file)) continue;
      read.origins.push(...own.setups.map((setup) => ({ name: own.file, suite: reader.suite, setup, actions: [] })));
      read.warnings.push(...own.warnings.map((warning) => `${own.file}: ${warning}`));
    } else if (RECORDING_FILE.test(file)) {
      for await (const recording of readRecordings({ file })) read.origins.push(originOf(recording));
    } else if (CASE_FILE.test(file)) {
      caseFiles.push(file);
    } else {
      const problem = `${file}: this is not a level, a card rule or a file of cases`;
      if (paths.includes(file)) throw new RunError(problem, WHAT_TO_GIVE);
      read.warnings.push(`${problem}, and is left out`);
    }
  }
  if (caseFiles.length > 0) read.origins.push(...(await loadCaseFiles(caseFiles)).cases.map(originOf));
  return read;
}

export function originOf(testCase: Case): Origin {
  return { name: testCase.id, suite: testCase.suite, ...scenarioOf(testCase) };
}

/** The suite of all the origins, for a command that names none. */
export function suiteOf(origins: readonly Origin[]): string {
  const [suite, other] = new Set(origins.map((origin) => origin.suite));
  if (other) throw new RunError(`--from has files of ${suite} and of ${other}`, "choose one with --suite");
  if (!suite) throw new RunError("--from has no level, rule or case", "check its paths");
  return suite;
}
