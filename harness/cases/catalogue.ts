import type { Selection } from "../../model/results.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";
import { hashFile, hashOf } from "../files/hash.ts";
import { pathOf } from "../package.ts";
import { loadBundled } from "./bundled.ts";
import { bundledRecordings } from "./bundled-recordings.ts";
import type { CaseSet } from "./case-set.ts";
import { type FoundFiles, findFiles } from "./paths.ts";
import type { RecordingFile } from "./recordings.ts";

/** All that a run could play: its cases loaded, and its recordings found but not yet read. */
export interface Catalogue extends CaseSet, Pick<FoundFiles, "filesOf"> {
  /** `suite` is known ahead only for bundled files. */
  recordings: (RecordingFile & { suite?: string })[];
  /** The suites that it may hold cases of. */
  suites: string[];
}

export async function openCatalogue({
  paths,
  recorded,
  suite,
}: Pick<Selection, "paths" | "recorded" | "suite">): Promise<Catalogue> {
  if (suite !== undefined) suiteNamed(suite);
  const { caseFiles, recordingFiles, filesOf } = findFiles(paths);
  const caseSet = paths.length === 0 ? await loadBundled() : await loadGiven(caseFiles);
  const bundled = [...(recorded ? SUITES.keys() : [])].flatMap((name) =>
    bundledRecordings(name).map((file) => ({ file, bundled: true, suite: name })),
  );
  const recordings = [...recordingFiles.map((file) => ({ file })), ...bundled];
  const hashes = await Promise.all(recordings.map((recording) => hashFile(pathOf(recording))));
  return {
    ...caseSet,
    recordings,
    filesOf,
    hash: recordings.length === 0 ? caseSet.hash : hashOf([caseSet.hash, ...hashes]),
    suites: [...SUITES.keys()].filter(
      (name) => recordings.length > 0 || caseSet.cases.some((testCase) => testCase.suite === name),
    ),
  };
}

async function loadGiven(files: readonly string[]): Promise<CaseSet> {
  if (files.length === 0) return { cases: [], clauses: [], hash: "" };
  return (await import("./load.ts")).loadCaseFiles(files);
}
