import { symlinkSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { faulty, ROOT, walkers, workspace } from "../cli/workspace.ts";

test("ruleproof/vitest fails what differs, honours a baseline, and never passes on nothing", async () => {
  const spec = (options) => `
    import { testConformance } from ${JSON.stringify(`${ROOT}/dist/harness/vitest.js`)};
    await testConformance({ paths: ["w.yaml"], ...${JSON.stringify(options)} });`;
  const adapter = faulty("idle@keke").slice(1);
  const right = faulty("none").slice(1);
  const { ruleproof, folder, path, read } = workspace({
    // As for a copy in node_modules, Node loads ruleproof. One worker then does that once.
    "vitest.config.mjs":
      "export default { test: { isolate: false, maxWorkers: 1, server: { deps: { external: [/dist/] } } } };",
    "w.yaml": walkers("baba", "keke"),
    "differs.test.mjs": spec({ adapter }),
    "known.test.mjs": spec({ adapter, baseline: "known.yaml" }),
    "fixed.test.mjs": spec({ adapter: right, baseline: "known.yaml" }),
    "narrower.test.mjs": spec({ adapter: faulty("idle@keke", { baba: {} }).slice(1), baseline: "known.yaml" }),
    "dies.test.mjs": spec({ adapter: faulty("dies-after-two@keke").slice(1), paths: ["k.yaml"] }),
    "k.yaml": walkers("keke", "baba"),
    "bare.test.mjs": spec({}),
    "skipped.test.mjs": spec({ adapter: right, narrow: { words: ["is"] } }),
    "none.test.mjs": spec({ adapter: right, filters: ["nothing"] }),
  });
  symlinkSync(`${ROOT}/node_modules`, path("node_modules"));
  await ruleproof("run", "w.yaml", "--baseline", "known.yaml", "--update-baseline", faulty("idle@keke"));
  await execa(`${ROOT}/node_modules/.bin/vitest`, ["run", "--reporter=json", "--outputFile=out.json"], {
    cwd: folder,
    reject: false,
  });

  const outcomes = JSON.parse(read("out.json")).testResults.map(({ name, status, assertionResults }) => [
    name.match(/(\w+)\.test/)[1],
    [status, ...assertionResults.map((result) => result.status)].join(" "),
  ]);
  expect(Object.fromEntries(outcomes)).toEqual({
    differs: "failed passed failed",
    known: "passed passed skipped",
    fixed: "failed passed failed",
    skipped: "failed skipped skipped",
    none: "failed",
    narrower: "failed passed skipped",
    dies: "failed failed passed",
    bare: "failed",
  });
});
