import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMoves } from "../../harness/suites/baba/levels/moves.ts";
import { readLayers } from "../../model/baba/levels/grid.ts";
import { levelOf } from "../../model/baba/levels/level.ts";
import { readMetadata } from "../../model/baba/levels/metadata.ts";
import { describePiece } from "../../model/baba/pieces.ts";
import { RunError } from "../../model/errors.ts";
import { drawnLevel, layer, levelFile, PLAIN_LD, rawLayer, TILE, WALK } from "./level-files.ts";

const read = (bytes, ld = PLAIN_LD) => levelOf(readLayers(bytes, "a.l"), readMetadata(ld, "a.ld"), "a.l");
const single = (tile, facing = 0) => levelFile(layer(1, 1, [[tile, 0, 0, facing]]));
const withFacings = (facings) => {
  const main = Buffer.alloc(4 * 3 * 2);
  main.set([...TILE.baba, ...TILE.rock], 5 * 2);
  return levelFile(rawLayer(4, 3, deflateSync(main), deflateSync(facings)));
};
const nameOf = (tile, keys) => read(single(tile), `[tiles]\n${keys}\n`).setup.objects[0].name;

test("objects come by x, then y, then layer, without the border", () => {
  const lower = layer(2, 2, [
    [TILE.rock, 1, 0, 1],
    [TILE.baba, 0, 1, 2],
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

test("a tile that only the level's object list knows is read by it", () => {
  const ld =
    "[general]\ncurrobjlist_total=1\n[currobjlist]\n1name=bee\n1object=object170\n1tile=9,15\n[tiles]\nchanged=\n";
  expect(read(single([9, 15]), ld).setup.objects[0].name).toBe("bee");
});

test.each([
  [0, ["right", "right"], "has 0 bytes for 12 cells"],
  [6, ["left", "right"], "has 6 bytes for 12 cells"],
  [40, ["left", "left"], "has 40 bytes for 12 cells"],
])("a block of %i facings is read as far as it goes", (length, facings, warning) => {
  const { setup, warnings } = read(withFacings(Buffer.alloc(length, 2)));
  expect([setup.objects.map(({ dir }) => dir), warnings]).toEqual([facings, [expect.stringContaining(warning)]]);
});

test("what a setup cannot hold of the grid is told", () => {
  const cells = [
    [TILE.border, 0, 0],
    [TILE.baba, 1, 0, 7],
    [TILE.star, -1, 0],
    [TILE.WIN, 2, 1],
  ];
  const { setup, warnings } = read(levelFile(layer(2, 1, cells)));
  expect(setup.objects).toEqual([{ name: "baba", x: 1, y: 0, dir: "right" }]);
  expect(warnings).toEqual([
    expect.stringContaining("taken as right, for 1 object (at 1,0)"),
    expect.stringContaining("border: 2 objects (star at -1,0; WIN at 2,1)"),
    expect.stringContaining("1 inner border tile (at 0,0)"),
    expect.stringContaining("2 gaps"),
  ]);
});

describe("words", () => {
  const drawn = (board, options?) => {
    const { l, ld } = drawnLevel(board, options);
    return read(l, ld);
  };

  test.each([
    ["baba BABA IS YOU", ["448", "480"], undefined],
    ["baba BABA WRITE YOU", ["480"], "480"],
  ])("%s is of %j", (board, versions, version) => {
    const level = drawn(board);
    expect([level.versions, level.setup.version, level.warnings]).toEqual([versions, version, []]);
  });

  test("a noun of the level's own that 480 has made a word is of 448", () => {
    expect(drawn("hold HOLD IS YOU", { tiles: "{text_hold}_type=0" })).toMatchObject({
      versions: ["448"],
      warnings: [],
    });
  });

  test.each([
    ["a standard noun with no object", "KEKE IS YOU", [], false],
    ["a noun with no object", "ZORP IS YOU", ["zorp"], true],
    ["a noun with no object that only 480 has", "FOX IS YOU", [], true],
    ["letters that spell no word", "Q X", [], false],
    ["letters that spell a word of the level's own", "U P", ["text_up", "text_pup"], true],
    ["letters that spell the same either way", "U P", ["text_up"], false],
    ["letters that spell what is not defined", "U P", [], true],
    ["a long letter whose end may begin a word", "BA L", ["text_all"], true],
  ])("whether %s needs the vocabulary", (_, board, more, isNeeded) => {
    expect("vocabulary" in drawn(board, { more }).setup).toBe(isNeeded);
  });

  test("a level with no object list defines every slot, as it names them", () => {
    const { vocabulary } = read(WALK, "[tiles]\nchanged=object020,\nobject020_name=text_zorp\n").setup;
    expect(vocabulary).toEqual(expect.arrayContaining(["text_zorp", "text_sink", "keke"]));
    expect(vocabulary).not.toContain("text_baba");
  });

  test.each([
    ["{text_has}_type=2", 'gives text_has the class "property"'],
    ["{text_has}_argtype=0,2,", "arguments that text_has takes"],
    ["{text_has}_argextra=up,", "arguments that text_has takes"],
    ["{text_is}_argtype=0,", "arguments that text_is takes"],
    ["{text_facing}_argextra=", "arguments that text_facing takes"],
    ["{rock}_unittype=text", "makes rock text"],
    ["{text_is}_argtype=0,2,\n{text_has}_argextra=0,\n{text_facing}_argextra=right,up,left,down,", undefined],
    ["{text_make}_argtype=2,", undefined],
  ])("under %j the warning is %s", (tiles, warning) => {
    const { warnings, losesWords } = drawn("rock HAS IS FACING", { tiles, more: ["text_make"] });
    expect([warnings, losesWords]).toEqual(warning ? [[expect.stringContaining(warning)], true] : [[], false]);
  });

  test("a renamed slot keeps its class", () => {
    const { warnings } = read(WALK, "[tiles]\nchanged=object045,\nobject045_name=text_sticky\n");
    expect(warnings).toEqual([expect.stringContaining('text_sticky the class "property"')]);
  });

  test("3D is left out, with a warning", () => {
    const { setup, warnings } = drawn("baba text_3d");
    expect([setup.objects.length, warnings]).toEqual([1, [expect.stringContaining("1 object named text_3d")]]);
  });
});

describe("a map", () => {
  const entries = (section, ...all) =>
    `[${section}]\n${all.flatMap((keys, number) => keys.split(" ").map((key) => `${number}${key}\n`)).join("")}`;
  const map = (board, general, ...sections) => {
    const { l, ld } = drawnLevel(board, { general: general.replaceAll(" ", "\n"), sections: sections.join("") });
    const { setup, ...rest } = read(l, ld);
    return { objects: setup.objects.map(describePiece), ...rest };
  };

  test("has its icons, links, cursor and paths after the grid, and is of 448", () => {
    const level = map(
      "rock keke . .",
      "levels=3 specials=4 paths=4 selectorX=3 selectorY=1",
      entries(
        "paths",
        "X=1 Y=1 style=0",
        "object=object002 X=2 Y=1 style=1 dir=1 requirement=3",
        "object=object117 X=3 Y=1 style=1 gate=1 requirement=2",
        "object=object117 X=4 Y=1 style=1",
      ),
      entries("levels", "X=2 Y=1 state=1 dir=3", "X=3 Y=1 state=2 dir=0", "X=4 Y=1 state=0 dir=0", "X=1 Y=1 state=2"),
      entries(
        "specials",
        "X=1 Y=1 data=level,a,0,1,2",
        "X=2 Y=1 data=level,b",
        "X=3 Y=1 data=level,c,0,1,1",
        "X=4 Y=1 data=controls,up,0,1,2",
      ),
    );
    expect(level).toMatchObject({ versions: ["448"], warnings: [] });
    expect(level.objects).toEqual([
      "rock(open):right at 0,0",
      "keke(hidden):right at 1,0",
      "level(locked):down at 1,0",
      "level(locked):right at 2,0",
      "level(hidden):right at 3,0",
      "cursor:right at 2,0",
      "rock(path):up at 1,0",
      "line:none at 2,0",
      "line(path):none at 3,0",
    ]);
  });

  test("gets no second cursor on one tile", () => {
    expect(map("cursor:up", "selectorX=1 selectorY=1").objects).toEqual(["cursor:up at 0,0"]);
  });

  test("tells what it cannot keep", () => {
    const sections = [entries("levels", "X=0 Y=1 state=2"), entries("paths", "X=1 Y=1 style=1 gate=2")];
    expect(map(".", "levels=2 paths=1", ...sections).warnings).toEqual([
      expect.stringContaining("counts 2 levels, but [levels] places only 1"),
      expect.stringContaining("the gate at 0,0"),
      expect.stringContaining("1 object (level at -1,0)"),
    ]);
  });

  test.each([
    ["levels=1", "X=one Y=1", /a.ld:6: "one" is not a whole number/],
    ["levels=1", "X=1 Y=1 state=9", /a.ld:8: "9" is not a level's state/],
    ["levels=1", "X=1 Y=1 dir=9", /9 is not a facing/],
    ["levels=999999999", "X=1", /a.ld:4: levels is over 20000/],
  ])("with %s and %s is refused", (general, keys, message) => {
    expect(() => map(".", general, entries("levels", keys))).toThrow(message);
  });
});

describe("a cut-off .ld", () => {
  const older = "[general]\r\nname=old\r\n[tiles]\r\nchanged=object000,object023,object002,\r\n";
  const keys = ["object000_name=bee", "object023_name=cake", "object002_name=cog", "object002_colour=1,2", ""];
  const whole = older + keys.join("\r\n");

  test.each([
    ["of an older editor", WALK, whole],
    ["with an object list", ...Object.values(drawnLevel("bee cake cog"))],
  ])("%s never gives other objects in silence", (_, bytes, ld) => {
    const { setup } = read(bytes, ld);
    const outcomes = Array.from(ld, (_, length) => {
      try {
        const cut = read(bytes, ld.slice(0, length));
        return cut.warnings.length > 0 ? "warned" : expect(cut.setup).toEqual(setup);
      } catch (error) {
        return expect(error.message).toMatch(/^a.ld.*cut off/);
      }
    });
    expect(outcomes.filter((outcome) => outcome === "warned").length).toBeLessThan(3);
  });

  test("is told from one that only lacks its last line break", () => {
    expect(read(WALK, whole.trimEnd())).toEqual(read(WALK, whole));
    const short = `${whole}changed_short=000,023,002,`;
    expect(read(WALK, short)).toEqual(read(WALK, whole));
    expect(() => read(WALK, short.slice(0, -4))).toThrow("a.ld:9: the file is cut off");
  });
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
    ["that the largest layer holds", withFacings(Buffer.alloc(20_000_000))],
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
    expect(() => read(WALK, "[tiles]\nchanged=rock,\n")).toThrow('a.ld:2: "rock" is not a slot');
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
      readsOrRefuses(
        levelFile(layer(3, 3, [[TILE.baba, 0, 0], ...cells])),
        ["[tiles]", "changed=", ...lines, ""].join("\n"),
      ),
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
