import { Command } from "commander";
import type { Case } from "../../model/case.ts";
import { byClause } from "../../model/collections.ts";
import { suiteNamed } from "../../model/suites.ts";
import { plural, printable } from "../../model/text.ts";
import { versionOf, versionsOf } from "../../model/versions.ts";
import { addNarrowingOptions, addSelectionOptions } from "./options.ts";
import { selectedBy } from "./selected.ts";

export const listCommand: Command = addSelectionOptions(new Command("list"))
  .description(
    "list cases, one a line, with tabs between: id, kind, title, version, and whether the original confirms it",
  )
  .option("--clauses", "list clauses instead: id, kind, number of cases, statement, versions and number confirmed")
  .action(list);
addNarrowingOptions(listCommand, ["versions"]);

function print(...cells: string[]): void {
  console.log(cells.map(printable).join("\t").trimEnd());
}

async function list(): Promise<void> {
  const [{ cases, clauses }, { withEvidence }] = await Promise.all([
    selectedBy(listCommand),
    import("../cases/evidence.ts"),
  ]);
  const [written, recordings]: [Case[], Case[]] = [[], []];
  for await (const one of cases) {
    if (one.kind === "recording") recordings.push({ ...one, setup: {}, moments: [] });
    else written.push(one);
  }
  const checked = await withEvidence(written);
  const confirmedOf = (some: readonly Case[]): number => some.filter(({ confirmed }) => confirmed).length;
  if (listCommand.opts().clauses) {
    const covering = byClause(checked);
    for (const { id, suite, kind, testable, statement, versions } of clauses) {
      const own = covering.get(id) ?? [];
      const holding = (versions ?? versionsOf(suiteNamed(suite))).join(",");
      if (testable) print(id, kind, plural(own.length, "case"), statement, holding, `${confirmedOf(own)} confirmed`);
      else print(id, kind, "untestable", statement, holding);
    }
  } else {
    for (const one of [...checked, ...recordings])
      print(
        one.id,
        one.kind,
        one.title ?? "",
        versionOf(suiteNamed(one.suite), one) ?? "",
        one.confirmed ? "confirmed" : "",
      );
  }
  if (checked.length > 0)
    console.error(`The originals confirm ${confirmedOf(checked)} of ${plural(checked.length, "case")}.`);
}
