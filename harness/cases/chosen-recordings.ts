import type { Case } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { ruledOutBy } from "../../model/fit.ts";
import { suiteNamed } from "../../model/suites.ts";
import { indexOf, readEntries } from "./recording-index.ts";
import { type RecordingFile, readRecordings } from "./recordings.ts";

/**
 * The chosen recordings of a file. Of a bundled one, only those that the engine may be sent are read, so `isChosen`
 * must not look at a setup or at moments.
 */
export async function* chosenRecordings(
  origin: RecordingFile,
  isChosen: (recording: Case) => boolean,
  declared: Record<string, Declaration>,
): AsyncGenerator<Case> {
  if (!origin.bundled) {
    for await (const recording of readRecordings(origin)) if (isChosen(recording)) yield recording;
    return;
  }
  const chosen = (await indexOf(origin.file)).flatMap((entry) => {
    const { id, suite, version, advisory, line, uses } = entry;
    const source = { ...origin, line };
    const unread: Case = {
      id,
      suite,
      version,
      kind: "recording",
      covers: [],
      advisory,
      source,
      setup: {},
      moments: [],
    };
    if (!isChosen(unread)) return [];
    return [{ entry, unread, unmet: ruledOutBy(suiteNamed(suite), uses, declared[suite] ?? {}) }];
  });
  const read = readEntries(
    origin.file,
    chosen.flatMap(({ entry, unmet }) => (unmet ? [] : [entry])),
  );
  for (const { unread, unmet } of chosen) yield unmet ? { ...unread, unmet } : (read.next().value as Case);
}
