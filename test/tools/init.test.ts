import { execa } from "execa";
import { expect, test } from "vitest";
import { workspace } from "../cli/workspace.ts";

test.each([
  ["js", "baba"],
  ["JavaScript", "cards"],
  ["py", "baba"],
  ["python", "cards"],
])("the printed commands for %s and %s find a sound adapter whose engine differs", async (language, suite) => {
  const space = workspace();
  const { stdout } = await space.spawned("init", "我的 adapter", "--language", language, "--suite", suite);
  const [check, run] = stdout.match(/^ {2}.*/gm);
  const shell = execa({ shell: true, cwd: space.folder, reject: false });

  const checked = await shell(check);
  expect(checked.stdout).not.toMatch(/^(advice|mistake)/m);
  expect(checked.exitCode).toBe(0);
  expect((await shell(`${run} --shard 1/100`)).exitCode).toBe(1);
  const { cases, suites } = space.results("report");
  expect(Object.keys(suites)).toEqual([suite]);
  expect(cases.some(({ status }) => status === "failed")).toBe(true);
});

test("by default it writes JavaScript here, and the engine also runs as a module", async () => {
  const space = workspace();
  await space.ruleproof("init");
  expect((await space.ruleproof("check-adapter", "--module", "engine.mjs")).exitCode).toBe(0);
});

test.each([
  ["c++", "engine.hpp", "c++ -std=c++17"],
  ["rs", "src/engine.rs", "cargo build"],
])("%s has a marked place for either suite's engine, and a build step", async (language, engine, build) => {
  const space = workspace();
  for (const suite of ["baba", "cards"]) {
    expect((await space.ruleproof("init", suite, "--language", language, "--suite", suite)).stdout).toContain(build);
    expect(space.read(`${suite}/${engine}`)).toContain("YOUR ENGINE");
    expect(space.read(`${suite}/${engine}`)).toContain(`"${suite}"`);
  }
});

test("--versions goes into the declaration, and the run then has that version's cases", async () => {
  const space = workspace();
  for (const [language, engine] of [
    ["py", "engine.py"],
    ["cpp", "engine.hpp"],
    ["rs", "src/engine.rs"],
  ]) {
    await space.ruleproof("init", language, "--language", language, "--versions", "448,480");
    expect(space.read(`${language}/${engine}`)).toContain('"versions": ["448", "480"]');
  }
  await space.ruleproof("init", "--versions", "480");
  await space.ruleproof("run", "--filter", "baba/first-rung/you-*", "--module", "engine.mjs", "--out", "out");
  expect(new Set(space.results().cases.map(({ version }) => version))).toEqual(new Set(["480"]));
  expect((await space.ruleproof("init", "other", "--versions", "500")).stderr).toContain('unknown entry "500"');
});

test("it writes nothing if one of its files exists", async () => {
  const space = workspace({ "engine.py": "mine" });
  const { exitCode, stderr } = await space.ruleproof("init", "--language", "python");
  expect(stderr).toContain("engine.py");
  expect(exitCode).toBe(2);
  expect(space.read("engine.py")).toBe("mine");
  expect(space.has("adapter.py")).toBe(false);
});

test("a misspelt language gets the nearest one", async () => {
  const { exitCode, stderr } = await workspace().ruleproof("init", "--language", "pyhton");
  expect(stderr).toContain('did you mean "python"?');
  expect(exitCode).toBe(2);
});
