import { expect, test } from "vitest";
import { faulty, walkers, workspace } from "./workspace.ts";

const FILES = { "w.yaml": walkers("baba", "keke", "rock", "flag", "wall") };

test("merged shards, and a run with several jobs, equal a whole run", async () => {
  const { ruleproof, read } = workspace();
  const part = ["--filter", "baba/pull/s*", "--filter", "cards/start/*"];
  const run = (...options) => ruleproof("run", part, ...options, faulty("idle"));
  await Promise.all([run("--out", "whole"), run("--jobs", "3", "--out", "jobs")]);
  await Promise.all([1, 2, 3].map((index) => run("--shard", `${index}/3`, "--out", `s${index}`)));
  expect((await ruleproof("report", "s3", "s1/results.json", "s2", "--out", "merged")).exitCode).toBe(1);
  // A shard shrinks its examples from the cases that it has, and may have none for a cause of the whole run.
  const lessExamples = (text) => text.replace(/"example":.*(?="cases")/g, "");
  expect(read("whole/results.json")).toMatch(/"causes": \[\n.*"example"/);
  for (const file of ["results.json", "junit.xml"]) {
    expect(lessExamples(read(`merged/${file}`)), file).toBe(lessExamples(read(`whole/${file}`)));
    expect(read(`jobs/${file}`), file).toBe(read(`whole/${file}`));
  }
});

test("shards that do not make up one run are refused", async () => {
  const { ruleproof, write } = workspace(FILES);
  const shard = (part, out, ...more) => ruleproof("run", "w.yaml", "--shard", part, "--out", out, ...more);
  await Promise.all([
    shard("1/2", "one"),
    shard("2/2", "two"),
    shard("2/3", "third"),
    shard("2/2", "other", faulty("none")),
    shard("2/2", "filtered", "--filter", "*a*"),
    ruleproof("run", "w.yaml", "--out", "whole"),
  ]);
  write("w.yaml", walkers("baba", "keke", "rock", "flag", "tree"));
  await shard("2/2", "edited");
  const refusals = [
    [["one"], "shard 2/2 is missing"],
    [["one", "two", "two"], "given twice"],
    [["one", "third"], "number of shards"],
    [["one", "other"], "engine"],
    [["one", "filtered"], "selection"],
    [["one", "edited"], "set of cases"],
    [["one", "whole"], "not a shard"],
    [["rules/singles.json"], "not ruleproof's results"],
  ];
  for (const [files, told] of refusals) {
    expect(await ruleproof("report", files)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(told) });
  }
  expect((await ruleproof("report", "one", "two")).exitCode).toBe(0);
});

test("an id that no longer exists shows in each shard, and once when they are merged", async () => {
  const { ruleproof, write } = workspace(FILES);
  await ruleproof("run", "w.yaml", "--baseline", "known.yaml", "--update-baseline", faulty("idle@wall"));
  write("w.yaml", walkers("baba", "keke"));
  for (const index of [1, 2]) {
    const shard = await ruleproof(
      "run",
      "w.yaml",
      "--baseline",
      "known.yaml",
      "--shard",
      `${index}/2`,
      "--out",
      `s${index}`,
    );
    expect(shard.exitCode).toBe(1);
  }
  const merged = await ruleproof("report", "s1", "s2", "--baseline", "known.yaml");
  expect(merged).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("wall: was failed at step 1, now gone"),
  });
});
