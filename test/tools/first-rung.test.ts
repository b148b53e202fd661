import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../cli/workspace.ts";

const ADAPTER = join(ROOT, "examples/first-rung/adapter.py");

test("the Python engine passes every case and recording of the first rung", async () => {
  const space = workspace();
  const { exitCode } = await space.ruleproof("run", "--recorded", "--out", "out", "--", "python3", "-B", ADAPTER);
  const judged = space.results().cases.filter(({ status }) => status !== "skipped");
  expect(judged.filter(({ status }) => status !== "passed").map(({ id }) => id)).toEqual([]);
  expect(judged.filter(({ kind }) => kind !== "recording").length).toBeGreaterThanOrEqual(80);
  expect(judged.some(({ kind }) => kind === "recording")).toBe(true);
  expect(exitCode).toBe(0);
});

test("its adapter is the one that init writes", () => {
  expect(readFileSync(ADAPTER, "utf8")).toBe(readFileSync(join(ROOT, "examples/adapters/python/adapter.py"), "utf8"));
});
