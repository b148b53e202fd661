import { relative } from "node:path";
import { Command } from "commander";
import { RunError } from "../../model/errors.ts";
import { plural, printable } from "../../model/text.ts";
import { Adapter } from "../adapters/adapter.ts";
import { isBundled } from "../cases/bundled.ts";
import { findFiles } from "../cases/paths.ts";
import { addEngineOptions, engineFrom, filterOption } from "./options.ts";

export const recordCommand: Command = addEngineOptions(new Command("record"))
  .description("fill in the blank expectations in your own case files from an engine, by default the reference")
  .argument("<paths...>", "case files, folders or globs")
  .addOption(filterOption())
  .option("--refresh", "also replace the expectations that are written and differ from the engine")
  .action(recordFiles);

async function recordFiles(paths: string[]): Promise<void> {
  const { caseFiles, recordingFiles } = findFiles(paths);
  const bundled = caseFiles.find(isBundled);
  if (bundled)
    throw new RunError(
      `${bundled} is a bundled case file, whose values come from no engine`,
      "copy it, and record the copy",
    );
  // A folder may hold recordings beside its cases.
  const recordings =
    caseFiles.length === 0 ? recordingFiles[0] : paths.find((path) => recordingFiles.includes(relative(".", path)));
  if (recordings) throw new RunError(`${recordings} holds recordings, which have no blanks`, "give only case files");
  const { record } = await import("../record/record.ts");
  const { filter: filters, refresh } = recordCommand.opts();
  const adapter = await Adapter.open(engineFrom(recordCommand));
  const { changed, unchanged, left } = await record(caseFiles, adapter, { filters, refresh }).finally(() =>
    adapter.close(),
  );

  for (const id of changed) console.log(printable(`recorded ${id}`));
  for (const { id, why } of left) console.log(printable(`left ${id}: ${why}`));
  const counts = `${plural(changed.length, "case")} recorded, ${unchanged} already right, ${left.length} left`;
  console.log(
    printable(
      `${counts} (${adapter.hello.engine.name}).${changed.length > 0 ? " Read the changes before you keep them." : ""}`,
    ),
  );
  process.exitCode = left.length > 0 ? 1 : 0;
}
