import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { levelCase } from "../../harness/suites/baba/levels/level-case.ts";
import { readMoves } from "../../harness/suites/baba/levels/moves.ts";
import { readLayers } from "../../model/baba/levels/grid.ts";
import { levelOf } from "../../model/baba/levels/level.ts";
import { readMetadata } from "../../model/baba/levels/metadata.ts";
import { RunError } from "../../model/errors.ts";
import { layer, levelFile, PLAIN_LD, rawLayer, TILE, WALK } from "./level-files.ts";

const read = (bytes, ld = PLAIN_LD) => levelOf(readLayers(bytes, "a.l"), readMetadata(ld, "a.ld"), "a.l");
const single = (tile, facing = 0) => levelFile(layer(1, 1, [[tile, 0, 0, facing]]));
const nameOf = (tile, keys) => read(single(tile), `[tiles]\n${keys}`).setup.objects[0].name;

test("objects come by x, then y, then layer, and the border ring is left out", () => {
  const lower = layer(2, 2, [
    [TILE.rock, 1, 0, 1],
    [TILE.baba, 0, 1, 2],
    [TILE.star, -1, 0],
  ]);
  const upper = layer(2, 2, [[TILE.keke, 0, 1, 3]], { withFacings: false });
  expect(read(levelFile(lower, upper, layer(2, 2, [[TILE.IS, 0, 0, 3]]))).setup).toEqual({
    width: 2,
    height: 2,
    objects: [
      { name: "text_is", x: 0, y: 0, dir: "down" },
      { name: "baba", x: 0, y: 1, dir: "left" },
      { name: "keke", x: 0, y: 1, dir: "right" },
      { name: "rock", x: 1, y: 0, dir: "up" },
    ],
  });
});

test.each([
  ["changed=object041,\nobject041_name=reed", "reed"],
  ["changed=\nobject041_name=reed", "star"],
  ["changed=object041,\nobject041_colour=1,1", "star"],
  ["changed=object002,\nchanged_short=041,\nobject041_name=reed", "reed"],
  ["changed=object041,\nchanged_short=002,\nobject041_name=reed", "star"],
  ["changed=object041,\nchanged_short=\nobject041_name=reed", "star"],
  ["changed=object041,\n[other]\nobject041_name=reed", "star"],
  ["\n Changed = object041 , \n\nobject041_name = reed \t", "reed"],
])("the star's slot under %j is %s", (keys, name) => {
  expect(nameOf(TILE.star, keys)).toBe(name);
});

test("a spare slot takes the name that the level gives it", () => {
  expect(nameOf(TILE.spare, "changed_short=120,\nobject120_name=text_chill")).toBe("text_chill");
});

test("what a setup cannot hold is told", () => {
  const bytes = levelFile(
    layer(2, 1, [
      [TILE.border, 0, 0],
      [TILE.WIN, 1, 0],
    ]),
  );
  expect(read(bytes, "[general]\nlevels=2\n[tiles]\nchanged=object045,\nobject045_type=0").warnings).toEqual([
    expect.stringContaining("2 level icons"),
    expect.stringContaining("1 inner border tile"),
    expect.stringContaining('text_win the class "noun"'),
  ]);
});

test("a case that rests on chance says from which move", () => {
  const level = read(WALK, "[tiles]\nchanged=object058,\nobject058_name=text_chill");
  expect(levelCase(level, ["wait"]).text).toMatch(/# Warning: from move 1 on .*chance/);
});

describe("a bad level gets a clear error", () => {
  const crowd = Array.from({ length: 150 * 150 }, (_, index) => [TILE.rock, index % 150, Math.floor(index / 150)]);
  test.each([
    ["not a level file", Buffer.from("suite: baba\ncases: []")],
    ["inflates to more than the 18 bytes", levelFile(rawLayer(3, 3, deflateSync(Buffer.alloc(20_000_000))))],
    ["has 4 bytes, but its layer needs 18", levelFile(rawLayer(3, 3, deflateSync(Buffer.alloc(4))))],
    ["block is damaged", levelFile(rawLayer(3, 3, Buffer.from("junk")))],
    ["MAIN block is damaged", levelFile(rawLayer(3, 3, deflateSync(Buffer.alloc(18)).subarray(0, -2)))],
    ["over the limit of 256", levelFile(rawLayer(2 ** 32 - 1, 3, Buffer.alloc(0)))],
    ["no tile to play on", levelFile(rawLayer(2, 9, Buffer.alloc(0)))],
    ["but the first is 3 by 3", levelFile(layer(1, 1, []), layer(2, 1, []))],
    ["0 layers", levelFile()],
    ["at 0,0 is the unknown tile 99,99", single([99, 99])],
    ["spare slot object120", single(TILE.spare)],
    ["facing 7", single(TILE.baba, 7)],
    ["over 20000 objects", levelFile(layer(150, 150, crowd))],
  ])("%s", (message, bytes) => {
    expect(() => read(bytes)).toThrow(message);
  });

  test("wherever it is cut off", () => {
    for (let length = 0; length < WALK.length; length++)
      expect(() => read(WALK.subarray(0, length))).toThrow("cut off");
  });

  test("in its .ld", () => {
    expect(() => read(WALK, "")).toThrow("has no [section]");
    expect(() => read(WALK, "[tiles]\nchanged=rock,")).toThrow('a.ld:2: "rock" is not a slot');
  });
});

describe("fuzzing", () => {
  const readsOrRefuses = (bytes, ld) => {
    try {
      const { width, height, objects } = read(bytes, ld).setup;
      return objects.every(({ name, x, y }) => name !== "" && x < width && y < height);
    } catch (error) {
      return error instanceof RunError;
    }
  };

  test("a damaged .l is read or refused", () => {
    const edits = fc.array(fc.tuple(fc.nat(WALK.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const survives = fc.property(edits, (changes) => {
      const bytes = Buffer.from(WALK);
      for (const [offset, value] of changes) bytes[offset] = value;
      return readsOrRefuses(bytes, PLAIN_LD);
    });
    fc.assert(survives, { seed: 1, numRuns: 3000 });
  });

  test("any cells and any .ld are read or refused", () => {
    const cell = fc.tuple(fc.tuple(fc.nat(12), fc.nat(13)), fc.nat(2), fc.nat(2), fc.nat(4));
    const keys = ["changed=", "changed_short=", "changed=object000,", "object000_name=", "object000_type=", "[", ""];
    const line = fc.tuple(fc.constantFrom(...keys), fc.string({ maxLength: 4 })).map((parts) => parts.join(""));
    const survives = fc.property(fc.array(cell, { maxLength: 3 }), fc.array(line, { maxLength: 4 }), (cells, lines) =>
      readsOrRefuses(levelFile(layer(3, 3, [[TILE.baba, 0, 0], ...cells])), ["[tiles]", ...lines].join("\n")),
    );
    fc.assert(survives, { seed: 2, numRuns: 1000 });
  });
});

describe("moves", () => {
  test.each(["RRUL", "rrul", "right,right,up,left", "Right RIGHT u L", '["right", "right", "up", "left"]'])(
    "%s",
    (list) => expect(readMoves(list)).toEqual(["right", "right", "up", "left"]),
  );

  test("beyond the four directions", () => {
    expect(readMoves("WZ restart up2")).toEqual(["wait", "undo", "restart", "up2"]);
  });

  test.each([
    ["right,rihgt", 'did you mean "right"?'],
    ["missing.txt", "neither a move nor a file"],
    [",", "no moves"],
  ])("%s is refused", (list, message) => expect(() => readMoves(list)).toThrow(message));

  test("too many are refused", () => {
    expect(() => readMoves("R".repeat(10_001))).toThrow("over 10000 moves");
  });
});
