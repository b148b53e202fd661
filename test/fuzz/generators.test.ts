import { expect, test } from "vitest";
import { diceFrom } from "../../harness/fuzz/dice.ts";
import { playedIn, settledPart } from "../../harness/fuzz/played.ts";
import { ReferenceGame } from "../../harness/fuzz/reference-game.ts";
import { writeSentences } from "../../harness/suites/baba/fuzz/sentences.ts";
import { drawTheme } from "../../harness/suites/baba/fuzz/theme.ts";
import { spoilt } from "../../harness/suites/cards/fuzz/spoil.ts";
import { fuzzingOf } from "../../harness/suites/index.ts";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { usesOf } from "../../model/baba/uses.ts";
import { suiteNamed } from "../../model/suites.ts";
import { EVERY_WORD, WORDS } from "../../reference/baba/vocabulary.ts";
import { ERROR_CLAUSES, NODE_TYPES, startCards } from "../../reference/cards/index.ts";
import { Session } from "../../reference/session.ts";

async function gameOf(name) {
  const suite = suiteNamed(name);
  return { suite, fuzzing: await fuzzingOf(suite.name) };
}

function take(roll, count, seed = 1) {
  const dice = diceFrom(seed);
  return Array.from({ length: count }, () => roll(dice.next().value));
}

async function scenariosOf(name, count, declaration = {}) {
  const fuzzed = await gameOf(name);
  const start = (setup) => new ReferenceGame(fuzzed, setup, true);
  const scenarios = take((dice) => playedIn(fuzzed.fuzzing.generate(dice, declaration, start)) ?? [], count).flat();
  return { scenarios, lively: scenarios.filter(fuzzed.fuzzing.isLively).length / count };
}

test("neighbouring seeds share no scenarios", () => {
  const numbers = [1, 2, 3].flatMap((seed) => take((dice) => dice.int(0, 2 ** 30), 200, seed));
  expect(new Set(numbers).size).toBe(600);
});

test.each([
  ["448", WORDS],
  ["480", EVERY_WORD],
])("sentences of %s use all its words but the rarest letters, and no others", (version, words) => {
  const used = new Set(take((dice) => writeSentences(dice, drawTheme(dice, { versions: [version] })), 1500).flat(2));
  const drawn = [...EVERY_WORD.values()].filter((word) => word.class !== "letter" && used.has(word.name));
  expect(drawn).toEqual([...words.values()].filter((word) => word.class !== "letter"));
});

test("extras are generated only for an engine that declares them", async () => {
  const words = ["is", "you", "select", "level", "auto", "push", ..."abcdefghijklmnopqrstuvwxyz"];
  const extrasFor = async (extras) => {
    const { scenarios } = await scenariosOf("baba", 80, { words, extras });
    return new Set(scenarios.flatMap(usesOf).filter((use) => use.startsWith("extras:")));
  };
  expect(await extrasFor(undefined)).toEqual(new Set());
  expect(await extrasFor(["icons", "tick", "vocabulary"])).toEqual(
    new Set(["extras:icons", "extras:tick", "extras:vocabulary"]),
  );
});

test("card rules meet every error of loading", async () => {
  const setup = JSON.parse(JSON.stringify((await scenariosOf("cards", 1)).scenarios[0].setup));
  const met = new Set(take((dice) => new Session().start(startCards, spoilt(dice, setup)).error?.code, 300));
  const ofLoading = Object.keys(ERROR_CLAUSES).filter((code) => ERROR_CLAUSES[code].startsWith("cards.load."));
  expect(ofLoading.length).toBeGreaterThan(10);
  expect(ofLoading.filter((code) => !met.has(code))).toEqual([]);
});

test("most Baba scenarios do more than walk", async () => {
  expect((await scenariosOf("baba", 60)).lively).toBeGreaterThan(0.7);
});

test("card rules run every node type, and most moves are legal", async () => {
  const { scenarios, lively } = await scenariosOf("cards", 200);
  const features = new Set(scenarios.flatMap(({ traces }) => traces.at(-1).features));
  expect([...NODE_TYPES.keys()].filter((type) => !features.has(`node:${type}`))).toEqual([]);
  const moves = scenarios.flatMap(({ results }) => results.slice(1));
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
  const played = settledPart(await gameOf("baba"), { setup: setupOf(parseBoard(board)), actions });
  expect(played.actions).toHaveLength(kept);
});
