import { marked } from "marked";
import { expect, test } from "vitest";
import { compareRuns, describeScore } from "../../reports/compare/comparison.ts";
import { markdownComparison } from "../../reports/compare/markdown.ts";
import { comparisonPage } from "../../reports/compare/page.tsx";
import { terminalComparison } from "../../reports/compare/terminal.ts";
import { workspace } from "../cli/workspace.ts";
import { caseResult, hostileResults, resultsOf } from "./fixtures.ts";

const runOf = (statuses, fields?) =>
  resultsOf(
    Object.entries(statuses).map(([id, status]) => caseResult(id, status)),
    fields,
  );
const compare = (...all) => compareRuns(all.map((results, index) => ({ file: `run${index}`, results })));
const matrixOf = ({ games }) =>
  games.flatMap(({ rows }) => rows.map(({ area, scores }) => [area, ...scores.map(describeScore)]));

const BEFORE = runOf({
  same: "passed",
  mended: "failed",
  broken: "passed",
  dodged: "passed",
  worse: "failed",
  old: "passed",
});
const AFTER = runOf({
  same: "passed",
  mended: "passed",
  broken: "crashed",
  dodged: "skipped",
  worse: "crashed",
  new: "passed",
});

test("two runs list what broke and what was fixed, and a new skip broke", () => {
  expect(
    compare(BEFORE, AFTER).pairs[0].groups.map(({ title, moves }) => [title, ...moves.map(({ id }) => id)]),
  ).toEqual([
    ["Broke", "broken", "dodged"],
    ["Fixed", "mended"],
    ["Changed, and still not passing", "worse"],
    ["Only in the earlier", "old"],
    ["Only in the later", "new"],
  ]);
});

test("each format lists the cases for each neighbouring pair, and shows a fix beside a regression", () => {
  const [one, other] = [runOf({ x: "passed", y: "failed" }), runOf({ x: "failed", y: "passed" })];
  const comparison = compare(one, other, one);
  for (const drawn of [
    terminalComparison(comparison, { colour: false, verbose: false }),
    marked.parse(markdownComparison(comparison)),
    comparisonPage(comparison),
  ]) {
    const words = drawn.replace(/<style.*<\/style>|<[^>]*>/gs, " ").replace(/\s+/g, " ");
    expect(words).toMatch(/From \[1\].*Broke.* x\b.*Fixed.* y\b.*From \[2\].*Broke.* y\b.*Fixed.* x\b/);
    expect(words).toContain("push 1/2 1/2 +1 -1 1/2 +1 -1");
  }
});

test("each version of a game has a matrix of its own", () => {
  const run = resultsOf([caseResult("a"), caseResult("a@480", "failed", { version: "480" })]);
  expect(terminalComparison(compare(run, run), { colour: false })).toMatch(
    /baba, passed.*all +1\/1.*baba 480, passed.*all +0\/1/s,
  );
});

test("every run is scored out of the cases that any of them has", () => {
  const wide = resultsOf([
    caseResult("a", "passed", { covers: ["baba.push.a", "baba.push.b", "baba.pull.a"] }),
    caseResult("b", "failed"),
    caseResult("c", "passed", { kind: "recording", covers: [] }),
    caseResult("d", "failed", { advisory: true }),
  ]);
  expect(matrixOf(compare(wide, resultsOf([wide.cases[0]])))).toEqual([
    ["pull", "1/1", "1/1"],
    ["push", "1/2", "1/2"],
    ["recordings", "1/1", "not run"],
    ["all", "2/3", "1/3"],
  ]);
});

test("runs of one engine are told apart by file, and unlike runs get a warning", () => {
  const other = runOf({ a: "passed" }, { suiteHash: "other", selection: { paths: [], filters: ["a"] } });
  const { engines, warnings } = compare(BEFORE, other);
  expect(engines.map(({ label }) => label)).toEqual(["mine 1.0 (run0)", "mine 1.0 (run1)"]);
  expect(warnings).toEqual([expect.stringContaining("different cases"), "mine 1.0 (run1) was narrowed to --filter a"]);
  expect(compare(BEFORE, AFTER).warnings).toEqual([]);
});

test("the command prints the matrix, writes both files, and keeps hostile text as text", async () => {
  const { spawned, read } = workspace({
    "a.json": JSON.stringify(BEFORE),
    "b.json": JSON.stringify(hostileResults()),
  });
  const { exitCode, stdout } = await spawned("compare", "a.json", "b.json", "--out", "out");
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/push +4\/7 +0\/7/);
  expect(stdout).not.toContain("\u001b");
  expect(marked.parse(read("out/compare.md"))).not.toMatch(/<(img|script|a|h1)\b/);
  expect(read("out/compare.html")).not.toMatch(/<(img|script)\b/);
  expect(read("out/compare.html")).toContain("&lt;img src=x");
});

test("the command refuses a single run, and a file that it did not write", async () => {
  const { ruleproof, read } = workspace({ "a.json": JSON.stringify(BEFORE), "out/compare.md": "mine" });
  expect(await ruleproof("compare", "a.json")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("two or more"),
  });
  expect((await ruleproof("compare", "a.json", "a.json", "--out", "out")).exitCode).toBe(2);
  expect(read("out/compare.md")).toBe("mine");
});
