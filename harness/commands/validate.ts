import { Command } from "commander";
import type { Case } from "../../model/case.ts";
import { describeMistake, FileError } from "../../model/errors.ts";
import { plural } from "../../model/text.ts";
import { isBundled } from "../cases/bundled.ts";
import { nearPath } from "../files/paths.ts";
import { addNarrowingOptions, addSelectionOptions } from "./options.ts";
import { selectedBy } from "./selected.ts";

export const validateCommand: Command = addSelectionOptions(new Command("validate"))
  .description("check case and recording files without judging an engine")
  .action(validate);
addNarrowingOptions(validateCommand, ["versions"]);

async function validate(): Promise<void> {
  const written: Case[] = [];
  let recordings = 0;
  for await (const testCase of (await selectedBy(validateCommand)).cases) {
    if (testCase.kind === "recording") recordings += 1;
    else written.push(testCase);
  }
  const { audit } = await import("../cases/audit.ts");
  const flaws = (await audit(written)).map((flaw) => ({ ...flaw, file: nearPath(flaw.file) }));
  // The suite's own standards bind its own cases. A user's case may pin whatever the user's engine does.
  const binding = flaws.filter(({ file }) => isBundled(file));
  if (binding.length > 0) throw new FileError(binding);
  for (const flaw of flaws) console.error(describeMistake({ ...flaw, problem: `warning: ${flaw.problem}` }));
  console.log(
    `Valid: ${plural(written.length, "case")}${recordings > 0 ? ` and ${plural(recordings, "recording")}` : ""}.`,
  );
}
