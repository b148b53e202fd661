import { expect, test } from "vitest";
import { caseFileOf, readBoard, sketchFromHash, sketchToHash } from "../../reports/games/baba/sketch.ts";
import { faulty, workspace } from "../cli/workspace.ts";

test("a link carries a board and its moves", () => {
  const sketch = { board: "baba+rock:up é@1\nBABA IS", moves: ["up", "undo"] };
  expect(sketchFromHash(new URL(sketchToHash(sketch), "file:///playground.html").hash)).toEqual(sketch);
  expect(sketchFromHash("#top")).toBeUndefined();
});

test.each([
  ["an unknown move", "#board=.&moves=fly", "not all among"],
  ["too many moves", `#board=.&moves=${"up+".repeat(2001)}`, "over 2000 moves"],
  ["too long a board", `#board=${".".repeat(50_001)}`, "over 50000 characters"],
])("a link with %s is refused", (_, hash, problem) => {
  expect(sketchFromHash(hash).problem).toContain(problem);
});

test.each([
  ["baba .\nBABA", "Line 2"],
  ["rock*2001", "2000 objects"],
  [". ".repeat(65), "64 tiles"],
  ["BABA IS you", "write YOU"],
  ["<b>", "is not a tile"],
])("the board %j is refused with a reason", (board, problem) => {
  expect(readBoard(board).problem).toContain(problem);
});

test("exported cases pass as they are, and one that rests on chance is advisory", async () => {
  const exported = (id, board, moves) => [
    `${id}.yaml`,
    caseFileOf(readBoard(board).setup, moves).replace("mine/playground", id),
  ];
  const { ruleproof, results } = workspace(
    Object.fromEntries([
      exported("x-win", "baba@2 . flag@1\nBABA IS YOU\nFLAG IS WIN", ["right", "undo", "right", "right"]),
      exported("x-still", "rock*2 cup:none", []),
      exported("x-into", "LEVEL IS BABA", ["wait"]),
      exported("x-empty", "baba . .\nLEVEL IS WEAK", ["wait"]),
      exported("x-chance", ". keke .\nKEKE IS CHILL", ["wait"]),
    ]),
  );
  expect((await ruleproof("run", "x-*.yaml", "--out", "out")).exitCode).toBe(0);
  expect(results().cases.map(({ id, status, advisory }) => `${id} ${advisory ? "advisory" : status}`)).toEqual([
    "x-chance advisory",
    "x-empty passed",
    "x-into passed",
    "x-still passed",
    "x-win passed",
  ]);
  expect((await ruleproof("run", "x-win.yaml", faulty("refuse"))).exitCode).toBe(1);
});
