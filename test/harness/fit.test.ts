import { expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { readRecordings } from "../../harness/cases/recordings.ts";
import { referenceEngine, run } from "../../harness/index.ts";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { babaSuite } from "../../model/baba/suite.ts";
import { scenarioOf } from "../../model/case.ts";
import { fitOf } from "../../model/fit.ts";

const EVERYTHING = { lacks: ["transform", "stacked-setup", "stacked-text", "setup-facing", "id-order"] };
const RARER = { lacks: ["no-facing", "limits", "repeated-rules", "whole-level"] };

test.each([
  ["baba . .\nBABA IS YOU", EVERYTHING, []],
  ["baba . .\nBABA IS KEKE", EVERYTHING, ["lacks:transform"]],
  ["baba+rock", EVERYTHING, ["lacks:stacked-setup"]],
  ["baba:up", EVERYTHING, ["lacks:setup-facing"]],
  ["IS+YOU", { lacks: ["stacked-text"] }, ["lacks:stacked-text"]],
  ["baba . .\nBABA IS PULL", { words: ["is"] }, ["words:pull"]],
  ["BABA IS W I N", { words: ["is", "w", "i", "n"] }, ["words:win"]],
  ["cursor level", { words: [] }, ["words:select", "words:level"]],
  ["baba", { actions: ["up"] }, ["actions:right"]],
  ["baba rock KEKE", { nouns: ["baba", "wall"] }, ["nouns:more"]],
  ["cursor", { nouns: ["baba"] }, ["nouns:any"]],
  ["baba A", { nouns: ["baba"] }, ["nouns:any"]],
  ["rock", { nouns: ["cursor"] }, ["nouns:more"]],
  ["baba . .\nBABA IS YOU", RARER, []],
  ["baba:none", RARER, ["lacks:no-facing"]],
  [". . .\nEMPTY IS ALL\nrock . .", RARER, ["lacks:no-facing"]],
  ["rock*7", RARER, ["lacks:limits"]],
  ["rock*6", RARER, []],
  ["BABA IS YOU\nBABA IS YOU", RARER, ["lacks:repeated-rules"]],
  ["baba . .\nBABA IS MOVE\nALL IS MOVE", RARER, ["lacks:repeated-rules"]],
  ["baba . .\nBABA IS MOVE", RARER, []],
  ["LEVEL IS YOU", RARER, ["lacks:whole-level"]],
  ["baba . .\nBABA IS YOU\nLEVEL IS WIN", RARER, ["lacks:whole-level"]],
  ["baba level .\nBABA IS YOU", RARER, []],
  ["baba . .\nBABA IS KEKE\nROCK IS PULL", { ...EVERYTHING, words: ["is"] }, ["words:pull", "lacks:transform"]],
])("%j on an engine that declares %j needs %j", (board, declaration, unmet) => {
  expect(fitOf(babaSuite, { setup: setupOf(parseBoard(board)), actions: ["right"] }, declaration).unmet).toEqual(unmet);
});

const A_THIRD = { index: 1, count: 3 };

test("an engine with fixed nouns is sent only those, and passes", async () => {
  const nouns = ["algae", "bog", "cog", "dog", "baba"];
  const reference = referenceEngine();
  const sent = new Set();
  const start = (suite, setup) => {
    for (const { name } of setup.objects ?? []) sent.add(name);
    return reference.start(suite, setup);
  };
  const { cases } = await run({ engine: { ...reference, suites: { baba: { nouns } }, start }, shard: A_THIRD });
  expect(cases.filter(({ status }) => status === "passed").length).toBeGreaterThan(cases.length / 2);
  expect(cases.filter(({ failure }) => failure).map(({ id }) => id)).toEqual([]);
  expect(["rock", "text_rock", "keke", "algae"].filter((name) => sent.has(name))).toEqual(["algae"]);
});

test("an engine that keeps its objects in another order passes once it says that it lacks ID order", async () => {
  const reference = referenceEngine();
  const start = (suite, setup) => reference.start(suite, { ...setup, objects: setup.objects?.toReversed?.() });
  const failures = async (baba, filters?) =>
    (await run({ filters, shard: A_THIRD, engine: { ...reference, suites: { baba }, start } })).cases.filter(
      ({ failure }) => failure,
    );
  expect(await failures({}, ["baba/id/*"])).not.toEqual([]);
  expect(await failures({ lacks: ["id-order"] })).toEqual([]);
});

test("an engine that mends quirks on purpose is not sent the scenarios in which they fire", async () => {
  const quirks = ["baba.pull.sandwich", "cards.quirk.leader-not-freed"];
  const { cases, suites } = await run({ filters: [...quirks, "baba/base/*"], narrow: { lacks: quirks } });
  expect([suites.baba.lacks, suites.cards.lacks]).toEqual(quirks.map((quirk) => [quirk]));
  for (const { covers, status, skip } of cases) {
    const needs = quirks.filter((quirk) => covers.includes(quirk)).map((quirk) => `lacks:${quirk}`);
    expect([status, skip?.needs ?? []]).toEqual([needs.length > 0 ? "skipped" : "passed", needs]);
  }
  const recorded = await run({ recorded: true, filters: ["quirks-*"], narrow: { lacks: [quirks[0]] } });
  expect(recorded.cases.filter(({ skip }) => skip).length).toBeGreaterThan(0);
  await expect(run({ narrow: { lacks: ["baba.word.push"] } })).rejects.toThrow(
    /entry "baba.word.push"\n.*must be a quirk/,
  );
  await expect(run({ narrow: { lacks: ["shuffle-reverses"] } })).rejects.toThrow('"cards.quirk.shuffle-reverses"?');
});

test("a recording that the index rules out has the needs that reading it would give", async () => {
  const narrow = { words: ["is", "you", "push", "pull", "move"], actions: ["right", "wait"], lacks: ["transform"] };
  const { cases } = await run({ recorded: true, filters: ["quirks-*"], narrow });
  const read = [];
  for await (const recording of readRecordings({ file: "cases/baba/recorded/quirks.jsonl.gz", bundled: true }))
    read.push([recording.id, fitOf(babaSuite, scenarioOf(recording), narrow).unmet]);
  expect(cases.map(({ id, skip }) => [id, skip?.needs ?? []])).toEqual(read);
  expect(new Set(cases.map(({ status }) => status))).toEqual(new Set(["passed", "skipped"]));
});

test("what the build foresaw of a case gives the needs that playing it would give", async () => {
  const cases = (await loadBundled()).cases.filter(({ foreseen }, index) => foreseen && index % 9 === 0);
  const declarations = [
    { ...EVERYTHING, nouns: ["baba", "rock", "wall", "flag", "box"] },
    { ...RARER, words: ["is", "you", "push", "move", "level", "empty", "and", "not"] },
    { lacks: ["baba.pull.first-blocked", "transform"] },
  ];
  const needs = (known) =>
    cases.map((one) => declarations.map((declared) => fitOf(babaSuite, scenarioOf(one), declared, known(one)).unmet));
  const foreseen = needs((one) => one);
  expect(foreseen).toEqual(needs(() => ({})));
  expect(foreseen.flat(2)).toEqual(expect.arrayContaining(["lacks:transform", "lacks:id-order", "lacks:whole-level"]));
});
