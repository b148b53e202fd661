import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type BabaAction, startBaba } from "../../reference/baba/index.ts";
import { ACTIONS } from "../../reference/baba/types.ts";
import { Trace } from "../../reference/game.ts";
import { plays, setups } from "./baba-arbitraries.ts";
import { board } from "./baba-fixtures.ts";

const FORWARD = ACTIONS.filter((action) => action !== "undo" && action !== "restart");

function gameAfter(setup, actions: BabaAction[], seed = 0) {
  const game = startBaba(setup, { seed });
  for (const action of actions) game.play(action);
  return game;
}

function future(game, actions: BabaAction[]) {
  return actions.map((action) => {
    game.play(action);
    return { ...game.state(), over: game.over, key: game.key() };
  });
}

describe("on random boards", () => {
  it("a clone plays and undoes as its game does, whatever that game and other clones go on to do", () => {
    const property = fc.property(setups, plays, plays, plays, fc.integer(), (setup, past, own, other, seed) => {
      const actions = [...own, ...past.map(() => "undo" as const)];
      const expected = future(gameAfter(setup, past, seed), actions);
      const game = gameAfter(setup, past, seed);
      const [first, second] = [game.clone(), game.clone()];
      future(first, other);
      expect(future(game, actions)).toEqual(expected);
      expect(future(second.clone(), actions)).toEqual(expected);
    });
    fc.assert(property, { seed: 448, numRuns: 80 });
  });

  it("games with equal keys answer alike", () => {
    const routes = fc.array(fc.array(fc.constantFrom(...ACTIONS), { maxLength: 4 }), { minLength: 15, maxLength: 15 });
    const ahead = fc.array(fc.constantFrom(...FORWARD), { minLength: 5, maxLength: 5 });
    let meetings = 0;
    const property = fc.property(setups, routes, ahead, (setup, pasts, actions) => {
      const futures = new Map();
      for (const past of new Map(pasts.map((route) => [route.join(), route])).values()) {
        const game = gameAfter(setup, past);
        const key = game.key();
        const answers = [game.state(), ...future(game, actions)];
        if (futures.has(key)) {
          meetings++;
          expect(answers).toEqual(futures.get(key));
        }
        futures.set(key, answers);
      }
    });
    fc.assert(property, { seed: 480, numRuns: 60 });
    expect(meetings).toBeGreaterThan(100);
  });
});

it("a game that remembers its readings plays as one that reads the text every time", () => {
  const word = fc.constantFrom(
    "BABA",
    "ROCK",
    "IS",
    "IS",
    "NOT",
    "AND",
    "ALL",
    "PUSH",
    "MOVE",
    "YOU",
    "rock",
    ".",
    ".",
    ".",
  );
  const rows = fc.array(fc.array(word, { minLength: 5, maxLength: 5 }), { minLength: 4, maxLength: 4 });
  const walks = fc.array(fc.constantFrom("up", "down", "left", "right", "right", "undo"), {
    minLength: 30,
    maxLength: 30,
  });
  let changes = 0;
  const property = fc.property(rows, walks, (words, actions) => {
    const setup = board(...words.map((row) => `baba . ${row.join(" ")} . .`), ".", "BABA IS YOU");
    const expected = future(startBaba(setup, { trace: new Trace(), quickTrace: true }), actions);
    expect(future(startBaba(setup), actions)).toEqual(expected);
    changes += new Set(expected.map(({ rules }) => rules.join())).size - 1;
  });
  fc.assert(property, { seed: 448, numRuns: 40 });
  expect(changes).toBeGreaterThan(15);
});

describe("two ways to one position share a key", () => {
  it.each<[string, string[], BabaAction[], BabaAction[]]>([
    ["round either side", ["baba . .", ". . ."], ["right", "down", "right"], ["down", "right", "right"]],
    ["with a wait", ["baba . ."], ["right"], ["wait", "right", "wait"]],
    ["with a move taken back", ["baba . ."], [], ["right", "undo"]],
    [
      "after a transformation there and back",
      ["ROCK IS KEKE", "KEKE IS ROCK", "baba rock"],
      ["wait", "wait"],
      Array(4).fill("wait"),
    ],
    ["through a pair of pads", ["LOVE IS TELE", "baba+love . love"], ["wait"], ["wait", "wait", "wait"]],
    ["with text pushed", ["baba WIN . .", ". . . ."], ["right"], ["down", "up", "right"]],
  ])("%s", (_, rows, one, other) => {
    const setup = board(...rows, ".", "BABA IS YOU");
    expect(gameAfter(setup, one).state()).toEqual(gameAfter(setup, other).state());
    expect(gameAfter(setup, one).key()).toBe(gameAfter(setup, other).key());
  });
});

describe("hidden state divides a position only where it can matter", () => {
  it.each<[string, string[], BabaAction[], BabaAction[]]>([
    ["BACK", ["baba . ."], ["right"], ["right", "left", "right"]],
    ["AUTO", ["baba . LEVEL"], ["right"], ["right", "wait"]],
  ])("%s", (word, rows, one, other) => {
    const keysDiffer = (stray) => {
      const setup = board(...rows, stray, "BABA IS YOU");
      return gameAfter(setup, one).key() !== gameAfter(setup, other).key();
    };
    expect(keysDiffer(". . . . .")).toBe(false);
    expect(keysDiffer(`. . . . ${word}`)).toBe(true);
    expect(keysDiffer([...word].join(" . "))).toBe(true);
  });

  it("REVERT", () => {
    const keysDiffer = (stray) => {
      const keyOf = (row) => gameAfter(board("ROCK IS KEKE", stray, row), ["wait"]).key();
      return keyOf("rock") !== keyOf("keke");
    };
    expect(keysDiffer(".")).toBe(false);
    expect(keysDiffer(". . REVERT")).toBe(true);
  });
});

it("a game is over while its status is not playing", () => {
  const game = startBaba(board("BABA IS YOU", "FLAG IS WIN", "baba flag"));
  const overs = (["wait", "right", "undo"] as const).map((action) => {
    game.play(action);
    return game.over;
  });
  expect(overs).toEqual([false, true, false]);
});
