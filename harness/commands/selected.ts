import type { Command } from "commander";
import type { Case, Clause } from "../../model/case.ts";
import { type Declaration, everything } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { SUITES } from "../../model/suites.ts";
import { openCatalogue } from "../cases/catalogue.ts";
import { select } from "../cases/select.ts";
import { declarationsFor } from "../run/declarations.ts";
import { narrowingFrom, selectionFrom } from "./options.ts";

export interface Selected {
  cases: AsyncGenerator<Case>;
  clauses: Clause[];
  /** What is asked of the engine in each suite. */
  suites: Record<string, Declaration>;
}

/** The cases that a command's arguments select for an engine, by default the reference. Selecting none is an error. */
export async function selectedBy(command: Command, declared?: Record<string, Declaration>): Promise<Selected> {
  const selection = { ...selectionFrom(command), narrow: narrowingFrom(command) };
  const whole = Object.fromEntries([...SUITES].map(([name, suite]) => [name, everything(suite)]));
  const suites = declarationsFor(declared ?? whole, selection, selection.narrow);
  const { cases, clauses } = await select(await openCatalogue(selection), selection, suites);
  async function* atLeastOne(): AsyncGenerator<Case> {
    const all = cases();
    const first = await all.next();
    if (first.done)
      throw new RunError(
        "no case was selected",
        "widen --filter, --suite, --kind or --versions; `ruleproof list` shows the ids",
      );
    yield first.value;
    yield* all;
  }
  return { cases: atLeastOne(), clauses, suites };
}
