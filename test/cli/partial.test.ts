import { expect, test } from "vitest";
import { faulty, ROOT, workspace } from "./workspace.ts";

const FIRST_RUNG = {
  words: ["is", "you", "win", "push", "stop", "sink", "defeat", "hot", "melt", "move"],
  actions: ["up", "down", "left", "right"],
  reports: ["status", "objects"],
  lacks: ["stacked-setup", "stacked-text", "setup-facing"],
};

test("the first rung, by hello or by flags, is judged on 80 cases or more of the whole suite, and told what to add", async () => {
  const { ruleproof, results, statuses } = workspace();
  const { exitCode, stdout } = await ruleproof("run", "--out", "out", faulty("no-dir", { baba: FIRST_RUNG }));
  const { cases } = results();
  const passed = cases.filter(({ status }) => status === "passed").length;
  expect(passed).toBeGreaterThanOrEqual(80);
  const listed = (await ruleproof("list", "--suite", "baba")).stdout.split("\n");
  expect(cases).toHaveLength(listed.filter((line) => !line.includes("@480")).length);
  expect(stdout).toContain(`${passed} of ${cases.filter(({ advisory }) => !advisory).length} passed`);
  expect(stdout).toMatch(/next: .* would unlock \d+ cases/);
  expect(stdout).toContain("cards: not run");
  expect(exitCode).toBe(0);

  const flags = Object.entries(FIRST_RUNG).flatMap(([key, list]) => [`--${key}`, list.join(",").toUpperCase()]);
  await ruleproof("run", "--suite", "baba", "--out", "flags", "--versions", "448", "--extras", "none", flags);
  expect(statuses("flags")).toEqual(statuses());
});

test.each([
  [{ baba: { word: ["is"] } }, 'did you mean "words"?'],
  [{ baba: { words: ["is", "pul"] } }, 'did you mean "pull"?'],
  [{ babba: {} }, 'did you mean "baba"?'],
  [{ baba: { reports: ["status"] } }, "lacks objects"],
  [{ cards: { reports: ["status", "hands"] } }, "lacks pending_action"],
  [{ cards: { nodes: "all" } }, "not a list"],
])("the declaration %j stops the run", async (suites, told) => {
  const { exitCode, stderr } = await workspace().ruleproof("run", "baba.yaml", faulty("none", suites));
  expect(stderr).toContain(told);
  expect(exitCode).toBe(2);
});

test("on recordings, positions, facing and listed rules are scored apart", async () => {
  const { ruleproof } = workspace();
  const some = [`${ROOT}/cases/baba/recorded/core.jsonl.gz`, "--shard", "1/10"];
  const { exitCode, stdout } = await ruleproof("run", some, faulty("face-down"));
  expect(stdout).toMatch(/right, of (\d+): positions \1, facing 0, listed rules \1/);
  expect(exitCode).toBe(1);
  expect(
    (await ruleproof("run", some, faulty("face-down", { baba: { reports: ["status", "objects", "rules"] } }))).exitCode,
  ).toBe(0);
});

test("without error-code, any code of the adapter's own is the refusal", async () => {
  const suites = { cards: { reports: ["status", "hands", "pending_action", "discard_pile"] } };
  const { stdout } = await workspace().ruleproof("run", "cards.yaml", faulty("own-codes", suites));
  expect(stdout).toContain("Conforms: 2 of 2 passed");
});

test("a design with an undeclared node type is skipped, with the reason", async () => {
  const { exitCode, stdout } = await workspace().ruleproof(
    "run",
    "cards.yaml",
    "--verbose",
    "--nodes",
    "4,5,6,7,8,10,14,16,17,21,23,24,27,28,29,30",
  );
  expect(stdout).toContain("needs node 20 (deal)");
  expect(exitCode).toBe(2);
});
