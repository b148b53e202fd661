import { join } from "node:path";
import type { Results } from "../../model/results.ts";
import { printable } from "../../model/text.ts";
import { FORMATS } from "../../reports/formats.ts";
import { checkOutput, writeOutput } from "../files/write.ts";

/** Before a run, so that a long one is not lost to a bad folder. */
export function checkReportFolder(folder: string): void {
  checkOutput(
    folder,
    [...FORMATS.values()].map(({ file }) => file),
  );
}

export async function writeReports(folder: string, results: Results): Promise<void> {
  const files = await Promise.all(
    [...FORMATS.values()].map(async ({ file, draw }) => [file, await draw(results)] as const),
  );
  writeOutput(folder, new Map(files));
  console.error(printable(`Reports are in ${folder}: open ${join(folder, "index.html")}`));
}
