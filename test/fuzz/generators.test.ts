import { expect, test } from "vitest";
import { rolls } from "../../harness/fuzz/dice.ts";
import { settledPart } from "../../harness/fuzz/script.ts";
import { writeSentences } from "../../harness/suites/baba/fuzz/sentences.ts";
import { drawTheme } from "../../harness/suites/baba/fuzz/theme.ts";
import { fuzzingOf } from "../../harness/suites/index.ts";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { suiteNamed } from "../../model/suites.ts";
import { WORDS } from "../../reference/baba/vocabulary.ts";
import { NODE_TYPES } from "../../reference/cards/index.ts";

async function gameOf(name) {
  const suite = suiteNamed(name);
  return { suite, fuzzing: await fuzzingOf(suite.name) };
}

function take(roll, count, seed = 1) {
  const values = rolls(roll, seed);
  return Array.from({ length: count }, () => values.next().value);
}

async function scriptsOf(name, count) {
  const game = await gameOf(name);
  const scripts = take((dice) => game.fuzzing.generate(dice, {}), count).flatMap(
    (scenario) => settledPart(game, scenario) ?? [],
  );
  return { scripts, lively: scripts.filter(game.fuzzing.isLively).length / count };
}

test("neighbouring seeds share no scenarios", () => {
  const numbers = [1, 2, 3].flatMap((seed) => take((dice) => dice.int(0, 2 ** 30), 200, seed));
  expect(new Set(numbers).size).toBe(600);
});

test("sentences use every word but the rarest letters", () => {
  const used = new Set(take((dice) => writeSentences(dice, drawTheme(dice, {})), 1500).flat(2));
  const unused = [...WORDS.values()].filter((word) => word.class !== "letter" && !used.has(word.name));
  expect(unused).toEqual([]);
});

test("most Baba scenarios do more than walk", async () => {
  expect((await scriptsOf("baba", 40)).lively).toBeGreaterThan(0.75);
});

test("card rules run every node type, and most moves are legal", async () => {
  const { scripts, lively } = await scriptsOf("cards", 200);
  const features = new Set(scripts.flatMap(({ traces }) => traces.at(-1).features));
  expect([...NODE_TYPES.keys()].filter((type) => !features.has(`node:${type}`))).toEqual([]);
  const moves = scripts.flatMap(({ results }) => results.slice(1));
  expect(moves.filter(({ error }) => !error).length / moves.length).toBeGreaterThan(0.6);
  expect(lively).toBeGreaterThan(0.7);
});

test.each([
  ["after a win", "baba . flag\nBABA IS YOU\nFLAG IS WIN", ["right", "right", "left"], 2],
  [
    "before chance has a say",
    "KEKE IS . CHILL . baba\n. . keke . . .\nBABA IS YOU . . .",
    ["left", "left", "wait", "wait"],
    2,
  ],
])("a scenario is cut %s", async (_name, board, actions, kept) => {
  const script = settledPart(await gameOf("baba"), { setup: setupOf(parseBoard(board)), actions });
  expect(script.actions).toHaveLength(kept);
});
