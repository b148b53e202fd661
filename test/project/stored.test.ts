import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../harness/index.ts";
import { faulty, ROOT, workspace } from "../cli/workspace.ts";

// These samples stand for what users have stored. Add a folder for a new format, and never edit an old one.
const STORED = join(ROOT, "test/fixtures/stored");

test.each(readdirSync(STORED))("cases, recordings, a baseline and results of %s still open, whole", async (format) => {
  const { ruleproof, folder, read } = workspace();
  cpSync(join(STORED, format), folder, { recursive: true });
  const held = await ruleproof(
    "run",
    "cases.yaml",
    "recordings.jsonl",
    "--baseline",
    "baseline.yaml",
    faulty("idle@keke"),
  );
  expect(held).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Matches the baseline: 2 of 4 passed") });
  const drawn = await ruleproof("report", "results.json", "--format", "json", "--out", "out");
  expect(drawn.exitCode).toBe(1);
  const { verdict, ...stored } = JSON.parse(read("results.json"));
  expect(JSON.parse(drawn.stdout)).toMatchObject({ ...stored, verdict: { headline: verdict.headline } });
});

test("a wrong answer has the digest that it had when format 2 was released", async () => {
  const stored = (name) => join(STORED, "format-2", name);
  const { cases, baseline } = await run({
    engine: (await import(stored("answers.mjs"))).default,
    paths: [stored("answers.yaml"), stored("answers.jsonl")],
    baseline: stored("answers-baseline.yaml"),
  });
  const digests = [...readFileSync(stored("answers-baseline.yaml"), "utf8").matchAll(/digest: "?(\w+)/g)];
  expect(cases.map(({ failure }) => failure.digest).sort()).toEqual(digests.map(([, digest]) => digest).sort());
  expect(baseline.changes).toEqual([]);
});
