import { expect, test } from "vitest";
import { referenceEngine, run, verdictOf } from "../../harness/index.ts";
import { coverageOf } from "../../model/clause-coverage.ts";
import { FORMATS } from "../../reports/formats.ts";
import { workspace } from "../cli/workspace.ts";

const ONE = "baba/pull/second-enters-wall";

test.each([
  [{ filters: [ONE, "baba/pul/*"] }, /by --filter baba\/pul\/\*\n.*did you mean "baba\/pull\/\*"/],
  [{ filters: [ONE, "cards/start/*"], suite: "baba" }, /by --filter cards.*\n.*or --suite baba/],
  [{ filters: [ONE], recorded: true, kind: "quirk" }, /by --recorded/],
  [{ paths: ["baba.yaml", "cards.yaml"], suite: "cards" }, /by .*baba\.yaml/],
  [{ paths: ["baba.yaml", "cards.yaml"], narrow: { versions: ["480"] } }, /by --versions 480/],
])("%j has a part that selects nothing, and is refused", async ({ paths, ...options }, told) => {
  await expect(run({ ...options, paths: paths?.map(workspace().path) })).rejects.toThrow(told);
});

test("a path whose suite the engine does not name is not passed over", async () => {
  const { path, folder } = workspace();
  const engine = { ...referenceEngine(), suites: { baba: {} } };
  expect(verdictOf(await run({ engine, paths: ["baba.yaml", "cards.yaml"].map(path) }))).toMatchObject({
    exitCode: 2,
    detail: expect.stringContaining("cards.yaml"),
  });
  expect(verdictOf(await run({ engine, paths: [folder] })).exitCode).toBe(0);
});

test.each([
  [{ adaptor: "x" }, 'did you mean "adapter"'],
  [{ filter: [ONE] }, 'did you mean "filters"'],
  [referenceEngine(), "in place of the options"],
  ["./engine", "not an object"],
  [{ engine: { default: referenceEngine() } }, "start and step"],
  [{ paths: "mine.yaml" }, "a list"],
  [{ paths: [] }, "one path or more"],
  [{ filters: [" "] }, "a list of globs"],
  [{ baseline: "" }, "a path"],
  [{ kind: "rules" }, "rule or quirk"],
  [{ shard: { index: 0, count: 2 } }, "from 1"],
  [{ narrow: { words: [] } }, "not empty"],
  [{ recorded: "false" }, "true or false"],
])("the library refuses the options %o", async (options, told) => {
  await expect(run(options)).rejects.toThrow(told);
});

test("a clause is green only if all its cases ran", async () => {
  const stateUnder = async (filter) =>
    coverageOf(await run({ filters: [filter] }))
      .flatMap(({ clauses }) => clauses)
      .find(({ clause }) => clause.id === "baba.pull.later-unblocked").state;
  expect([await stateUnder(ONE), await stateUnder("baba.pull.later-unblocked")]).toEqual(["partial", "passed"]);
});

test.each([...FORMATS.keys()].filter((name) => name !== "json"))(
  "the %s report names a narrowing flag",
  async (name) => {
    const results = await run({ filters: ["baba/start/*"], narrow: { words: ["is", "you"] } });
    expect(await FORMATS.get(name).draw(results)).toContain("--words");
  },
);
