import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { groupBy } from "../../model/collections.ts";
import { RunError } from "../../model/errors.ts";
import type { Results } from "../../model/results.ts";
import { SUITES } from "../../model/suites.ts";
import { GENERATED_MARK, printable } from "../../model/text.ts";
import { examplesFile } from "../../reports/causes.ts";
import { FORMATS } from "../../reports/formats.ts";
import { checkGenerated, removeGenerated, writeGenerated } from "../files/generated.ts";
import { resultsFileAt } from "../files/paths.ts";

const NAMES = [...[...FORMATS.values()].map(({ file }) => file), ...[...SUITES.keys()].map(examplesFile)];

/** The report in a folder that a command was given to read, if there is one. */
function givenIn(folder: string, read: readonly string[]): string | undefined {
  const given = read.filter(existsSync).map((path) => realpathSync(path));
  return NAMES.map((name) => join(folder, name)).find((file) => existsSync(file) && given.includes(realpathSync(file)));
}

/** An earlier run's reports must not pass for those of one that came to nothing. */
function withdrawReports(folder: string): void {
  for (const name of NAMES) removeGenerated(join(folder, name));
}

/** For a command that failed, perhaps before its options were read. Reports that it was to read from stay. */
export function withdrawReportsOf([command, ...words]: string[]): void {
  if (command !== "run" && command !== "report") return;
  const options = { out: { type: "string", multiple: true } } as const;
  const { values, positionals } = parseArgs({ args: words, options, strict: false });
  const read = command === "report" ? positionals.map(resultsFileAt) : positionals;
  for (const folder of [values.out].flat())
    if (typeof folder === "string" && folder.trim() !== "" && !givenIn(folder, read)) withdrawReports(folder);
}

/** Before a run: a long one must not be lost to a bad folder, and one that is killed can withdraw nothing later. */
export function clearReportFolder(folder: string, played: readonly string[]): void {
  const given = givenIn(folder, played);
  if (given) throw new RunError(`${given} is to be played, and --out would replace it`, "choose another --out");
  withdrawReports(folder);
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
  const examples = causes.flatMap(({ suite, example }) => (example ? [{ suite, written: example.case }] : []));
  if (examples.length === 0) return [];
  const { caseFileText } = await import("../cases/write.ts");
  const comment = `${GENERATED_MARK}. A case file, with an example of each of the first causes.`;
  return [...groupBy(examples, ({ suite }) => suite)].map(([suite, own]) => {
    const cases = own.map(({ written }) => written);
    return [examplesFile(suite), caseFileText(suite, cases, comment)];
  });
}
