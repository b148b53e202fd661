import { describe, expect, it } from "vitest";
import type { BabaAction } from "../../reference/baba/index.ts";
import { board, played } from "./baba-fixtures.ts";

describe("features", () => {
  it("are the words that are not plain nouns, whether or not they are in a sentence", () => {
    expect(played(board("BABA IS YOU . PULL . ALL", "baba"), []).features).toEqual([
      "word:all",
      "word:is",
      "word:pull",
      "word:you",
    ]);
  });

  it.each<[string, string[], string[]]>([
    ["word:win", ["W I . N", "."], ["W I . N baba:left", "BABA IS MOVE"]],
    ["transform", ["BABA IS KEKE", "rock"], ["BABA IS KEKE", "baba"]],
    ["stacked-text", ["BABA IS MOVE", "baba KEKE ROCK ."], ["BELT IS SHIFT", "belt+KEKE . belt:left+ROCK"]],
    ["stacked-text", ["ROCK IS PUSH", "rock+KEKE"], ["ROCK IS WORD", "rock+KEKE"]],
    ["named-noun", ["I S"], ["M E"]],
    ["named-noun", ["keke"], ["cursor"]],
  ])("include %s only where it is used", (feature, without, using) => {
    expect(played(board(...without), ["wait"]).features).not.toContain(feature);
    expect(played(board(...using), ["wait"]).features).toContain(feature);
  });
});

it("a quirk fires only where it changes what happens", () => {
  const rules = ["BABA IS YOU", "ROCK IS PULL", "WALL IS STOP"];
  expect(played(board(...rules, "rock rock rock baba ."), ["right"]).quirks).toEqual([]);
  expect(played(board(...rules, "rock rock rock+wall baba ."), ["right"]).quirks).toEqual([
    "baba.pull.later-unblocked",
  ]);
});

it("icons, paths and ticks are features, and open points in 480", () => {
  expect(played(board("level"), ["wait"]).features).toEqual(["word:level"]);
  expect(played(board("line(path)"), ["tick"])).toMatchObject({ features: ["icons", "tick"], unsettled: [] });
  expect(played({ ...board("line(path)"), version: "480" }, []).unsettled).toEqual(["open:map-in-480"]);
  expect(played({ ...board("line"), version: "480" }, ["tick"]).unsettled).toEqual(["open:map-in-480"]);
});

describe("a scenario is unsettled only where it rests on the point", () => {
  const you = "BABA IS YOU";
  it.each<[string, BabaAction[], string[], string, string]>([
    ["chance", ["wait"], ["BABA IS CHILL"], "keke", "baba"],
    ["chance", ["wait"], ["LOVE IS TELE"], "love+baba love", "love+baba love love"],
    ["chance", ["wait"], ["BABA MAKE ROCK"], "baba", "baba:none"],
    ["hash-order", ["wait"], ["ALL IS MOVE", "TEXT IS PUSH"], "baba IS . keke:up", ". baba IS keke:left ."],
    ["open:reverse-fall", ["wait"], ["BABA IS FALL AND REVERSE"], "keke", "baba"],
    ["open:reverse-locked", ["right"], ["BABA IS YOU AND REVERSE AND LOCKEDLEFT"], "keke", "baba"],
    ["open:revert-to-nothing", ["wait"], ["ALL IS REVERT", "BABA IS KEKE"], "keke", "baba"],
    ["open:fear-obstacle", ["wait"], ["BABA FEAR KEKE"], "keke baba:up", "keke baba:down keke"],
    ["open:fear-with-no-facing", ["wait"], ["BABA FEAR KEKE"], "keke baba:none", "keke baba:none keke"],
    ["open:stacked-letters", [], [], "M+B E", "M+B E+A"],
    ["open:enharmonic-note", [], [], "BABA PLAY C SHARP", "BABA PLAY B SHARP"],
    [
      "open:beyond-the-border",
      ["wait"],
      ["BABA IS MOVE AND MOVE", "BABA ON FLAG IS PHANTOM"],
      "baba:left",
      "baba:left+flag",
    ],
    ["open:broken-empties", ["right"], ["EMPTY NEAR ROCK IS YOU", "KEKE IS BROKEN"], "keke", "rock"],
    ["open:riding", ["right"], ["CURSOR IS FALLUP"], "cursor rock", "cursor level"],
    ["open:made-icon", ["wait"], ["ROCK MAKE LEVEL"], "rock(open)", "rock(locked)"],
    ["open:paths-at-start", [], ["LINE IS UP"], "tile(path)", "line(path)"],
    ["open:not-drawn", [], [], "rock(hidden)", "ROCK(hidden)"],
    [
      "open:stopped-tick",
      ["right", "tick", "right2", "tick"],
      [you, "LEVEL WITHOUT ROCK IS AUTO", "BABA EAT ROCK"],
      "baba",
      "baba . rock",
    ],
    ["open:select-on-wait", ["wait"], [], "cursor level", "cursor+level"],
    [
      "open:not-seeing-with-no-facing",
      [],
      ["KEKE NOT SEEING ROCK IS BEST", "WALL IS STOP"],
      "keke:none+wall",
      "keke:none",
    ],
    [
      "open:powered-empty-recursion",
      ["wait"],
      ["POWERED EMPTY IS POWER", ".", "POWERED LEVEL IS MOVE"],
      ".",
      "POWERED EMPTY IS POWER",
    ],
    [
      "open:empty-facing-recursion",
      ["right"],
      [you, ".", "EMPTY FACING UP IS STOP", ".", "baba"],
      "EMPTY FACING UP IS UP",
      "EMPTY FACING UP IS SLEEP . EMPTY IS UP",
    ],
    ["open:level-beside-not-all", ["wait"], ["LEVEL BESIDELEFT NOT ALL IS MOVE"], "EMPTY", "."],
    [
      "open:runaway-word-roll",
      [],
      ["KEKE WITHOUT GROUP IS GROUP", ".", "ROCK ON GROUP IS WORD"],
      "rock",
      "rock keke keke",
    ],
    ["open:conditional-not-level", ["wait"], ["LEVEL WITHOUT BABA IS NOT LEVEL"], "keke", "baba"],
    ["open:won-and-destroyed", ["wait"], [you, "BABA IS WIN"], "baba", "baba LEVEL IS WEAK"],
    ["open:after-the-end", ["wait", "wait"], [you, "BABA IS WIN"], "keke", "baba"],
  ])("%s", (point, actions, rules, settled, unsettled) => {
    const traced = (row: string) => played(board(...rules, ".", row), actions).unsettled;
    expect(traced(settled)).toEqual([]);
    expect(traced(unsettled)).toContain(point);
  });

  it("open:power-between-turns", () => {
    const traced = (source: string) =>
      played({ ...board(source, ".", "POWERED BABA IS YOU", ".", "baba rock"), version: "480" }, ["wait", "down"])
        .unsettled;
    expect(traced("LONELY ROCK IS POWER")).toEqual([]);
    expect(traced("IDLE ROCK IS POWER")).toEqual(["open:power-between-turns"]);
  });
});

describe("chance", () => {
  const share = (prefix: string) => {
    const crowd = Array(100).fill("baba").join(" ");
    const setup = board(`${prefix} BABA IS KEKE`, ...Array(15).fill(crowd));
    return played(setup, ["wait"]).things.filter(({ name }) => name === "keke").length / 1500;
  };

  it("is three in four for OFTEN, and one in six for SELDOM", () => {
    expect(share("OFTEN")).toBeCloseTo(3 / 4, 1);
    expect(share("SELDOM")).toBeCloseTo(1 / 6, 1);
  });

  it("gives every facing under some seed", () => {
    const setup = board("BABA IS CHILL AND STILL", "baba");
    const facings = Array.from({ length: 24 }, (_, seed) => played(setup, ["wait"], seed).things[0]?.dir);
    expect(new Set(facings)).toEqual(new Set(["right", "up", "left", "down"]));
  });
});
