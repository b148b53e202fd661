import { Command } from "commander";
import { byClause } from "../../model/collections.ts";
import { plural, printable } from "../../model/text.ts";
import { addSelectionOptions } from "./options.ts";
import { selectedBy } from "./selected.ts";

export const listCommand: Command = addSelectionOptions(new Command("list"))
  .description("list cases, one a line: id, kind and title, with tabs between")
  .option("--clauses", "list clauses instead: id, kind, number of cases and statement")
  .action(list);

async function list(): Promise<void> {
  const { cases, clauses } = await selectedBy(listCommand);
  const print = (...cells: string[]): void => console.log(cells.map(printable).join("\t"));
  const listed: { covers: string[] }[] = [];
  for await (const { id, kind, title = "", covers } of cases) {
    if (listCommand.opts().clauses) listed.push({ covers });
    else print(id, kind, title);
  }
  const covering = byClause(listed);
  for (const { id, kind, testable, statement } of listed.length > 0 ? clauses : []) {
    print(id, kind, testable ? plural(covering.get(id)?.length ?? 0, "case") : "untestable", statement);
  }
}
