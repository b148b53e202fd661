import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { startBaba } from "../../reference/index.ts";
import { ROOT, workspace } from "../cli/workspace.ts";
import { board } from "../reference/baba-fixtures.ts";

const SOLVER = join(ROOT, "examples/solver/solve.mjs");
const LEVEL = join(ROOT, "examples/solver/level.json");

const solve = (file) => execa("node", [SOLVER, file], { reject: false });

function solveBoard(...rows) {
  const file = workspace().path("level.json");
  writeFileSync(file, JSON.stringify(board(...rows)));
  return solve(file);
}

test("the solver wins its example in the fewest moves, by breaking WALL IS STOP", async () => {
  const { stdout, exitCode } = await solve(LEVEL);
  const game = startBaba(JSON.parse(readFileSync(LEVEL, "utf8")));
  for (const action of stdout.split(" ")) game.play(action);
  expect(game.state().status).toBe("won");
  expect(game.state().rules).not.toContain("wall is stop");
  expect([stdout.split(" ").length, exitCode]).toEqual([8, 0]);
});

test("it finds a win that rests on what REVERT remembers", async () => {
  const rules = ["BABA IS YOU", "FLAG IS WIN", "FLAG NOT NEAR BABA IS ROCK", "ROCK NEAR BABA IS REVERT"];
  expect((await solveBoard("baba . . flag", ...rules)).stdout).toBe("right right right");
});

test("it says so when there is no solution, and names a file that is no level", async () => {
  expect(await solveBoard("BABA IS YOU", "baba . .")).toMatchObject({ stdout: "no solution", exitCode: 1 });
  expect(await solve(SOLVER)).toMatchObject({ stderr: expect.stringContaining("solve.mjs: "), exitCode: 2 });
});
