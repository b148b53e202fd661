import { statSync } from "node:fs";
import { Command, Option } from "commander";
import { RunError } from "../../model/errors.ts";
import { printable } from "../../model/text.ts";
import { pathArgument } from "../../reports/shell.ts";
import { writeAtomically } from "../files/write.ts";
import { commandLine } from "./command-line.ts";

export const importCommand: Command = new Command("import")
  .description("turn a level saved by Baba Is You's editor into a case")
  .argument("<level>", "the level's .l file, with its .ld beside it")
  .option("--moves <list>", "words (right,up), letters (RRUL), or a file of either")
  .addOption(new Option("--json", "print the protocol's SETUP in place of a case").conflicts("moves"))
  .option("--out <file>", "write to this new file")
  .action(importLevel);

async function importLevel(path: string): Promise<void> {
  const { moves, json, out } = importCommand.opts();
  if (out && statSync(out, { throwIfNoEntry: false })?.size)
    throw new RunError(`${out} exists already, and import will not replace it`, "remove it, or choose another --out");
  const [{ readLevel }, { readMoves }, { levelCaseFile }] = await Promise.all([
    import("../suites/baba/levels/level.ts"),
    import("../suites/baba/levels/moves.ts"),
    import("../suites/baba/levels/level-case.ts"),
  ]);
  const level = readLevel(path);
  const { text, warnings } = json
    ? { text: `${JSON.stringify(level.setup)}\n`, warnings: level.warnings }
    : levelCaseFile(level, moves === undefined ? [] : readMoves(moves));

  for (const warning of warnings) console.error(printable(`${level.file}: warning: ${warning}`));
  if (!out) return void process.stdout.write(text);
  writeAtomically(new Map([[out, text]]));
  const next = json
    ? ""
    : ` Its expectations come from the reference. Run it with: ${commandLine(["run", pathArgument(out)])}`;
  console.error(printable(`Wrote ${out}.${next}`));
}
