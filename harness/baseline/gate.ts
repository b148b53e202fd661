import { existsSync, realpathSync } from "node:fs";
import { dirname, relative } from "node:path";
import type { Document } from "yaml";
import { BASELINE_FORMAT, type Baseline, type KnownFinding } from "../../model/baseline/baseline.ts";
import { changeIn, changesFrom } from "../../model/baseline/changes.ts";
import { updated } from "../../model/baseline/update.ts";
import { FileError, messageOf, RunError } from "../../model/errors.ts";
import type { CaseResult, Results } from "../../model/results.ts";
import { verdictOf } from "../../model/verdict.ts";
import { readText } from "../files/read.ts";
import { checkWritable, writeAtomically } from "../files/write.ts";
import { YamlFile } from "../files/yaml.ts";
import { LIMITS, megabytes } from "../limits.ts";
import { changeFindings } from "./findings.ts";
import { goneFrom, originOf } from "./gone.ts";
import { fingerprintOf, readBaseline, type StoredBaseline } from "./read.ts";
import { baselineText, newDocument } from "./write.ts";

/** Updates take their turns. A lock that a killed one left behind is given up after `stale` milliseconds. */
const LOCK = { realpath: false, stale: 60_000, retries: { retries: 1000, minTimeout: 20, maxTimeout: 300 } };

/** A baseline file, read before the run so that a bad one is told at once. */
export class Gate {
  readonly file: string;
  readonly #updates: boolean;
  readonly baseline: StoredBaseline;

  constructor(file: string, updates: boolean) {
    if (!updates && !existsSync(file))
      throw new RunError(`${file}: there is no such baseline`, "write it with --update-baseline");
    if (updates) checkWritable(file);
    [this.file, this.#updates] = [file, updates];
    this.baseline = this.#read().baseline;
  }

  readonly isChange = (result: CaseResult): boolean => changeIn(this.baseline, result) !== undefined;

  /** Holds results to the baseline, or updates it from them. `selected` has the ids of other shards' cases too. */
  async hold(ran: Results, selected: ReadonlySet<string> = new Set(ran.cases.map(({ id }) => id))): Promise<Results> {
    const results = { ...ran, baseline: undefined };
    const file = relative(".", this.file);
    if (this.#updates) {
      if (verdictOf(results).exitCode === 2) return results;
      return { ...results, baseline: { file, changes: [], listed: await this.#update(results, selected) } };
    }
    const { format } = this.baseline;
    const gone = results.stopped ? [] : await goneFrom(this.baseline, dirname(this.file), results, selected);
    const changes = changesFrom(this.baseline, results, gone);
    return { ...results, baseline: { file, changes, ...(format < BASELINE_FORMAT && { format }) } };
  }

  #read(): { document: Document; baseline: StoredBaseline } {
    const text = existsSync(this.file) ? readText(this.file) : "";
    const isNew = this.#updates && text.trim() === "";
    const yaml = new YamlFile(this.file, isNew ? `${newDocument()}judged:\n` : text);
    return { document: isNew ? newDocument() : yaml.document, baseline: readBaseline(yaml) };
  }

  /** Gives the number of findings that the baseline then lists. */
  updateFindings(added: readonly KnownFinding[], dropped: readonly KnownFinding[]): Promise<number> {
    return this.#inTurn(async (document, baseline) => {
      const listed = changeFindings(document, baseline.findings, added, dropped);
      this.#write(document, baseline, baseline.fingerprints);
      return listed;
    });
  }

  /** Gives the number of cases that the baseline then lists. */
  #update(results: Results, selected: ReadonlySet<string>): Promise<number> {
    const folder = dirname(this.file);
    return this.#inTurn(async (document, baseline) => {
      const gone = await goneFrom(baseline, folder, results, selected);
      const next = updated(baseline, results, gone, (result) => originOf(result, folder));
      const unmet = new Set(baseline.fingerprints);
      for (const { id } of unmet.size > 0 ? results.cases : []) unmet.delete(fingerprintOf(id));
      this.#write(document, next, unmet);
      return next.entries.size;
    });
  }

  #write(document: Document, baseline: Baseline, fingerprints: Iterable<string>): void {
    const text = baselineText(document, baseline, [...fingerprints], /\.json$/i.test(this.file));
    checkReadable(this.file, text);
    writeAtomically(new Map([[this.file, text]]));
  }

  async #inTurn(update: (document: Document, baseline: StoredBaseline) => Promise<number>): Promise<number> {
    const { file } = this;
    const { lock } = await import("proper-lockfile");
    const release = await lock(existsSync(file) ? realpathSync(file) : file, LOCK).catch((error) => {
      throw new RunError(
        `cannot lock ${file}: ${messageOf(error)}`,
        "let the other update end, and run this one again",
      );
    });
    try {
      // Read afresh: a reason may have been added, or another shard recorded, while this run went on.
      const { document, baseline } = this.#read();
      return await update(document, baseline);
    } finally {
      await release();
    }
  }
}

function checkReadable(file: string, text: string): void {
  const refuse = (why: string): RunError =>
    new RunError(
      `${file} is not written, as it could not be read again: ${why}`,
      "give parts of the run baselines of their own, with --suite or by path",
    );
  if (Buffer.byteLength(text) > LIMITS.fileSize) throw refuse(`it is over ${megabytes(LIMITS.fileSize)}, the limit`);
  try {
    readBaseline(new YamlFile(file, text));
  } catch (error) {
    throw refuse(error instanceof FileError ? (error.mistakes[0]?.problem ?? "") : messageOf(error));
  }
}
