import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { scenarioOf } from "../../model/case.ts";
import { resultsOf } from "../../model/replay.ts";
import { startCards } from "../../reference/index.ts";
import { isTracing } from "../../scripts/power/sources.ts";

/** The cards engine with some of its files emptied, so that any use of them throws. */
async function engineWithout(isLeftOut) {
  const leaveOut = (bundler) => {
    bundler.onResolve({ filter: /\.ts$/ }, ({ path }) =>
      isLeftOut(path) ? { path: "none", namespace: "empty" } : null,
    );
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "exports.reporterFor = () => {};" }));
  };
  const { outputFiles } = await build({
    stdin: {
      contents: 'export { startCards as start } from "./reference/cards/start.ts"; export * from "./model/replay.ts";',
      resolveDir: ".",
    },
    plugins: [{ name: "leave out", setup: leaveOut }],
    bundle: true,
    globalName: "engine",
    write: false,
  });
  return compileFunction(`${outputFiles[0].text}; return engine;`)();
}

test("the cards engine answers every case alike without the files that are not mutated for serving only tools", async () => {
  const bare = await engineWithout((file) => isTracing(file) || /\/(walk|node-info|clone|key|refusal)\.ts$/.test(file));
  const cases = (await loadBundled()).cases.filter(({ suite }) => suite === "cards");
  const differing = cases.filter((testCase) => {
    const scenario = scenarioOf(testCase);
    const answers = [bare.resultsOf(bare, scenario), resultsOf({ start: startCards }, scenario)];
    return new Set(answers.map((results) => JSON.stringify([...results]))).size > 1;
  });
  expect(cases.length).toBeGreaterThan(500);
  expect(differing.map(({ id }) => id)).toEqual([]);
});
