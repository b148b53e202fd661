import { describe, expect, it } from "vitest";
import { startBaba } from "../../reference/baba/index.ts";
import { LIMITS } from "../../reference/baba/limits.ts";
import { Session } from "../../reference/session.ts";
import { board, played } from "./baba-fixtures.ts";

const baba = { name: "baba", x: 0, y: 0, dir: "right" };
const holding = (...objects: unknown[]) => ({ width: 3, height: 2, objects });

describe("a bad setup is refused, with its cause", () => {
  it.each([
    [null, "the setup must be an object, but is null"],
    [[], "the setup must be an object, but is a list"],
    [{ height: 2, objects: [] }, "width must be a whole number of at least 1, but is missing"],
    [{ width: 3, height: 0, objects: [] }, "height must be a whole number of at least 1, but is 0"],
    [{ width: "3", height: 2, objects: [] }, 'width must be a whole number of at least 1, but is "3"'],
    [{ width: 3, height: 2, objects: {} }, "objects must be a list, but is an object"],
    [holding(baba, 7), "objects[1] must be an object, but is 7"],
    [holding({ ...baba, name: "" }), "objects[0] needs a name"],
    [holding({ ...baba, x: 3 }), '"baba", is not on the 3 by 2 board: x is 3 and y is 0'],
    [holding({ ...baba, y: -1 }), "x is 0 and y is -1"],
    [holding({ ...baba, x: 0.5 }), "x is 0.5"],
    [holding({ ...baba, dir: "north" }), 'its dir is "north"'],
    [holding({ ...baba, icon: "completed" }), 'may have an icon of open, locked, hidden, but its icon is "completed"'],
    [holding({ ...baba, icon: null }), "but its icon is null"],
    [holding({ ...baba, path: false }), "but its path is false"],
    [holding({ ...baba, icon: "open", path: true }), 'objects[0], "baba", has both icon and path'],
    [holding({ ...baba, name: "level", path: true }), "a level icon cannot start as a path"],
    [holding({ ...baba, name: "text_3d" }), '"text_3d", is no word of the game'],
    [holding({ ...baba, name: "text_write" }), '"text_write", is a word of version 480'],
    [holding({ ...baba, name: "text_fox" }), '"text_fox", is a word of version 480'],
    [{ ...holding(), version: 480 }, 'version must be the string "480", or be left out for version 448, but is 480'],
    [{ ...holding(), version: "481" }, 'but is "481"'],
    [{ ...holding(), version: null }, "but is null"],
    [{ ...holding(), vocabulary: "rock" }, 'vocabulary must be a list of names, but is "rock"'],
    [{ ...holding(), vocabulary: null }, "vocabulary must be a list of names, but is null"],
    [{ ...holding(), vocabulary: ["rock", 7] }, "vocabulary[1] must be a name, but is 7"],
    [{ ...holding(), vocabulary: ["text_"] }, 'vocabulary[0] must be a name, but is "text_"'],
    [{ ...holding({ ...baba, name: "text_zip" }), vocabulary: ["zap"] }, '"text_zip", is no word of the game'],
    [{ ...holding({ ...baba, name: "text_3d" }), vocabulary: ["text_3d"] }, '"text_3d", is no word of the game'],
    [{ ...holding({ ...baba, name: "text_hold" }), vocabulary: ["text_hold"] }, "is a word of version 480"],
    [holding({ ...baba, name: "text_constructor" }), "is no word of the game"],
    [holding(baba, { ...baba, name: "text_text_baba" }), "is no word of the game"],
  ])("%j", (setup, cause) => {
    expect(new Session().start(startBaba, setup)).toEqual({
      error: { code: "malformed-setup", message: expect.stringContaining(cause) },
    });
  });

  it.each([
    ["side", { width: LIMITS.side + 1, height: 1, objects: [] }],
    ["number of objects", { width: 1, height: 1, objects: Array(LIMITS.objects + 1).fill(baba) }],
    ["vocabulary", { ...holding(), vocabulary: Array(LIMITS.objects + 1).fill("baba") }],
  ])("past the largest %s", (_, setup) => {
    expect(new Session().start(startBaba, setup).error?.code).toBe("limit-exceeded");
  });
});

it.each(["jump", "UP", "wait2", "constructor", "", undefined, 3, ["up"]])(
  "the action %j is refused, and the game goes on",
  (action) => {
    const game = startBaba(board("BABA IS YOU", "baba . ."));
    const before = game.state();
    expect(game.play(action as never)).toMatchObject({ code: "malformed-action", refused: true });
    expect(game.state()).toEqual(before);
    expect(game.play("right")).toBeUndefined();
    expect(game.state()).not.toEqual(before);
  },
);

describe("a level may have nouns of its own", () => {
  it.each(["zebra", "constructor", "__proto__", "crash", "never", "hold", "write", "facedby", "fox"])(
    "%s is one",
    (noun) => {
      const { state, things } = played(board(`${noun.toUpperCase()} IS YOU`, `${noun} . .`), ["right"]);
      expect(state.rules).toEqual([`${noun} is you`]);
      expect(things).toEqual([{ name: noun, x: 1, y: 1, dir: "right" }]);
    },
  );

  it("letters spell it", () => {
    expect(played(board("Z I P IS YOU", "zip"), []).state.rules).toEqual(["zip is you"]);
  });

  it("a vocabulary may list a word of version 480, and in 448 letters do not spell it", () => {
    const setup = { ...board("BABA IS H O L D"), vocabulary: ["text_hold"] };
    expect(played(setup, []).state.rules).toEqual([]);
    expect(played({ ...setup, version: "480" }, []).state.rules).toEqual(["baba is hold"]);
  });

  it("a word of version 480 is one, where that version is not asked for", () => {
    const setup = board("BABA IS HOLD", ".", "H O L D IS YOU", "baba hold");
    expect(played(setup, ["wait"]).state.rules).toEqual(["baba is hold", "hold is you"]);
    expect(played(setup, ["wait"]).things.map(({ name }) => name)).toEqual(["hold", "hold"]);
    const in480 = played({ ...setup, version: "480" }, ["wait"]);
    expect(in480.state.rules).toEqual(["baba is hold"]);
    expect(in480.things.map(({ name }) => name)).toEqual(["baba", "hold"]);
  });

  it.each(["win", "text", "empty", "all", "group"])("an object named %s is not taken for that word", (name) => {
    const rows = ["BABA IS YOU", ".", "FLAG IS WIN", ".", "NOT BABA IS MOVE", `baba+flag ${name}`];
    const { state, things } = played(board(...rows), ["wait"]);
    expect(state.status).toBe("playing");
    expect(things.map((thing) => `${thing.name} ${thing.x}`).sort()).toEqual(["baba 0", "flag 1", `${name} 2`].sort());
  });
});

it("a game shares nothing with its setup or with the states that it gives", () => {
  const setup = board("BABA IS YOU", "baba . .");
  const game = startBaba(setup);
  const start = structuredClone(game.state());
  for (const object of [...setup.objects, ...game.state().objects]) object.x = 2;
  expect(game.state()).toEqual(start);
  game.play("restart");
  expect(game.state()).toEqual(start);
});

it("a level that is won takes no more keys, but can be undone", () => {
  const setup = board("BABA IS YOU", "FLAG IS WIN", "baba flag .");
  expect(played(setup, ["right", "right"]).state).toEqual(played(setup, ["right"]).state);
  expect(played(setup, ["right", "undo"]).state).toEqual(played(setup, []).state);
});
