import { expect, test } from "vitest";
import { referenceEngine, run } from "../../harness/index.ts";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { babaSuite } from "../../model/baba/suite.ts";

const EVERYTHING = { lacks: ["transform", "stacked-setup", "stacked-text", "setup-facing", "id-order"] };

test.each([
  ["baba . .\nBABA IS YOU", EVERYTHING, []],
  ["baba . .\nBABA IS KEKE", EVERYTHING, ["lacks:transform"]],
  ["baba+rock", EVERYTHING, ["lacks:stacked-setup"]],
  ["baba:up", EVERYTHING, ["lacks:setup-facing"]],
  ["IS+YOU", { lacks: ["stacked-text"] }, ["lacks:stacked-text"]],
  ["baba . .\nBABA IS PULL", { words: ["is"] }, ["words:pull"]],
  ["BABA IS W I N", { words: ["is", "w", "i", "n"] }, ["words:win"]],
  ["cursor level", { words: [] }, ["words:level", "words:select"]],
  ["baba", { actions: ["up"] }, ["actions:right"]],
  ["baba rock KEKE", { nouns: ["baba", "wall"] }, ["nouns:more"]],
  ["cursor", { nouns: ["baba"] }, ["nouns:any"]],
  ["baba A", { nouns: ["baba"] }, ["nouns:any"]],
  ["rock", { nouns: ["cursor"] }, ["nouns:more"]],
])("%j on an engine that declares %j needs %j", (board, declaration, unmet) => {
  expect(babaSuite.fit({ setup: setupOf(parseBoard(board)), actions: ["right"] }, declaration).unmet).toEqual(unmet);
});

test("an engine with fixed nouns is sent only those, and passes", async () => {
  const nouns = ["algae", "bog", "cog", "dog", "baba"];
  const reference = referenceEngine();
  const sent = new Set();
  const start = (suite, setup) => {
    for (const { name } of setup.objects ?? []) sent.add(name);
    return reference.start(suite, setup);
  };
  const { cases } = await run({ engine: { ...reference, suites: { baba: { nouns } }, start } });
  expect(cases.filter(({ status }) => status === "passed").length).toBeGreaterThan(cases.length / 2);
  expect(cases.filter(({ failure }) => failure).map(({ id }) => id)).toEqual([]);
  expect(["rock", "text_rock", "keke", "algae"].filter((name) => sent.has(name))).toEqual(["algae"]);
});

test("an engine that keeps its objects in another order passes once it says that it lacks ID order", async () => {
  const reference = referenceEngine();
  const start = (suite, setup) => reference.start(suite, { ...setup, objects: setup.objects?.toReversed?.() });
  const failures = async (baba) =>
    (await run({ engine: { ...reference, suites: { baba }, start } })).cases.filter(({ failure }) => failure);
  expect(await failures({})).not.toEqual([]);
  expect(await failures({ lacks: ["id-order"] })).toEqual([]);
});
