import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findFiles } from "../../harness/cases/paths.ts";
import { playtestLevel } from "../../harness/suites/baba/playtest/index.ts";
import { playtestVerdict } from "../../model/playtest.ts";
import { ROOT, workspace } from "../cli/workspace.ts";
import { drawnLevel } from "../tools/level-files.ts";

const RULES = "BABA IS YOU . .\nFLAG IS WIN . .";
const WALK = `baba . flag . .\n${RULES}`;
const HUNGRY = `${WALK}\nTEXT EAT LEVEL . .`;

function saved(board, options?) {
  const { l, ld } = drawnLevel(board, options);
  return workspace({ "hungry.l": l, "hungry.ld": ld });
}

function tested(board, flags = {}, options?) {
  const { playtest } = playtestLevel(saved(board, options).path("hungry.l"), { flags });
  const codes = playtest.findings.map(({ severity, code }) => `${severity} ${code}`);
  return { ...playtest, codes, exitCode: playtestVerdict(playtest).exitCode };
}

describe("with moves", () => {
  test.each([
    [WALK, "RR", 0, []],
    [WALK, "R", 1, ["defect no-win"]],
    [WALK, "RRL", 0, ["advice spare-moves"]],
    ["baba LEVEL . IS ROCK\nBABA IS YOU . .", "R", 0, ["advice transformed"]],
    [HUNGRY, "RR", 1, ["defect no-win", "advice versions-part"]],
  ])("%j and %s exit %i", (board, moves, exitCode, codes) => {
    expect(tested(board, { moves })).toMatchObject({ exitCode, codes });
  });

  test("the versions part at the move that makes the rule, unless one is named", () => {
    const board = "baba . TEXT . EAT LEVEL\nBABA IS YOU . . .";
    expect(tested(board, { moves: "RRW" }).partings).toMatchObject([{ move: 2, clauses: ["baba.level.text-eats"] }]);
    expect(tested(HUNGRY, { moves: "RR", versions: ["448"] })).toMatchObject({ exitCode: 0, partings: [] });
    expect(() => tested("WRITE", { versions: ["448"] })).toThrow("played only in 480");
  });

  test("a quirk is told with each move and its tile", () => {
    const sections = "[paths]\n0X=2\n0Y=1\n0style=1";
    const { findings } = tested("cursor . .", { moves: "RW" }, { general: "paths=1", sections });
    expect(findings.find(({ code }) => code === "quirk")).toMatchObject({
      clause: "baba.select.wait-clears-facing",
      place: "move 2 (wait), tile 1,0",
    });
  });

  test("chance is a defect only where the win depends on it", () => {
    const luck = (moves) =>
      tested(`. . . . .\n. . keke . baba\n. . . . flag\nKEKE IS CHILL AND WIN\n${RULES}`, { moves });
    expect(luck("L")).toMatchObject({ exitCode: 1, codes: ["defect lucky-win", "advice chance"] });
    expect(luck("D")).toMatchObject({ exitCode: 0, findings: [{ code: "chance", move: 1, tile: { x: 2, y: 1 } }] });
  });

  test("a level with a word that cannot be kept has no verdict", () => {
    const tiles = "{text_is}_argtype=0,";
    expect(["R", "RR"].map((moves) => tested(WALK, { moves }, { tiles }).exitCode)).toEqual([2, 2]);
  });

  test("it ends when the time is up", () => {
    expect(() => tested(WALK, { moves: "RR", time: 0 })).toThrow("the time ran out after 0 of 2 moves");
    expect(tested(WALK, { time: 0 })).toMatchObject({ exitCode: 2, search: { end: "time-limit" } });
  });
});

describe("without moves", () => {
  const SHUT = `baba . wall flag .\nwall wall wall . .\nWALL IS STOP . .\n${RULES}`;

  test("the shortest solution is found and played", () => {
    expect(tested(WALK)).toMatchObject({ moves: ["right", "right"], playthroughs: [{ wins: true }, { wins: true }] });
  });

  test.each([
    [SHUT, {}, ["defect unwinnable"]],
    [`${SHUT}\nTELE . . . .`, {}, ["advice unwinnable"]],
    [SHUT, { positions: 2 }, ["advice unsolved"]],
    ["baba . .\nBABA IS YOU", {}, ["defect no-goal"]],
    ["cursor level", {}, []],
    [HUNGRY, {}, ["advice no-win", "advice versions-part"]],
    [`flag . baba TEXT . EAT LEVEL\nBABA IS YOU . FLAG IS WIN`, {}, ["advice versions-can-part"]],
  ])("%j with %j has %j", (board, flags, codes) => {
    expect(tested(board, flags).codes).toEqual(codes);
  });
});

test("the guide shows what the command prints, and it writes the page and the game", async () => {
  const guide = readFileSync(join(ROOT, "docs/playtest.md"), "utf8");
  const [, shown] = /^\$ ruleproof playtest hungry.l --moves RR\n(.*?)\n```/ms.exec(guide);
  const { ruleproof, read } = saved(HUNGRY, { general: "name=hungry <text>" });
  const { stdout, exitCode } = await ruleproof("playtest", "hungry.l", "--moves", "RR", "--out", "out");
  expect([stdout.replace(" <text>", " text"), exitCode]).toEqual([shown, 1]);
  expect(read("out/playtest.html")).toMatch(/<h1>hungry &lt;text.*The versions part.*class="ring"/s);
  expect(read("out/defects.yaml")).toContain("expect@480");
});

test.each(["hungry.l", "hungry.ld", "*.l"])("%s in place of a case file points to import and playtest", (name) => {
  const { path } = saved(WALK);
  expect(() => findFiles([path(name)])).toThrow(/a Baba level.*ruleproof import.*ruleproof playtest/s);
});
