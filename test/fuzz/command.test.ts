import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isAlive, workspace } from "../cli/workspace.ts";

const adapter = (fault) => ["--", process.execPath, join(import.meta.dirname, "adapter.mjs"), fault];
const FUZZ = ["fuzz", "--suite", "baba", "--seed", "1", "--out", "found"];

test("a right engine exits 0, and the seed is printed", async () => {
  const { spawned, path } = workspace();
  const { exitCode, stdout } = await spawned(FUZZ, "--runs", "20", adapter("none"));
  expect(stdout).toContain("--seed 1");
  expect(stdout).toContain("Judged 20 of 20 scenarios");
  expect([exitCode, readdirSync(path("found"))]).toEqual([0, []]);
});

test.each([
  ["crash", "crashed"],
  ["hang", "timed-out"],
])("a %s becomes a small case", async (fault, status) => {
  const { spawned, results } = workspace();
  const engine = ["--timeout", "1500", ...adapter(fault)];
  const { exitCode, stdout } = await spawned(FUZZ, "--runs", "8", "--actions", "right,undo", engine);
  expect(stdout).toContain("1 object, 1 step; needs undo, win");
  expect(exitCode).toBe(1);
  await spawned("run", "found", "--out", "out", engine);
  expect(results().cases.map((result) => result.status)).toEqual([status]);
});

test.each([
  ["declines everything", [...FUZZ, "--runs", "5", ...adapter("decline")], "No scenario was judged"],
  [
    "does not name the suite",
    ["fuzz", "--suite", "cards", "--out", "found", ...adapter("none")],
    "does not name the suite cards",
  ],
  ["is not named", FUZZ, "no engine is named"],
])("an engine that %s exits 2", async (_name, words, message) => {
  const { exitCode, all } = await workspace().spawned(words);
  expect(all).toContain(message);
  expect(exitCode).toBe(2);
});

test("Ctrl-C keeps the findings and leaves no adapter running", async () => {
  const { spawned, path } = workspace();
  const running = spawned(FUZZ, "--time", "100", adapter("differ"));
  await vi.waitUntil(
    () => existsSync(path("found")) && readdirSync(path("found")).some((name) => name.endsWith(".yaml")),
    60_000,
  );
  running.kill("SIGINT");
  const { exitCode, stdout } = await running;
  expect(stdout).toContain("1 finding.");
  expect([exitCode, readdirSync(path("found")).length]).toEqual([1, 1]);
  expect(readdirSync(path("pids")).filter(isAlive)).toEqual([]);
});
