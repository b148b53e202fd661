import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { referenceEngine, run, verdictOf } from "../../harness/index.ts";
import { readLevel } from "../../harness/suites/baba/levels/level.ts";
import { levelCaseFile } from "../../harness/suites/baba/levels/level-case.ts";
import { readMoves } from "../../harness/suites/baba/levels/moves.ts";
import { utf16, workspace } from "../cli/workspace.ts";
import { drawnLevel, PLAIN_LD, WALK } from "./level-files.ts";

const walk = (files = {}) => workspace({ "walk.l": WALK, "walk.ld": PLAIN_LD, ...files });

test.each([
  ["no moves", [], undefined],
  ["a solution", ["--moves", "RRR"], "won"],
  ["a file of many moves", ["--moves", "moves.txt"], "won"],
])("the case with %s passes, and says where its values come from", async (_name, moves, lastStatus) => {
  const space = walk({ "moves.txt": `\ufeff# pace first\r\n${"RL\r\n".repeat(50)}right right right\r\n` });
  await space.ruleproof("import", "walk.l", moves, "--out", "walk.yaml");
  const text = space.read("walk.yaml");
  expect(text).toContain("expectations come from ruleproof's reference engine");
  expect(parse(text).cases[0].steps?.at(-1).expect.status).toBe(lastStatus);
  expect((await space.ruleproof("run", "walk.yaml")).exitCode).toBe(0);
});

test("the case fails an engine that does not move, and has no step after the win", async () => {
  const space = walk();
  const { stdout, stderr } = await space.spawned("import", "walk.l", "--moves", "RRRLL");
  expect(stderr).toContain("leaves out 2 later moves");
  expect(parse(stdout).cases[0].steps.map((step) => step.do)).toEqual(["right", "right", "right"]);
  space.write("walk.yaml", stdout);
  await space.ruleproof("init");
  expect((await space.ruleproof("run", "walk.yaml", "--module", "engine.mjs")).exitCode).toBe(1);
});

describe("the case of a level", () => {
  /** It must pass. */
  async function imported(board, moves, options?) {
    const { l, ld } = drawnLevel(board, options);
    const { folder, write } = workspace({ "a.l": l, "a.ld": ld });
    const { text } = levelCaseFile(readLevel(join(folder, "a.l")), readMoves(moves));
    write("a.yaml", text);
    const paths = [join(folder, "a.yaml")];
    const exitCode = async (engine = referenceEngine()) => verdictOf(await run({ engine, paths })).exitCode;
    expect(await exitCode()).toBe(0);
    return { text, cases: parse(text).cases, exitCode };
  }

  test("has both expectations where the versions differ", async () => {
    const { cases } = await imported("TEXT EAT LEVEL", "W");
    expect(cases).toMatchObject([
      { versions: [448, 480], steps: [{ expect: { status: "playing" }, "expect@480": { status: "destroyed" } }] },
    ]);
  });

  test("goes on in the version that is not yet won", async () => {
    const { cases, text } = await imported("baba flag . .\nBABA IS YOU .\nFLAG IS WIN .\nTEXT EAT LEVEL .", "WRW");
    expect(text).toContain('in 448, the status is "won" after move 2');
    expect(cases.map(({ id, versions, steps }) => [id, versions, steps.length])).toEqual([
      ["imported/a", [448, 480], 2],
      ["imported/a-certain-to-3", [480], 3],
    ]);
  });

  test("judges only the moves before chance has a say", async () => {
    const { cases, text } = await imported("baba . KEKE . IS CHILL\nBABA IS YOU . keke .", "RRWW");
    expect(text).toMatch(/# Warning: from move 3 on .*chance/);
    expect(cases.map(({ advisory, steps }) => [advisory, steps.length])).toEqual([
      [true, 4],
      [undefined, 2],
    ]);
  });

  test.each([
    ["W", false],
    ["R", true],
  ])("asks for the vocabulary only if its moves depend on it: %s", async (moves, isAsked) => {
    const { cases, exitCode } = await imported("baba KEKE . IS U P\nBABA IS YOU . keke .", moves);
    expect("vocabulary" in cases[0]).toBe(isAsked);
    expect(await exitCode({ ...referenceEngine(), suites: { baba: {} } })).toBe(isAsked ? 2 : 0);
  });

  test.each(["baba ZORP .\nBABA IS YOU", "baba hold .\nBABA IS YOU", "baba . .\nBABA WRITE YOU"])(
    "passes: %j",
    async (board) => {
      expect((await imported(board, "R")).cases).toHaveLength(1);
    },
  );
});

const RENAMING = "[tiles]\nchanged=object000,\nobject000_name=猫\n";

test.each([
  ["a BOM and CRLF", "a.l", "a.ld", `\ufeff${RENAMING.replaceAll("\n", "\r\n")}`],
  ["UTF-16", "a.l", "a.ld", utf16(RENAMING)],
  ["capitals", "A.L", "A.LD", RENAMING],
  ["spaces and Chinese in its path", "我的 关卡/第 1.5 关.l", "我的 关卡/第 1.5 关.ld", RENAMING],
])("a level with %s is read, by either of its files", async (_name, grid, metadata, text) => {
  const space = workspace({ [grid]: WALK, [metadata]: text });
  for (const path of [grid, metadata]) {
    const setup = JSON.parse((await space.ruleproof("import", path, "--json")).stdout);
    expect(Object.keys(setup)).toEqual(["width", "height", "objects"]);
    expect(setup.objects[0]).toEqual({ name: "猫", x: 0, y: 0, dir: "right" });
  }
});

test.each([
  [["alone.l"], "alone.ld: there is no such file"],
  [["odd.l"], "odd.ld:3: the file is cut off"],
  [["walk.l", "--moves", "typo.txt"], 'typo.txt:2: "lft" is not a move'],
  [["walk.l", "--json", "--moves", "R"], "cannot be used with"],
  [["walk.l", "--out", "walk.ld"], "will not replace it"],
])("%j is refused", async (words, message) => {
  const space = walk({
    "alone.l": WALK,
    "odd.l": WALK,
    "odd.ld": "[tiles]\nchanged=object036,\nobject036_name=text_write",
    "typo.txt": "up\nlft",
  });
  const { exitCode, stdout, stderr } = await space.ruleproof("import", words);
  expect(stderr).toContain(message);
  expect([exitCode, stdout, space.read("walk.ld")]).toEqual([2, "", PLAIN_LD]);
});
