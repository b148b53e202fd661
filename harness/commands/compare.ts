import { Command } from "commander";
import { RunError } from "../../model/errors.ts";
import { printable } from "../../model/text.ts";
import type { Comparison } from "../../reports/compare/comparison.ts";
import { writeGenerated } from "../files/generated.ts";
import { usesColour } from "./console.ts";
import { oneOf } from "./options.ts";

const DRAWERS = {
  terminal: async (comparison: Comparison): Promise<string> =>
    (await import("../../reports/compare/terminal.ts")).terminalComparison(comparison, {
      colour: usesColour(),
      verbose: compareCommand.opts().verbose === true,
    }),
  markdown: async (comparison: Comparison): Promise<string> =>
    (await import("../../reports/compare/markdown.ts")).markdownComparison(comparison),
  html: async (comparison: Comparison): Promise<string> =>
    (await import("../../reports/compare/page.tsx")).comparisonPage(comparison),
};

const CHOICES = Object.keys(DRAWERS);

export const compareCommand: Command = new Command("compare")
  .description("set saved results side by side, and list what was fixed and what broke from each to the next")
  .argument("<results...>", "two or more results.json files or their folders, the earlier first")
  .option("--format <format>", `what to print: ${CHOICES.join(", ")}`, oneOf(CHOICES), "terminal")
  .option("--out <dir>", "write compare.md and compare.html to this folder")
  .option("--verbose", "list every case that changed")
  .action(compare);

async function compare(
  files: string[],
  { format, out }: { format: keyof typeof DRAWERS; out?: string },
): Promise<void> {
  if (files.length < 2) throw new RunError("there is only one run to compare", "give two or more results");
  const [{ readResults }, { compareRuns }] = await Promise.all([
    import("../files/results.ts"),
    import("../../reports/compare/comparison.ts"),
  ]);
  const comparison = compareRuns(files.map((file) => ({ file, results: readResults(file) })));
  process.stdout.write(await DRAWERS[format](comparison));
  if (!out) return;
  const drawn = { "compare.md": await DRAWERS.markdown(comparison), "compare.html": await DRAWERS.html(comparison) };
  writeGenerated(out, new Map(Object.entries(drawn)));
  console.error(printable(`Wrote compare.md and compare.html to ${out}`));
}
