import { marked } from "marked";
import { expect, test } from "vitest";
import { caseFileOf } from "../../reports/games/baba/playground/case-file.ts";
import { sketchFromHash, sketchToHash } from "../../reports/games/baba/playground/link.ts";
import { openLevel } from "../../reports/games/baba/playground/open-level.ts";
import { BLANK, setupsOf } from "../../reports/games/baba/playground/sketch.ts";
import { faulty, workspace } from "../cli/workspace.ts";
import { PLAIN_LD, WALK } from "../tools/level-files.ts";

test.each([
  { board: "baba+rock:up  é@1\nBABA          IS", moves: ["up", "undo"], at: 1, versions: ["448", "480"] },
  { board: "rock*2  text_a  rock*2  .", vocabulary: "zorp" },
  { board: "\nnot  a\n<b>" },
  { board: "" },
])("a link carries %j through Markdown", (fields) => {
  const sketch = { ...BLANK, ...fields };
  const [, href] = marked
    .parse(`See https://example.com/playground.html${sketchToHash(sketch)}.`)
    .match(/href="(.*?)"/);
  expect(sketchFromHash(new URL(href.replaceAll("&amp;", "&")).hash)).toEqual({ sketch });
});

test.each([
  ["#board=baba+.%0Arock*2+.&moves=right+undo", { board: "baba    .\nrock*2  .", moves: ["right", "undo"] }],
  ["#board=baba+.", { board: "baba  ." }],
  ["#board=baba+", { board: "baba  ." }],
  ["#board=baba%0A", { board: "baba\n." }],
])("the link %s of the first release opens", (hash, fields) => {
  expect(sketchFromHash(hash)).toEqual({ sketch: { ...BLANK, ...fields } });
});

test.each([
  ["an unknown move", "moves=up+fly+up&at=3", "stop before number 2", 1],
  ["too many moves", `moves=${"up+".repeat(2001)}&at=9999`, "over 2000 moves", 2000],
  ["an unknown version", "version=999&at=-1", "not 448 or 480", 0],
])("a link with %s says so, and keeps its board", (_, rest, told, at) => {
  const { sketch, problem } = sketchFromHash(`#board=keke&${rest}`);
  expect(problem).toContain(told);
  expect([sketch.board, sketch.moves.length, sketch.at]).toEqual(["keke", at, at]);
});

test.each([
  ["baba .\nBABA", "Line 2"],
  ["rock*2001", "2000 objects"],
  [". ".repeat(65), "64 tiles"],
  [".".repeat(100_001), "100000 characters"],
  ["BABA IS you", "write YOU"],
  ["<b>", "is not a tile"],
  [". . .\n\nROCK IS PUHS", "Line 3: PUHS is not a word of the game. Fix: did you mean PUSH?"],
  ["ROCK IS HOLD", "HOLD is a word of version 480"],
])("board %# is refused with a reason", (board, problem) => {
  expect(setupsOf({ ...BLANK, board }).problem).toContain(problem);
});

const exported = (board, moves, versions = ["448"]) =>
  caseFileOf(setupsOf({ ...BLANK, board, versions }).setups, moves);

test("exported cases pass as they are, and one that rests on chance keeps its certain part apart", async () => {
  const files = {
    win: exported("baba@2 . flag@1\nBABA IS YOU\nFLAG IS WIN", ["right", "undo", "right", "right", "left"]),
    still: exported("rock*2 cup:none level", []),
    into: exported("LEVEL IS BABA", ["wait"]),
    both: exported("baba . .\nLEVEL IS WEAK", ["wait"], ["448", "480"]),
    chance: exported(". keke .\nKEKE IS CHILL", ["wait"]),
  };
  const { ruleproof, results } = workspace(
    Object.fromEntries(
      Object.entries(files).map(([id, { text }]) => [`x-${id}.yaml`, text.replaceAll("mine/playground", id)]),
    ),
  );
  expect((await ruleproof("run", "x-*.yaml", "--out", "out")).exitCode).toBe(0);
  expect(results().cases.map(({ id, status, advisory }) => `${id} ${advisory ? "advisory" : status}`)).toEqual([
    "both-448 passed",
    "both-480@480 passed",
    "chance advisory",
    "chance-certain-part passed",
    "into passed",
    "still passed",
    "win passed",
  ]);
  expect((await ruleproof("run", "x-win.yaml", faulty("refuse"))).exitCode).toBe(1);
});

test("an export says when not even its start is certain", () => {
  expect(exported("keke . . .\nOFTEN KEKE IS FLOAT", ["wait"])).toMatchObject({
    isJudged: false,
    unsettled: ["chance"],
  });
});

test.each([
  ["as the editor saves it", PLAIN_LD],
  ["with a byte order mark and CRLF", `\ufeff${PLAIN_LD.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${PLAIN_LD}`, "utf16le")],
])("a level opens with its .ld %s", async (_, metadata) => {
  const { sketch, notices } = await openLevel([new File([metadata], "A.LD"), new File([WALK], "a.l")], ["480"]);
  expect(notices).toEqual(['Opened "a walk", 4 by 3.']);
  expect(sketch).toMatchObject({ board: expect.stringMatching(/^baba +\. +\. +flag\n/), versions: ["480"] });
});

test.each([
  [{ "a.l": WALK, "b.ld": PLAIN_LD }, "b.l is needed too"],
  [{ "a.txt": "" }, "this is not a level"],
  [{ "a.l": WALK.subarray(0, 30), "a.ld": PLAIN_LD }, "a.l: at byte"],
  [{ "a.l": WALK, "a.ld": "x".repeat(2 ** 20 + 1) }, "the limit"],
])("files %# are refused with a reason", async (files, message) => {
  const chosen = Object.entries(files).map(([name, content]) => new File([content], name));
  await expect(openLevel(chosen, ["448"])).rejects.toThrow(message);
});
