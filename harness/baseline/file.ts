import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { Document, isMap, isSeq, YAMLSeq } from "yaml";
import { z } from "zod";
import { groupBy } from "../../model/collections.ts";
import { FileError, type Mistake, RunError } from "../../model/errors.ts";
import type { Results } from "../../model/results.ts";
import { SUITES } from "../../model/suites.ts";
import { readText, readTextToEdit } from "../files/read.ts";
import { check, closedMap, keyword } from "../files/schema-mistakes.ts";
import { writeAtomically } from "../files/write.ts";
import { YamlFile } from "../files/yaml.ts";
import { BASELINE_FORMAT, type Baseline, type Entry, entryOf, fingerprintOf, goneEntries } from "./baseline.ts";

const suite = keyword([...SUITES.keys()]);

const VERSIONED = z.looseObject({
  format: z
    .int()
    .refine((format) => format === BASELINE_FORMAT, `this release reads format ${BASELINE_FORMAT}; upgrade ruleproof`),
});

const SCHEMA = closedMap({
  format: z.int(),
  suiteHash: z.string(),
  suites: z.array(suite),
  cases: z
    .array(
      closedMap({
        id: z.string().trim(),
        suite: suite.optional(),
        status: keyword(["failed", "crashed", "timed-out", "skipped"]),
        step: z.int().min(0).optional(),
        right: z.array(z.string()).optional(),
        from: z.string().optional(),
        reason: z.coerce.string().optional(),
      }),
    )
    .nullable(),
  passed: z.array(z.coerce.string()).optional(),
});

const HEADER = ` The cases that this engine is known not to pass. Written by \`ruleproof run --update-baseline\`.
 Add a "reason" or a comment to any of them: updates keep both.`;
const PASSED_COMMENT = " Fingerprints of the ids that passed. They tell a regression from a case that is new.";

/** A baseline on disk. It is edited in place, so that what people have written in it survives. */
export class BaselineFile {
  readonly baseline: Baseline;
  readonly #file: string;
  readonly #document: Document;

  constructor(file: string, { mayBeNew }: { mayBeNew: boolean }) {
    this.#file = file;
    if (!mayBeNew && !existsSync(file))
      throw new RunError(`${file}: there is no such baseline`, "write it with --update-baseline");
    const text = existsSync(file) ? (mayBeNew ? readTextToEdit : readText)(file) : "";
    if (mayBeNew && text.trim() === "") {
      this.#document = new Document({ format: BASELINE_FORMAT, suiteHash: "", suites: [], cases: [] });
      this.#document.commentBefore = HEADER;
      this.baseline = { folder: dirname(file), suiteHash: "", suites: [], cases: [], passed: new Set() };
    } else {
      const yaml = new YamlFile(file, text);
      this.#document = yaml.document;
      this.baseline = readBaseline(yaml);
    }
  }

  /** Takes on the outcome of each case that ran, and leaves the other entries as they are. */
  update(results: Results): Baseline {
    const next = updated(this.baseline, results);
    const document = this.#document;
    document.set("suiteHash", next.suiteHash);
    document.set("suites", document.createNode(next.suites, { flow: true }));
    this.#writeEntries(next.cases);
    this.#writePassed(next.passed);
    const isJson = /\.json$/i.test(this.#file);
    const text = isJson ? `${JSON.stringify(document.toJS(), null, 2)}\n` : document.toString({ lineWidth: 0 });
    writeAtomically(new Map([[this.#file, text]]));
    return next;
  }

  #writeEntries(entries: readonly Entry[]): void {
    const existing = this.#document.get("cases");
    const list = isSeq(existing) ? existing : new YAMLSeq();
    const nodes = new Map(list.items.filter(isMap).map((node) => [String(node.get("id")).trim(), node]));
    // The parser gives a comment above the first entry to the list, which would leave it behind in a reordering.
    const [first] = nodes.values();
    if (first && list.commentBefore) [first.commentBefore, list.commentBefore] = [list.commentBefore, undefined];
    list.flow = entries.length === 0;
    list.items = entries.map((entry) => {
      const node = nodes.get(entry.id);
      if (!node) return this.#document.createNode(entry);
      for (const key of ["suite", "status", "step", "right", "from"] as const) {
        if (entry[key] === undefined) node.delete(key);
        else node.set(key, entry[key]);
      }
      return node;
    });
    this.#document.set("cases", list);
  }

  /** A line for each first digit, so that one new pass changes one line. */
  #writePassed(passed: ReadonlySet<string>): void {
    const lines = [...groupBy([...passed].sort(), (fingerprint) => fingerprint[0]).values()].map((line) =>
      line.join(" "),
    );
    const document = this.#document;
    const key = Object.assign(document.createNode("passed"), { commentBefore: PASSED_COMMENT, spaceBefore: true });
    document.set(document.has("passed") ? "passed" : key, document.createNode(lines));
  }
}

function readBaseline(yaml: YamlFile): Baseline {
  const mistakes: Mistake[] = [];
  const written = check(VERSIONED, yaml.value, yaml, [], mistakes) && check(SCHEMA, yaml.value, yaml, [], mistakes);
  const cases = written?.cases ?? [];
  const seen = new Set<string>();
  for (const [index, { id }] of cases.entries()) {
    if (seen.has(id)) mistakes.push(yaml.mistake(["cases", index], `"${id}" is listed twice`, "keep one of the two"));
    seen.add(id);
  }
  if (!written || mistakes.length > 0) throw new FileError(mistakes);
  const passed = new Set(written.passed?.flatMap((line) => line.trim().split(/\s+/)));
  return { folder: dirname(yaml.file), suiteHash: written.suiteHash, suites: written.suites, cases, passed };
}

function updated(baseline: Baseline, results: Results): Baseline {
  const ran = new Set([...results.cases, ...goneEntries(baseline, results)].map(({ id }) => id));
  const judged = results.cases.filter(({ advisory }) => !advisory);
  const cases = [
    ...baseline.cases.filter(({ id }) => !ran.has(id)),
    ...judged.flatMap((result) => entryOf(result, baseline.folder) ?? []),
  ];
  const passed = new Set(baseline.passed);
  for (const { id, status } of judged) passed[status === "passed" ? "add" : "delete"](fingerprintOf(id));
  const suites = new Set([
    ...baseline.suites.filter((name) => !results.unnamedSuites.includes(name)),
    ...judged.map((result) => result.suite),
  ]);
  // A part of a changed suite does not show the baseline all of its new cases, which would then pass for regressions.
  const isPart = results.selection.filters.length > 0 || results.selection.shard !== undefined;
  return {
    ...baseline,
    suiteHash: (isPart && baseline.suiteHash) || results.suiteHash,
    suites: [...suites].sort(),
    cases: cases.sort((a, b) => (a.id < b.id ? -1 : 1)),
    passed,
  };
}
