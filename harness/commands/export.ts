import { Command, Option } from "commander";
import type { Case } from "../../model/case.ts";
import { lineOf, PROTOCOL, type Request } from "../adapters/protocol.ts";
import { requestsOf } from "../run/replies.ts";
import { addSelectionOptions } from "./options.ts";
import { selectedBy } from "./selected.ts";

export const exportCommand: Command = addSelectionOptions(new Command("export"))
  .description("print cases as plain JSON, for other test runners")
  .option("--requests", "print the requests that an adapter is sent instead, to pipe into an engine")
  .addOption(new Option("--schema", "print the JSON Schema of case files instead").conflicts("requests"))
  .action(exportCases);

async function exportCases(): Promise<void> {
  const { requests, schema } = exportCommand.opts();
  if (schema) {
    const { jsonSchema } = await import("../cases/json-schema.ts");
    return console.log(JSON.stringify(await jsonSchema(), null, 2));
  }
  const { cases } = await selectedBy(exportCommand);
  const hello: Request = { op: "hello", protocol: PROTOCOL };
  let before = requests ? lineOf(hello) : "[\n";
  for await (const testCase of cases) {
    const items = requests ? requestsOf(testCase) : [plainCase(testCase)];
    process.stdout.write(before + items.map((item) => lineOf(item).trimEnd()).join("\n"));
    before = requests ? "\n" : ",\n";
  }
  process.stdout.write(requests ? "\n" : "\n]\n");
}

function plainCase({ moments, source: _source, ...about }: Case): unknown {
  const [start, ...steps] = moments.map(({ action, expect, error }) => ({ action, expect, error }));
  return { ...about, start, steps };
}
