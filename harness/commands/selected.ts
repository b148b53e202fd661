import type { Command } from "commander";
import type { Case, Clause } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { openCatalogue } from "../cases/catalogue.ts";
import { select } from "../cases/select.ts";
import { selectionFrom } from "./options.ts";

/** The cases that a command's arguments select. Selecting none is an error. */
export async function selectedBy(command: Command): Promise<{ cases: AsyncGenerator<Case>; clauses: Clause[] }> {
  if (command.optsWithGlobals().afterDashes)
    throw new RunError(
      `\`ruleproof ${command.name()}\` takes no adapter after --`,
      "give paths before it, or leave it out",
    );
  const selection = selectionFrom(command);
  const { cases, clauses } = await select(await openCatalogue(selection), selection);
  async function* atLeastOne(): AsyncGenerator<Case> {
    const all = cases();
    const first = await all.next();
    if (first.done)
      throw new RunError("no case was selected", "widen --filter, --suite or --kind; `ruleproof list` shows the ids");
    yield first.value;
    yield* all;
  }
  return { cases: atLeastOne(), clauses };
}
