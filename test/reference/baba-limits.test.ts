import { describe, expect, it } from "vitest";
import { startBaba } from "../../reference/baba/index.ts";
import { LIMITS } from "../../reference/baba/limits.ts";
import { Trace } from "../../reference/game.ts";
import { board, played } from "./baba-fixtures.ts";

const times = (count: number, cell: string, separator = " ") => Array(count).fill(cell).join(separator);
const LONGEST_CHAIN = times(LIMITS.side - 2, "rock");

describe("a chain as long as the widest board", () => {
  it.each([
    ["PUSH", `baba ${LONGEST_CHAIN} .`],
    ["PULL", `${LONGEST_CHAIN} baba .`],
  ])("moves by %s", (property, row) => {
    const { things, unsettled } = played(board("BABA IS YOU", `ROCK IS ${property}`, row), ["right"]);
    expect(things.map(({ x }) => x).sort((a, b) => a - b)).toEqual(things.map((_, index) => index + 1));
    expect(unsettled).toEqual([]);
  });
});

describe("a board of 100 by 100", () => {
  it.each([
    ["pushable objects", `baba ${times(98, "rock")} .`],
    ["text", times(25, "NOT KEKE IS PUSH")],
    ["stacked letters", times(50, "B+A A+B")],
  ])("that is full of %s is too complex, and comes back on undo", (_, row) => {
    const setup = board("BABA IS YOU", "ROCK IS PUSH", ...Array(98).fill(row));
    const game = startBaba(setup);
    game.play("right");
    expect(game.state()).toMatchObject({ status: "too-complex", objects: [] });
    game.play("undo");
    expect(game.state().objects).toHaveLength(setup.objects.length);
  });
});

describe("where the game would take for ever, the turn ends as too complex", () => {
  it.each([
    ["rules that feel one another in every order", [...Array(30).fill("BABA FEELING NOT YOU IS MOVE"), "baba"]],
    [
      "rules that see one another, nested deeper than the stack",
      [
        ...Array(7).fill(`BABA NOT SEEING ROCK IS ${times(100, "STOP", " AND ")}`),
        "KEKE IS YOU",
        "keke baba baba:left",
      ],
    ],
  ])("%s", (_, rows) => {
    const trace = new Trace();
    const setup = board(...rows);
    const game = startBaba(setup, { trace });
    game.play("right");
    expect(game.state().status).toBe("too-complex");
    expect(trace.unsettled).toContain("open:work-limit");
    game.play("undo");
    expect(game.state().objects.toReversed()).toEqual(setup.objects);
  });
});

describe("where the game never returns, the turn is played", () => {
  it.each([
    ["not-seeing-with-no-facing", ["KEKE NOT SEEING ROCK IS FLAG", "keke:none"], ["keke"]],
    ["empty-facing-recursion", ["EMPTY NOT FACING ROCK IS UP", "EMPTY FACING UP IS FLAG", "keke"], ["keke"]],
    ["powered-empty-recursion", ["POWERED EMPTY IS POWER AND POWER", ".", "POWERED KEKE IS FLAG", "keke"], ["keke"]],
  ])("%s", (point, rows, names) => {
    const { state, things, unsettled } = played(board(...rows), ["wait"]);
    expect(state.status).toBe("playing");
    expect(things.map(({ name }) => name)).toEqual(names);
    expect(unsettled).toContain(`open:${point}`);
  });
});

it("an undo survives the entries of an earlier undo, whose object is gone", () => {
  const setup = board("BABA IS YOU", "BABA ON TILE MAKE ROCK", "ROCK IS FLOAT", "IDLE ROCK IS BOOM", "baba tile .");
  const { things } = played(setup, ["right", "wait", "undo", "undo", "left", "undo"]);
  expect(things).toEqual(played(setup, []).things);
});
