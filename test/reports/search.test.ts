import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { lookUp, splitQuestion } from "../../harness/cases/look-up.ts";
import { readPlainWords } from "../../harness/cases/spec.ts";
import { clauseSearchables } from "../../reports/search/clauses.ts";
import { excerpt, searcherOf } from "../../reports/search/search.ts";
import { versionedCases } from "../../reports/versioned-cases.ts";

const bundled = await loadBundled();
const search = searcherOf(bundled.clauses.map(clauseSearchables(versionedCases(bundled.cases), readPlainWords())));

/** Each row is a question, then the clauses that answer it. */
const questionsIn = (file) =>
  readFileSync(new URL(file, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));

const topThree = (question) =>
  search(question)
    .slice(0, 3)
    .map(({ name }) => name);

test.each(questionsIn("questions.tsv"))("%s", (question, answers) => {
  const top = topThree(question);
  expect(
    top.filter((id) => answers.split(" ").includes(id)),
    `found ${top}`,
  ).not.toEqual([]);
});

test("four in five of a wider, model-written set of questions are answered in the top three", () => {
  const questions = questionsIn("more-questions.tsv");
  const missed = questions.filter(([question, ids]) => !topThree(question).some((id) => ids.split(" ").includes(id)));
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(questions.length / 5);
});

test("a word in capitals brings its own clause forward", () => {
  expect(topThree("the difference between NEAR and NEXTTO")[0]).toMatch(/^baba\.word\.ne/);
});

test("explain gives the site's answers, and a case of the best", async () => {
  const { clauses, cases } = await lookUp("everyone passes?", bundled);
  expect(clauses.slice(0, 3).map(({ id }) => id)).toEqual(topThree("everyone passes?"));
  expect(cases[0].covers).toContain("cards.quirk.leader-not-freed");
});

test("explain refuses a mistyped id, and a question that nothing answers", async () => {
  await expect(lookUp("baba.pull.later-unblockd", bundled)).rejects.toThrow('mean "baba.pull.later-unblocked"');
  await expect(lookUp("xyzzy plugh", bundled)).rejects.toThrow("ask in other words");
});

test("a question needs no quotes, and paths may follow it", () => {
  expect(splitQuestion("pulling", ["a", "wall?", "my/a.yaml"])).toEqual({
    query: "pulling a wall?",
    paths: ["my/a.yaml"],
  });
  expect(splitQuestion("pull", ["cases", "gone.yaml"])).toEqual({ query: "pull", paths: ["cases", "gone.yaml"] });
});

test("plain words are given only for clauses that exist", () => {
  const ids = new Set(bundled.clauses.map(({ id }) => id));
  expect([...readPlainWords().keys()].filter((id) => !ids.has(id))).toEqual([]);
});

test.each([
  ["on", ["ON looks at a tile"]],
  ["tiles", ["ON looks at a tile"]],
  ["condi", ["A condition"]],
  ["condtion", ["A condition"]],
  ["手牌 (", ["写了手牌数 (x"]],
  [" ", []],
  ["__proto__ constructor", []],
])("the search for %j", (question, titles) => {
  const entries = ["It rests on", "A condition", "ON looks at a tile", "写了手牌数 (x"].map((title) => ({
    name: "-",
    title,
    text: "",
  }));
  expect(searcherOf(entries)(question).map(({ title }) => title)).toEqual(titles);
});

test("an excerpt shows the word that was asked about", () => {
  expect(excerpt(`${"Other words. ".repeat(40)}It is pulled.`, "what is pulling?")).toMatch(/^….{0,60}It is pulled/);
});
