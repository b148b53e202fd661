import { existsSync } from "node:fs";
import { execa } from "execa";
import { globSync } from "glob";
import { describe, expect, test } from "vitest";
import { SUITES } from "../../model/suites.ts";
import { judgeCoverage } from "../../scripts/power/coverage-gate.ts";
import { EXCLUSIONS, sourcesOf } from "../../scripts/power/sources.ts";

const reached = (lines, branches, total = 100) => ({
  lines: { covered: lines, total },
  branches: { covered: branches, total },
});
const problemsOf = (files, measured) => judgeCoverage(files, new Map(Object.entries(measured))).problems;

describe("the coverage gate", () => {
  test("passes at 97% of lines and 92% of branches, summed over the engine's files", () => {
    expect(problemsOf(["a.ts", "b.ts"], { "a.ts": reached(94, 84), "b.ts": reached(100, 100) })).toEqual([]);
  });

  test.each([
    ["too few lines", ["a.ts"], { "a.ts": reached(96, 100) }, "96.00% of lines"],
    ["too few branches", ["a.ts"], { "a.ts": reached(100, 91) }, "91.00% of branches"],
    ["no files", [], {}, "(0 of 0)"],
    ["a file of no lines", ["a.ts", "b.ts"], { "a.ts": reached(100, 100), "b.ts": reached(0, 0, 0) }, "b.ts was not"],
    ["a file left out", ["a.ts", "b.ts"], { "a.ts": reached(100, 100) }, "b.ts was not measured"],
    ["lines made up by other code", ["a.ts"], { "a.ts": reached(96, 100), "b.ts": reached(100, 100) }, "of lines"],
  ])("fails on %s", (_, files, measured, told) => {
    expect(problemsOf(files, measured)).toContainEqual(expect.stringContaining(told));
  });

  test("fails a real run that reaches too little of one engine and plays no case of the other", async () => {
    const { exitCode, stderr } = await execa(
      process.execPath,
      ["dist/scripts/power/coverage.js", "--filter", "cards/load/*"],
      { reject: false },
    );
    expect(stderr).toMatch(/^cards: the cases reach [1-9].* of lines .* but must reach 97%$/m);
    expect(stderr).toMatch(/^baba: the run failed$/m);
    expect(exitCode).toBe(1);
  });
});

describe("the measured sources", () => {
  test("are all of reference/ but the exclusions", () => {
    const measured = new Set([...SUITES.keys()].flatMap(sourcesOf));
    const others = globSync("reference/**", { posix: true, nodir: true }).filter((file) => !measured.has(file));
    expect(others.sort()).toEqual(globSync(Object.keys(EXCLUSIONS), { posix: true, nodir: true }).sort());
  });

  test.each(Object.entries(EXCLUSIONS))("leave out %s, which %s tests", (pattern, testFile) => {
    expect(globSync(pattern)).not.toEqual([]);
    expect(existsSync(testFile)).toBe(true);
  });
});
