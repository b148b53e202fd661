import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { describe, expect, test } from "vitest";
import { clearReportFolder, withdrawReportsOf, writeReports } from "../../harness/commands/output.ts";
import { readResults } from "../../harness/files/results.ts";
import { referenceEngine, run } from "../../harness/index.ts";
import { rerunArguments } from "../../reports/rerun.ts";
import { dealt, walkers, workspace } from "../cli/workspace.ts";

/** The reference, with `spoil` applied to every state. */
function engineWith(spoil) {
  const reference = referenceEngine();
  const pass = (reply) => (reply.state ? { ...reply, state: spoil(structuredClone(reply.state)) } : reply);
  return {
    ...reference,
    start: (suite, setup) => pass(reference.start(suite, setup)),
    step: (action) => pass(reference.step(action)),
  };
}

const nested = (levels) => JSON.parse("[".repeat(levels) + "]".repeat(levels));
const stuck = (state) => ({ ...state, objects: state.objects.map((one) => (one.y === 0 ? { ...one, x: 0 } : one)) });

describe("a malformed state", () => {
  test.each([
    ["a rule that cannot be made a string", { rules: [{ toString: 1 }] }, "failed"],
    ["nesting just within the limit", { rules: nested(98) }, "failed"],
    ["nesting past the limit", { rules: nested(3000) }, "crashed"],
  ])("with %s gives results that can be read again", async (_what, fields, status) => {
    const { path } = workspace({ "w.yaml": walkers("rock") });
    const engine = engineWith((state) => ({ ...stuck(state), ...fields }));
    await writeReports(path("out"), await run({ engine, paths: [path("w.yaml")] }));
    expect(readResults(path("out")).cases).toMatchObject([{ status }]);
  });
});

test("no report quotes what an engine has added to an object or a card", async () => {
  const marked = (things) => things.map((thing) => ({ ...thing, debug: "hunter2" }));
  const { path, read, write } = workspace({ "cases/w.yaml": walkers("rock") });
  write("cases/c.yaml", `suite: cards\ncases:${dealt("counted", "{ $length: 2 }")}`);
  const design = JSON.parse(read("rules/singles.json"));
  const setup = { name: "singles", player_count: 2, players: ["ann", "bob"], design };
  const start = referenceEngine().start("cards", setup);
  write("cases/r.jsonl", JSON.stringify({ id: "recorded", suite: "cards", setup, start, steps: [] }));
  const engine = engineWith((state) =>
    state.objects
      ? { ...state, objects: marked(state.objects).map(({ y: _y, ...object }) => object) }
      : { ...state, hands: { ...state.hands, ann: marked(state.hands.ann) } },
  );

  const results = await run({ engine, paths: [path("cases")] });
  await writeReports(path("out"), results);
  expect(results.cases.map(({ failure }) => failure.differences[0].path)).toEqual([
    "hands.ann",
    "objects[0]",
    "hands.ann[0].debug",
  ]);
  for (const name of readdirSync(path("out"))) expect(read(`out/${name}`)).not.toContain("hunter2");
});

test("the rerun command of a case whose clause another file defines names that file too", async () => {
  const covering = (noun) => walkers(noun).replace("    board:", "    covers: [mine.walk.one-tile]\n    board:");
  const clauses = "clauses: [{ id: mine.walk.one-tile, kind: rule, statement: It walks. }]\n";
  const { path } = workspace({ "cases/a.yaml": clauses + covering("rock"), "cases/b.yaml": covering("keke") });
  await writeReports(path("out"), await run({ engine: engineWith(stuck), paths: [path("cases")] }));
  const { cases, selection } = readResults(path("out"));
  expect(cases.map((result) => rerunArguments(result, selection))).toEqual([
    ["run", relative(".", path("cases/a.yaml")), "--filter", "rock"],
    ["run", relative(".", path("cases")), "--filter", "keke"],
  ]);
});

test("reports outlive a command that was to read from them, and their examples do not outlive a green run", async () => {
  const { path, has } = workspace({ "w.yaml": walkers("rock") });
  const [out, examples, paths] = [path("out"), path("out/baba-examples.txt"), [path("w.yaml")]];
  await writeReports(out, await run({ engine: engineWith(stuck), paths }));
  expect(() => clearReportFolder(out, [examples])).toThrow("--out would replace it");
  withdrawReportsOf(["run", examples, "--out", out]);
  withdrawReportsOf(["report", out, "lost", "--out", out]);
  withdrawReportsOf(["report", path("out/results.json"), "--out", out]);
  expect(readdirSync(out)).toHaveLength(6);
  await writeReports(out, await run({ paths }));
  expect(has("out/baba-examples.txt")).toBe(false);
  withdrawReportsOf(["run", out, "--out", out]);
  expect(readdirSync(out)).toEqual([]);
});
