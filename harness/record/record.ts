import { isMap as isMapNode } from "yaml";
import type { Case } from "../../model/case.ts";
import { groupBy } from "../../model/collections.ts";
import type { Declaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { suggest } from "../../model/hints.ts";
import { equals } from "../../model/patterns/match.ts";
import { type Plan, planOf } from "../../model/plan.ts";
import { suiteNamed } from "../../model/suites.ts";
import { printableLines } from "../../model/text.ts";
import { writtenIdOf } from "../../model/versions.ts";
import type { Result } from "../../reference/session.ts";
import { describeSkip } from "../../reports/skips.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { AdapterFault } from "../adapters/protocol.ts";
import { filterOf } from "../cases/filter.ts";
import { writtenCases } from "../cases/schema.ts";
import { readText } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";
import { YamlFile } from "../files/yaml.ts";
import { repliesTo } from "../run/replies.ts";
import { authoringOf } from "../suites/index.ts";
import { type Recorded, type Revision, revisionsOf, Unrecordable } from "./refresh.ts";
import { applyEdits, type Edit, editsTo } from "./splice.ts";
import { load, verify } from "./unfinished.ts";

export interface RecordOptions {
  filters?: readonly string[];
  /** Also replaces the expectations that are written and differ. */
  refresh?: boolean;
}

export interface RecordOutcome {
  changed: string[];
  unchanged: number;
  /** The cases that still differ from the engine, or that it could not play. */
  left: { id: string; why: string }[];
}

/** Fills in case files from an engine. It writes nothing if it throws. */
export async function record(
  files: readonly string[],
  adapter: Adapter,
  { filters = [], refresh = false }: RecordOptions,
): Promise<RecordOutcome> {
  const asRead = new Map(files.map((file) => [file, readText(file)]));
  const yamls = [...asRead].map(([file, text]) => new YamlFile(file, text));
  const cases = await load(yamls);
  for (const glob of filters) {
    if (!cases.some(await filterOf([glob])))
      throw new RunError(
        `no case was selected by --filter ${glob}`,
        suggest(
          glob,
          cases.map(({ id }) => id),
        ),
      );
  }
  const isWanted = await filterOf(filters);
  const versionsOf = groupBy(cases, writtenIdOf);
  const outcome: RecordOutcome = { changed: [], unchanged: 0, left: [] };
  const [texts, revised] = [new Map<string, string>(), new Map<string, Recorded>()];
  for (const yaml of yamls) {
    const edits: Edit[] = [];
    for (const [index, written] of writtenCases(yaml).entries()) {
      const id = written.id.trim();
      const versions = versionsOf.get(id) ?? [];
      if (!versions.some(isWanted)) continue;
      try {
        const runs: Recorded[] = [];
        for (const testCase of versions) runs.push(await playThrough(adapter, testCase));
        const revisions = revisionsOf(written, runs, refresh);
        const own = editsFor(yaml, index, revisions);
        if (own.length > 0 && written.evidence)
          throw new Unrecordable(`it has evidence (${written.evidence}), which outranks any engine`);
        const stale = revisions.find(({ differing }) => differing.length > 0);
        const why = `the engine differs at step ${stale?.step}; \`run\` shows how, and --refresh takes its answer`;
        if (stale) outcome.left.push({ id: stale.differing[0] ?? id, why });
        else if (own.length === 0) outcome.unchanged += 1;
        if (own.length === 0) continue;
        outcome.changed.push(id);
        for (const run of runs) revised.set(run.testCase.id, run);
        edits.push(...own);
      } catch (error) {
        if (!(error instanceof Unrecordable)) throw error;
        outcome.left.push({ id, why: error.message });
      }
    }
    if (edits.length > 0) texts.set(yaml.file, applyEdits(yaml.text, edits));
  }
  const { fault } = await adapter.leave();
  if (fault) throw broken("after the last case", fault);
  if (texts.size > 0) await verify(yamls, texts, cases, revised);
  writeAtomically(texts, asRead);
  return outcome;
}

function broken(where: string, { message, stderr }: AdapterFault): RunError {
  return new RunError(
    `${where}: ${message}`,
    "mend the engine; no file was changed",
    stderr ? printableLines(stderr) : [],
  );
}

function planFor(testCase: Case, declaration: Declaration | undefined): Plan {
  if (!declaration) throw new Unrecordable(`the engine does not name the ${testCase.suite} suite`);
  const plan = planOf(suiteNamed(testCase.suite), testCase, declaration);
  if (plan.unmet.length > 0)
    throw new Unrecordable(`it ${describeSkip({ suite: testCase.suite, skip: { needs: plan.unmet } })}`);
  return plan;
}

async function playThrough(adapter: Adapter, testCase: Case): Promise<Recorded> {
  const plan = planFor(testCase, adapter.hello.suites[testCase.suite]);
  const replies: Result[] = [];
  for await (const { step, reply } of repliesTo(adapter, testCase, plan)) {
    if (reply instanceof AdapterFault) throw broken(`${testCase.id}, step ${step}`, reply);
    replies.push(reply);
  }
  return { testCase, plan, replies, authoring: await authoringOf(plan.suite.name) };
}

function editsFor(yaml: YamlFile, index: number, revisions: readonly Revision[]): Edit[] {
  return revisions.flatMap(({ path, before, after }) => {
    if (Object.keys({ ...before, ...after }).every((key) => equals(before[key], after[key]))) return [];
    const node = yaml.nodeAt(["cases", index, ...path]);
    if (!isMapNode(node)) throw new Unrecordable("what differs is written as an alias; write it out");
    return editsTo(yaml, node, before, after);
  });
}
