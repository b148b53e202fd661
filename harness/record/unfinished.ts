/** Reads case files that still have blanks, before they are recorded and after. */

import type { Case, Moment } from "../../model/case.ts";
import { FileError, RunError } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { judge } from "../../model/judge.ts";
import { equals } from "../../model/patterns/match.ts";
import { expectKeysOf } from "../cases/compile.ts";
import { loadCaseFiles } from "../cases/load.ts";
import { writtenCases } from "../cases/schema.ts";
import { YamlFile } from "../files/yaml.ts";
import type { Recorded } from "./refresh.ts";

/** An empty `expect:` asks to be filled in, so the loader is shown the files without those. */
export async function load(yamls: readonly YamlFile[]): Promise<Case[]> {
  const copies = yamls.map(({ file, text }) => new YamlFile(file, text));
  const written = copies.flatMap(writtenCases).filter(isMap);
  for (const checks of [...written, ...written.flatMap(({ steps }) => steps ?? [])]) {
    if (isMap(checks)) for (const key of expectKeysOf(checks)) checks[key] ??= undefined;
  }
  return (await loadCaseFiles(copies, { unfinished: true })).cases;
}

/** Reads the new text back, as an edit to something with an anchor would reach every case that shares it. */
export async function verify(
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
  for (const [index, { id, moments }] of after.entries()) {
    const recorded = revised.get(id);
    const isRight = moments.every(({ expect, error }, step) => {
      const was = before[index]?.moments[step];
      return (
        (equals(expect, was?.expect) && error === was?.error) ||
        (recorded && holdsAt(recorded, { expect, error }, step))
      );
    });
    if (!isRight) throw refuse(id);
  }
}

function holdsAt({ plan, replies }: Recorded, moment: Moment, step: number): boolean {
  return judge(plan, moment, replies[step] ?? {}, "pattern").length === 0;
}
