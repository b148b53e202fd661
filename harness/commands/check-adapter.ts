import { Command } from "commander";
import { commandLine, engineArguments } from "./command-line.ts";
import { usesColour } from "./console.ts";
import { addEngineOptions, engineFrom } from "./options.ts";

export const checkAdapterCommand: Command = addEngineOptions(new Command("check-adapter"))
  .description("test that an adapter speaks the protocol, whatever it makes of the game")
  .addHelpText(
    "after",
    "\nHere the reply to hello has 10s by default.\nExit codes: 0, it is sound; 1, it has mistakes; 2, it could not be run.",
  )
  .action(check);

async function check(): Promise<void> {
  const engine = engineFrom(checkAdapterCommand);
  const [{ checkAdapter }, { checkReport }] = await Promise.all([
    import("../check/check.ts"),
    import("../check/report.ts"),
  ]);
  const findings = await checkAdapter(engine);
  const next = commandLine(["run", "--out", "report", ...engineArguments(engine)]);
  process.stdout.write(checkReport(findings, { colour: usesColour(), next }));
  process.exitCode = findings.mistakes.length > 0 ? 1 : 0;
}
