import { expect, test } from "vitest";
import { Ranking } from "../../model/causes/rank.ts";

/** A made-up game, whose scenario is just the episodes of its start. */
const diagnosis = {
  episodes: ({ setup }) => [setup],
  unnoticed: () => [],
  size: () => 1,
  bearing: (sign, symptom) => (sign.endsWith("acted") && symptom !== "vanished" ? 1 : 0.6),
  topicOf: (clause) => clause.split(".")[0],
  summary: ({ sign }, symptom) => `${sign}: ${symptom}`,
};

/** Each row is so many cases of one episode, with the symptom if they fail. */
function rankingOf(...rows) {
  const ranking = new Ranking(diagnosis, []);
  let id = 0;
  for (const [count, signs, symptom, covers = []] of [...rows, [100, ["other acted"]]]) {
    for (let made = 0; made < count; made++) {
      const testCase = { id: `${id++}`, setup: [signs], moments: [{}], covers };
      if (symptom) ranking.addFailing(testCase, { step: 0, wrong: [{ symptom, signs }] });
      else ranking.addPassing(testCase, 1);
    }
  }
  return ranking.causes();
}

const causesOf = (...rows) => rankingOf(...rows).map(({ clause, gain, cases }) => [clause, gain, cases.length]);

test("one situation with two symptoms is one bug", () => {
  expect(causesOf([30, ["push acted"], "stayed"], [20, ["push acted"], "vanished"])).toEqual([["push", 50, 50]]);
});

test("what only shares a clause with a cause adds half to its gain, or more if little fails", () => {
  const rows = [
    [200, ["not before-condition"], "missing-rule"],
    [6, ["not before-argument"], "extra-rule"],
  ];
  expect(causesOf(...rows)).toEqual([["not", 203, 206]]);
  expect(causesOf(...rows, [5000, ["more acted"]])).toEqual([["not", 206, 206]]);
});

test("a large part with another symptom, in another situation, has its own entry", () => {
  const rows = [
    [8, ["push acted", "text applied"], "stayed"],
    [5, ["push acted", "defeat applied"], "vanished"],
    [20, ["push acted"]],
    [60, ["text applied"]],
    [12, ["defeat applied"]],
  ];
  expect(causesOf(...rows)).toEqual([
    ["push", 8, 8],
    ["defeat", 5, 5],
  ]);
});

test("a slight cause is filed under the best of its topic, and adds nothing to its gain", () => {
  const rows = [
    [300, ["level.win acted"], "not-ended"],
    [2, ["level.eat acted"], "survived"],
    [2, ["tele.pair acted"], "stayed"],
  ];
  expect(causesOf(...rows)).toEqual([
    ["level.win", 300, 302],
    ["tele.pair", 2, 2],
  ]);
});

test("of the signs that fit a lone failure, the one that its case was written to test names it", () => {
  const signs = ["pull applied", "push acted", "weak applied"];
  expect(causesOf([1, signs, "stayed"])).toEqual([["push", 1, 1]]);
  expect(causesOf([1, signs, "stayed", ["weak"]])).toEqual([["weak", 1, 1]]);
});

test("the vague remainder of a bug goes with its precise part, whatever each would be named", () => {
  const rows = [
    [30, ["all applied", "stack applied", "you acted"], "stayed"],
    [12, ["all applied", "you acted"], "stayed", ["all"]],
    [120, ["all applied", "you acted"]],
    [40, ["all applied"]],
    [9, ["stack applied"]],
    [2000, ["you acted"]],
  ];
  expect(causesOf(...rows).map(([, , count]) => count)).toEqual([42]);
});

test("a cause's first case is about its clause, and not a simpler one that only uses it", () => {
  const [{ cases }] = rankingOf(
    [3, ["sink acted"], "survived"],
    [1, ["sink acted", "you applied"], "survived", ["sink"]],
  );
  expect(cases).toEqual(["3", "0", "1", "2"]);
});

test("a wrong condition is one cause, whatever the rules that it spoils would have done", () => {
  const rows = [
    [20, ["near met", "you acted"], "stayed"],
    [6, ["boom acted", "near met"], "survived"],
    [60, ["near met"]],
    [30, ["boom acted"]],
    [900, ["you acted"]],
  ];
  expect(causesOf(...rows).map(([clause, , count]) => [clause, count])).toEqual([["near", 26]]);
});
