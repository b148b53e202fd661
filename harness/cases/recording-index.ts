/** What the build notes of each bundled recording, so that one can be found, or passed over, without being read. */

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type Case, scenarioOf } from "../../model/case.ts";
import { inKeyOrder } from "../../model/fields.ts";
import { suiteNamed } from "../../model/suites.ts";
import { hashOf } from "../files/hash.ts";
import { pathOf } from "../package.ts";
import { readCache, type Sources, writeCache } from "./cache.ts";
import { readRecordings, recordingAt } from "./recordings.ts";

export interface IndexEntry extends Pick<Case, "id" | "suite" | "version" | "advisory"> {
  line: number;
  /** Its `scenarioKey`. */
  key: string;
  /** What its content asks of an engine, each as `key:value`. */
  uses: string[];
}

/** The code that an index depends on. The engines' rules are no part of it, so mending them leaves the build quick. */
const INDEXER = [
  "harness/cases/recording-index",
  "harness/cases/recordings",
  "harness/files/hash",
  "model/fields",
  "model/versions",
  "model/baba/uses",
  "model/baba/pieces",
  "model/baba/ruleset",
  "model/cards/uses",
  "reference/baba/vocabulary",
  "reference/cards/envelope",
  "reference/cards/node-info",
  "reference/cards/node-types",
];

const NEWLINE = 10;

/** Equal for equal setups and actions, whatever the order of their keys. */
export function scenarioKey(testCase: Pick<Case, "suite" | "setup" | "moments">): string {
  return hashOf([testCase.suite, inKeyOrder(scenarioOf(testCase))]);
}

function cacheOf(file: string): [name: string, sources: Sources] {
  const name = `index/${file.replace(/\.jsonl\.gz$/, ".json")}`;
  return [name, { code: INDEXER, data: hashOf([readFileSync(pathOf({ file, bundled: true }))]) }];
}

async function makeIndex(file: string): Promise<IndexEntry[]> {
  const entries: IndexEntry[] = [];
  for await (const recording of readRecordings({ file, bundled: true })) {
    const { id, suite, version, advisory, source } = recording;
    const uses = suiteNamed(suite).usesOf(scenarioOf(recording));
    entries.push({ id, suite, version, advisory, line: source.line, key: scenarioKey(recording), uses });
  }
  return entries;
}

/** `file` is a bundled file of recordings, by its path from the package's root. */
export async function indexOf(file: string): Promise<IndexEntry[]> {
  return readCache<IndexEntry[]>(...cacheOf(file)) ?? makeIndex(file);
}

export async function precompileIndex(file: string): Promise<void> {
  const cache = cacheOf(file);
  if (!readCache(...cache)) writeCache(...cache, await makeIndex(file));
}

/** The recordings of some entries of one file, in the file's order. No other line is parsed, or even decoded. */
export function* readEntries(file: string, entries: readonly IndexEntry[]): Generator<Case, void> {
  if (entries.length === 0) return;
  const origin = { file, bundled: true };
  const bytes = gunzipSync(readFileSync(pathOf(origin)), { chunkSize: 1024 * 1024 });
  const endOf = (start: number): number =>
    bytes.includes(NEWLINE, start) ? bytes.indexOf(NEWLINE, start) : bytes.length;
  let [line, start] = [1, 0];
  for (const entry of entries) {
    for (; line < entry.line; line++) start = endOf(start) + 1;
    yield recordingAt(bytes.toString("utf8", start, endOf(start)), { ...origin, line });
  }
}

/** The recordings in some files whose entries are wanted. */
export async function* findIn(
  files: readonly string[],
  isWanted: (entry: IndexEntry) => boolean,
): AsyncGenerator<{ recording: Case; key: string }> {
  for (const file of files) {
    const entries = (await indexOf(file)).filter(isWanted);
    let at = 0;
    for (const recording of readEntries(file, entries)) yield { recording, key: entries[at++]?.key ?? "" };
  }
}
