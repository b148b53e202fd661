import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { run } from "../../harness/index.ts";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { scenarioOf } from "../../model/case.ts";
import { shortened } from "../../model/playbacks.ts";
import { suiteNamed } from "../../model/suites.ts";
import { stagesOf } from "../../reports/games/baba/narration/narration.ts";
import { pathOf } from "../../reports/games/cards/flow-path.ts";
import { viewOf } from "../../reports/games/index.ts";
import { hearSteps } from "../../reports/games/listening-session.ts";
import { narrationOf } from "../../reports/narration.ts";
import { abridged } from "../../reports/sentences.ts";
import { failureText } from "../../reports/terminal/failure.ts";
import { ROOT } from "../cli/workspace.ts";
import { faultyEngine, oneForEachClause } from "./fixtures.ts";

const { cases, clauses } = await loadBundled();
const stepsOf = (suite, scenario) => [...hearSteps(suiteNamed(suite).start, scenario)];
const boardOf = (rows) => setupOf(parseBoard(rows.replaceAll("/", "\n")));
const lastStep = (rows, ...actions) => stepsOf("baba", { setup: boardOf(rows), actions }).at(-1);

describe("Baba", () => {
  test.each([
    ["baba:up wall . / BABA IS YOU / WALL IS STOP", ["right"], "Baba turned right, but the wall is STOP.", "word.stop"],
    ["baba rock rock . / BABA IS YOU . / ROCK IS PUSH .", ["right"], "2 rocks were pushed right by Baba.", "word.push"],
    [". . keke / KEKE IS MOVE", ["wait"], "Keke turned around, as the border is in the way.", "move.bounce"],
    [
      "baba skull . / BABA IS YOU / SKULL IS DEFEAT",
      ["right"],
      "Baba was destroyed by the skull (DEFEAT).",
      "word.defeat",
    ],
    [
      "rock keke . . . / KEKE IS MOVE AND MOVE / ROCK IS PULL . .",
      ["wait"],
      "The rock was pulled right by Keke again.",
      "word.pull",
    ],
    ["rock . . / ROCK IS KEKE", ["wait"], "The rock became Keke (ROCK IS KEKE).", "change.transform"],
    [". . baba / BABA IS YOU / . . .", ["down"], "The rule BABA IS YOU no longer holds.", "basics.rules-follow-text"],
    ["baba . . / BABA IS YOU", [], "The rule is BABA IS YOU.", "basics.reading"],
  ])("%s", (rows, actions, text, clause) => {
    expect(viewOf("baba").narrate(lastStep(rows, ...actions))).toContainEqual({ text, clause: `baba.${clause}` });
  });

  test.each([
    ["keke . . . . . / KEKE NOT NEXTTO ROCK IS UP", "NOT NEXTTO held for Keke in KEKE NOT NEXT TO ROCK IS UP."],
    ["keke+key . . . . . . . . / KEKE ON KEY AND NOT ON ROCK IS UP", /^ON held for Keke.*\nNOT ON held for Keke/m],
    ["keke . . . . . / KEKE IS UP . . . / KEKE ON ROCK IS NOT UP", "NOT ON held for Keke.\n"],
    ["rock . . . . / ROCK IS BOX . . / LONELY ROCK IS NOT BOX / . . . . .", "NOT LONELY did not hold for the rock."],
  ])("a condition is told in the form that was tested: %s", (rows, told) => {
    const sentences = viewOf("baba").narrate(lastStep(rows, "wait"));
    expect(sentences.map(({ text }) => text).join("\n")).toMatch(told);
  });

  test("a level that its start has doomed does not go without a word", () => {
    const steps = stepsOf("baba", scenarioOf(cases.find(({ id }) => id === "baba/parse/split-between-verbs")));
    expect(viewOf("baba").narrate(steps[1])[0].text).toContain("doomed from its start");
  });

  test("rules that stay as they were are not told again when text moves", () => {
    const sentences = viewOf("baba").narrate(lastStep("baba WIN . / BABA IS YOU", "right"));
    expect(sentences.map(({ text }) => text)).toEqual(["Baba moved right.", "The word WIN was pushed right by Baba."]);
  });

  test("each stage has its board and its own sentences", () => {
    const stages = stagesOf(lastStep("baba skull . / BABA IS YOU / SKULL IS DEFEAT", "right"));
    const summary = ({ name, objects, sentences }) => [
      name,
      objects.find((one) => one.name === "baba")?.x,
      sentences.length,
    ];
    expect(stages.map(summary)).toEqual([
      ["movement", 1, 1],
      ["effects", undefined, 1],
      ["turn", undefined, 0],
    ]);
  });
});

describe("cards", () => {
  const steps = stepsOf("cards", scenarioOf(cases.find(({ id }) => id === "cards/quirks/leader-not-freed")));

  test("a refusal is told with the card's face, the values that decided it, and the quirk", () => {
    const sentences = viewOf("cards").narrate(steps.at(-1));
    expect(sentences.map(({ text }) => text).join("\n")).toMatch(
      /plays card_1 \(rank 1\).*count as Single.*rankA \(1\) > rankB \(3\) is false.*refused, with does-not-beat/s,
    );
    expect(sentences).toContainEqual(
      expect.objectContaining({ clause: "cards.quirk.leader-not-freed", isQuirk: true }),
    );
  });

  test("the node that failed is the one to bring into view, though it is a value", () => {
    const [start] = stepsOf("cards", scenarioOf(cases.find(({ id }) => id === "cards/values/value-without-content")));
    const { nodes, focus } = pathOf(start).marks.get("match flow");
    expect(nodes.get(focus)).toBe("failed");
  });

  test("the path ends in the flow that waits, or in the one that refused", () => {
    const [accepted, refused] = [pathOf(steps[1]), pathOf(steps[3])];
    expect([accepted.flow, refused.flow]).toEqual(["match flow", "cardset single: compare flow"]);
    expect(accepted.marks.get("match flow").nodes.get("play")).toBe("current");
    const edges = [...refused.marks.get(refused.flow).edges].map((edge) => JSON.parse(edge).join(" "));
    expect(edges).toEqual(["1 next check", "check no bWins"]);
  });
});

test("a case of each clause is told in whole sentences, under clauses that exist", () => {
  const ids = new Set([undefined, ...clauses.map(({ id }) => id)]);
  const isOdd = ({ text, clause }) => !ids.has(clause) || /undefined|NaN|\[object|^ | [.,]( |$)|[^.]$/.test(text);
  const odd = oneForEachClause(cases.filter(({ moments }) => !moments.some(({ error }) => error))).flatMap((testCase) =>
    stepsOf(testCase.suite, scenarioOf(testCase))
      .flatMap(viewOf(testCase.suite).narrate)
      .filter(isOdd)
      .map(({ text }) => `${testCase.id}: ${text}`),
  );
  expect(odd).toEqual([]);
});

test("a failure says what the reference does at its step", async () => {
  const results = await run({ engine: faultyEngine(), paths: [join(ROOT, "test/fixtures/cases/baba.yaml")] });
  const { failure } = results.cases.find(({ status }) => status === "failed");
  expect(failureText("baba", failure).join("\n")).toMatch(/on the reference\n +Baba moved right. \[baba.word.you\]/);
});

test("a playback that lost its first frames is narrated from the start, or not at all", () => {
  const scenario = { setup: boardOf("baba . . / BABA IS YOU"), actions: ["right", "right", "right"] };
  const playback = shortened(scenario, [{ step: 3, action: "right" }]);
  expect(narrationOf("baba", playback)[0].text).toContain("the border is in the way");
  expect(narrationOf("baba", { ...playback, earlier: undefined })).toEqual([]);
});

test("a long account keeps its start and its end", () => {
  const sentences = [..."abcdefghij"].map((text) => ({ text }));
  expect(
    abridged(sentences, 6)
      .map(({ text }) => text)
      .join(" "),
  ).toBe("a b c (5 more things happened.) i j");
});
