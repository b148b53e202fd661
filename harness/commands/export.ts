import { Command } from "commander";
import type { Case } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { planOf } from "../../model/plan.ts";
import { suiteNamed } from "../../model/suites.ts";
import { plural, printable } from "../../model/text.ts";
import { describeSkip } from "../../reports/skips.ts";
import { Adapter, type AdapterOptions } from "../adapters/adapter.ts";
import { HELLO, lineOf } from "../adapters/protocol.ts";
import { requestsOf } from "../run/replies.ts";
import {
  addEngineOptions,
  addNarrowingOptions,
  addSelectionOptions,
  engineFrom,
  namesEngine,
  narrowingFrom,
} from "./options.ts";
import { selectedBy } from "./selected.ts";

export const exportCommand: Command = addSelectionOptions(new Command("export"))
  .description("print cases as plain JSON, for other test runners")
  .option("--requests", "print the requests that an engine is sent instead, given its hello and the flags below")
  .option("--schema", "print the JSON Schema of case files instead")
  .action(exportCases);
addNarrowingOptions(addEngineOptions(exportCommand));

async function exportCases(): Promise<void> {
  const { requests, schema } = exportCommand.opts();
  if (schema) {
    if (exportCommand.args.length > 0 || Object.keys(exportCommand.optsWithGlobals()).length > 1)
      throw new RunError("--schema is the same for all cases and engines", "give it alone");
    const { jsonSchema } = await import("../cases/json-schema.ts");
    return console.log(JSON.stringify(await jsonSchema(), null, 2));
  }
  const engine = engineFrom(exportCommand);
  const isNamed = namesEngine(engine);
  if (!requests && (isNamed || narrowingFrom(exportCommand).nouns))
    throw new RunError("an engine and --nouns apply to requests alone", "add --requests, or leave them out");
  const { cases, suites } = await selectedBy(exportCommand, isNamed ? await declaredBy(engine) : undefined);

  let [printed, skipped, firstSkip] = [0, 0, ""];
  for await (const testCase of cases) {
    const { suite } = testCase;
    const { unmet, translation } = planOf(suiteNamed(suite), testCase, suites[suite] ?? {});
    if (unmet.length > 0) {
      skipped += 1;
      firstSkip ||= `${testCase.id} ${describeSkip({ suite, skip: { needs: unmet } })}`;
      continue;
    }
    const opening = requests ? lineOf(HELLO) : "[\n";
    const items = requests
      ? requestsOf({ ...testCase, setup: translation?.setup ?? testCase.setup })
      : [plainCase(testCase)];
    const before = printed++ === 0 ? opening : requests ? "\n" : ",\n";
    process.stdout.write(before + items.map((item) => lineOf(item).trimEnd()).join("\n"));
  }
  if (printed === 0)
    throw new RunError(`every selected case is skipped: ${firstSkip}`, "declare more, or choose others");
  process.stdout.write(requests ? "\n" : "\n]\n");
  if (skipped > 0) console.error(printable(`Left out, as a run skips them: ${plural(skipped, "case")}. ${firstSkip}.`));
}

/** The engine is asked for its hello, and nothing else. */
async function declaredBy(engine: AdapterOptions): Promise<Record<string, Declaration>> {
  const adapter = await Adapter.open(engine);
  await adapter.close();
  return adapter.hello.suites;
}

function plainCase({ moments, source: _source, ...about }: Case): unknown {
  const [start, ...steps] = moments.map(({ action, written, expect, error }) => ({ action, written, expect, error }));
  return { ...about, start, steps };
}
