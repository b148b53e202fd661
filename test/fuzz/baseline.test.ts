import { expect, test } from "vitest";
import { referenceEngine } from "../../harness/adapters/reference.ts";
import { conclusionOf } from "../../harness/fuzz/summary.ts";
import { run } from "../../harness/index.ts";
import { workspace } from "../cli/workspace.ts";
import { hunt } from "./hunt.ts";
import { alteredEngine } from "./planted.ts";

const narrow = { words: ["is", "you", "push", "stop", "move", "sink"] };

/** It goes wrong after any step of a game in which a rule gives one of these properties. */
const wrongWith = (...properties) =>
  alteredEngine(
    (before, after) =>
      before && after.rules.some((rule) => properties.some((one) => rule.endsWith(one))) && { ...after, bonus: true },
  );

async function gated(engine, baseline, options = {}) {
  const report = await hunt("baba", engine, { narrow, runs: 15, baseline, ...options });
  return { ...report, needs: report.findings.map(({ cause }) => cause.suspects), ...conclusionOf(report, false) };
}

test.each(["known.yaml", "known.json"])("%s accepts a fault under any seed, and no other fault", async (name) => {
  const baseline = workspace().path(name);
  expect(await gated(wrongWith("sink"), baseline, { updateBaseline: true })).toMatchObject({
    exitCode: 0,
    needs: [["sink"]],
  });
  const again = await gated(wrongWith("sink"), baseline, { seed: 2 });
  expect([again.exitCode, again.files]).toEqual([0, []]);
  expect(again.baseline.repeats).toBeGreaterThan(0);
  expect(await gated(wrongWith("sink", "move"), baseline)).toMatchObject({ exitCode: 1, needs: [["move"]] });
});

test("a mended fault must leave the baseline, whose reasons and whose part for `run` stay", async () => {
  const { path, read, write } = workspace();
  const baseline = path("known.yaml");
  const runOptions = { paths: [path("baba.yaml")], engine: referenceEngine(), baseline };
  await gated(wrongWith("sink", "move"), baseline, { updateBaseline: true });
  write("known.yaml", read("known.yaml").replace("    needs: [move]", "    needs: [move]\n    reason: Soon."));
  await run({ ...runOptions, updateBaseline: true });

  const mended = await gated(wrongWith("move"), baseline);
  expect([mended.exitCode, mended.baseline.mended]).toEqual([1, [expect.stringContaining("bonus differs")]]);
  expect((await gated(wrongWith("move"), baseline, { updateBaseline: true })).baseline.listed).toBe(1);
  expect(read("known.yaml")).toMatch(/reason: Soon\./);
  expect((await run(runOptions)).baseline.changes).toEqual([]);
  expect((await gated(wrongWith("sink", "move"), baseline)).needs).toEqual([["sink"]]);
});

test("the cases that a run's baseline lists count as known faults too", async () => {
  const board = "baba . water\\nBABA IS YOU\\nWATER IS SINK";
  const { path } = workspace({
    "sink.yaml": `suite: baba\ncases: [{id: s, title: t, board: "${board}", steps: [{do: right, expect: {bonus: false}}]}]`,
  });
  const baseline = path("known.yaml");
  await run({ paths: [path("sink.yaml")], engine: wrongWith("sink"), baseline, updateBaseline: true });
  expect((await gated(wrongWith("sink"), baseline)).exitCode).toBe(0);
  expect((await gated(wrongWith("sink", "move"), baseline)).needs).toEqual([["move"]]);
});
