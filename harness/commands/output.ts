import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { groupBy } from "../../model/collections.ts";
import { RunError } from "../../model/errors.ts";
import type { Results } from "../../model/results.ts";
import { SUITES } from "../../model/suites.ts";
import { GENERATED_MARK, printable } from "../../model/text.ts";
import { examplesFile } from "../../reports/causes.ts";
import { FORMATS } from "../../reports/formats.ts";
import { checkGenerated, removeGenerated, writeGenerated } from "../files/generated.ts";

const NAMES = [...[...FORMATS.values()].map(({ file }) => file), ...[...SUITES.keys()].map(examplesFile)];

/** An earlier run's reports must not pass for those of one that came to nothing. */
export function withdrawReports(folder: string, read: readonly string[]): void {
  for (const file of filesIn(folder)) if (!isAmong(read, file)) removeGenerated(file);
}

function filesIn(folder: string): string[] {
  return NAMES.map((name) => join(folder, name));
}

function isAmong(paths: readonly string[], file: string): boolean {
  return existsSync(file) && paths.some((path) => existsSync(path) && realpathSync(path) === realpathSync(file));
}

/** For a command that failed, perhaps before its options were read. Results that it was given to read stay. */
export function withdrawReportsOf([command, ...words]: string[]): void {
  const options = { out: { type: "string", multiple: true } } as const;
  const { values, positionals } = parseArgs({ args: words, options, strict: false });
  const isRead = (folder: string): boolean =>
    command === "report" &&
    positionals.some((path) => [resolve(path), dirname(resolve(path))].includes(resolve(folder)));
  if (command !== "run" && command !== "report") return;
  for (const folder of [values.out].flat()) {
    if (typeof folder === "string" && folder.trim() !== "" && !isRead(folder)) withdrawReports(folder, positionals);
  }
}

/** Before a run, so that a long one is not lost to a bad folder. */
export function checkReportFolder(folder: string, read: readonly string[]): void {
  const played = filesIn(folder).find((file) => isAmong(read, file));
  if (played) throw new RunError(`${played} is to be played, and --out would replace it`, "choose another --out");
  checkGenerated(folder, NAMES);
}

export async function writeReports(folder: string, results: Results): Promise<void> {
  const files = await Promise.all(
    [...FORMATS.values()].map(async ({ file, draw }) => [file, await draw(results)] as const),
  );
  const written = new Map([...files, ...(await exampleFiles(results))]);
  writeGenerated(folder, written);
  for (const name of NAMES) if (!written.has(name)) removeGenerated(join(folder, name));
  console.error(printable(`Reports are in ${folder}: open ${join(folder, "index.html")}`));
}

async function exampleFiles({ causes = [] }: Results): Promise<[string, string][]> {
  const shown = groupBy(
    causes.filter(({ example }) => example),
    ({ suite }) => suite,
  );
  if (shown.size === 0) return [];
  const { caseFileText } = await import("../cases/write.ts");
  const comment = `${GENERATED_MARK}. A case file, with an example of each of the first causes.`;
  return [...shown].map(([suite, all]) => [
    examplesFile(suite),
    caseFileText(
      suite,
      all.flatMap(({ example }) => (example ? [example.case] : [])),
      comment,
    ),
  ]);
}
