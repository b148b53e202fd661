import { isMap as isMapNode } from "yaml";
import type { Case } from "../../model/case.ts";
import { groupBy } from "../../model/collections.ts";
import type { Declaration } from "../../model/declaration.ts";
import { FileError, RunError } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { judge } from "../../model/judge.ts";
import { equals } from "../../model/patterns/match.ts";
import { type Plan, planOf } from "../../model/plan.ts";
import { suiteNamed } from "../../model/suites.ts";
import { printableLines } from "../../model/text.ts";
import { writtenIdOf } from "../../model/versions.ts";
import type { Result } from "../../reference/session.ts";
import { describeSkip } from "../../reports/skips.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { AdapterFault } from "../adapters/protocol.ts";
import { loadCaseFiles } from "../cases/load.ts";
import type { WrittenCase } from "../cases/schema.ts";
import { readTextToEdit } from "../files/read.ts";
import { YamlFile } from "../files/yaml.ts";
import { repliesTo } from "../run/replies.ts";
import { authoringOf } from "../suites/index.ts";
import { type Recorded, revisionsOf, Unrecordable } from "./refresh.ts";
import { applyEdits, type Edit, editsTo } from "./splice.ts";

export interface Recording {
  /** The new text of each file that changes. */
  files: Map<string, string>;
  changed: string[];
  unchanged: number;
  /** The cases that differ or could not be played, and stay as they are. */
  left: { id: string; why: string }[];
}

/** Works out what the files should say. It writes nothing, and throws if the adapter breaks. */
export async function record(
  files: readonly string[],
  adapter: Adapter,
  isWanted: (testCase: Case) => boolean,
): Promise<Recording> {
  const yamls = files.map((file) => new YamlFile(file, readTextToEdit(file)));
  const cases = await load(yamls);
  const recording: Recording = { files: new Map(), changed: [], unchanged: 0, left: [] };
  const revised = new Map<string, Recorded>();
  const runs = groupBy(cases, writtenIdOf);
  for (const yaml of yamls) {
    const edits: Edit[] = [];
    for (const [index, written] of writtenCases(yaml).entries()) {
      const testCase = runs.get(written.id.trim())?.[0];
      if (!testCase || !isWanted(testCase)) continue;
      try {
        const recorded = await playThrough(adapter, testCase, written);
        const own = editsFor(yaml, index, recorded);
        if (own.length > 0 && testCase.evidence)
          throw new Unrecordable(`it has evidence (${testCase.evidence}), which outranks any engine`);
        if (own.length === 0) recording.unchanged += 1;
        else revised.set(testCase.id, recorded);
        edits.push(...own);
      } catch (error) {
        if (!(error instanceof Unrecordable)) throw error;
        recording.left.push({ id: testCase.id, why: error.message });
      }
    }
    if (edits.length > 0) recording.files.set(yaml.file, applyEdits(yaml.text, edits));
  }
  await verify(yamls, recording.files, cases, revised);
  return { ...recording, changed: [...revised.keys()] };
}

function writtenCases({ value }: Pick<YamlFile, "value">): WrittenCase[] {
  return isMap(value) && Array.isArray(value.cases) ? value.cases : [];
}

/** An empty `expect:` asks to be filled in, so the loader is shown the files without those. */
async function load(yamls: readonly YamlFile[]): Promise<Case[]> {
  const copies = yamls.map(({ file, text }) => new YamlFile(file, text));
  const written = copies.flatMap(writtenCases).filter(isMap);
  for (const checks of [...written, ...written.flatMap(({ steps }) => steps ?? [])]) {
    if (isMap(checks) && checks.expect === null) checks.expect = undefined;
  }
  return (await loadCaseFiles(copies, { unfinished: true })).cases;
}

function planFor(testCase: Case, declaration: Declaration | undefined): Plan {
  if (!declaration) throw new Unrecordable(`the engine does not name the ${testCase.suite} suite`);
  const plan = planOf(suiteNamed(testCase.suite), testCase, declaration);
  if (plan.unmet.length > 0)
    throw new Unrecordable(`it ${describeSkip({ suite: testCase.suite, skip: { needs: plan.unmet } })}`);
  return plan;
}

async function playThrough(adapter: Adapter, testCase: Case, written: WrittenCase): Promise<Recorded> {
  const plan = planFor(testCase, adapter.hello.suites[testCase.suite]);
  const replies: Result[] = [];
  for await (const { step, reply } of repliesTo(adapter, testCase, plan)) {
    if (reply instanceof AdapterFault) {
      throw new RunError(
        `${testCase.id}, step ${step}: ${reply.message}`,
        "mend the engine; no file was changed",
        reply.stderr ? printableLines(reply.stderr) : [],
      );
    }
    replies.push(reply);
  }
  return { testCase, written, plan, replies, authoring: await authoringOf(plan.suite.name) };
}

function editsFor(yaml: YamlFile, index: number, recorded: Recorded): Edit[] {
  return revisionsOf(recorded).flatMap(({ path, before, after }) => {
    if (equals(before.error, after.error) && equals(before.expect, after.expect)) return [];
    const node = yaml.nodeAt(["cases", index, ...path]);
    if (!isMapNode(node)) throw new Unrecordable("what differs is written as an alias; write it out");
    return editsTo(yaml, node, before, after);
  });
}

/** Reads the new text back, as an edit to something with an anchor would reach every case that shares it. */
async function verify(
  yamls: readonly YamlFile[],
  texts: ReadonlyMap<string, string>,
  before: readonly Case[],
  revised: ReadonlyMap<string, Recorded>,
): Promise<void> {
  const refuse = (what: string, details: string[] = []): RunError =>
    new RunError(
      `${what} cannot be recorded in place`,
      "write out any anchors and aliases in the expectations; no file was changed",
      details,
    );
  let after: Case[];
  try {
    after = await load(yamls.map(({ file, text }) => new YamlFile(file, texts.get(file) ?? text)));
  } catch (error) {
    throw error instanceof FileError
      ? refuse(
          "these replies",
          error.mistakes.map(({ problem }) => problem),
        )
      : error;
  }
  const checks = ({ moments }: Case): unknown => moments.map(({ expect, error }) => [expect, error]);
  for (const [index, testCase] of after.entries()) {
    const recorded = revised.get(testCase.id);
    const isRight = recorded
      ? testCase.moments.every(
          (moment, step) => judge(recorded.plan, moment, recorded.replies[step] ?? {}, "pattern").length === 0,
        )
      : equals(checks(testCase), checks(before[index] ?? testCase));
    if (!isRight) throw refuse(testCase.id);
  }
}
