import fc from "fast-check";
import { expect, test } from "vitest";
import { BoardError, parseBoard, printSetup, setupOf } from "../../model/baba/notation.ts";
import { FACINGS } from "../../reference/baba/types.ts";

test("IDs run down each column and through each stack, after the numbered objects", () => {
  const { objects } = parseBoard("a+b*2  c@2\n7      D:up@1");
  expect(objects.map(({ name }) => name)).toEqual(["text_d", "c", "a", "b", "b", "text_7"]);
  expect(objects[0]).toEqual({ name: "text_d", x: 1, y: 1, dir: "up" });
});

test("a printed setup reads back the same, ID order included", () => {
  const object = fc.record({
    name: fc.constantFrom("baba", "text_baba", "text_group2", "text_0", "text_a", "猫", "text_猫"),
    x: fc.nat(3),
    y: fc.nat(2),
    dir: fc.constantFrom(...FACINGS),
  });
  const role = fc.constantFrom({}, { icon: "open" }, { icon: "hidden" }, { path: true });
  const withRole = fc.tuple(object, role).map(([piece, fields]) => ({ ...piece, ...fields }));
  const property = fc.property(fc.array(withRole), (objects) => {
    const setup = { width: 4, height: 3, objects };
    expect(setupOf(parseBoard(printSetup(setup)))).toEqual(setup);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any text is a board, or is refused with one of its rows", () => {
  const unit = fc.constantFrom(
    "baba",
    "IS",
    "Ab",
    "text_",
    ".",
    " ",
    "\t",
    "\n",
    "\r",
    "+",
    ":",
    "up",
    "@",
    "*",
    "0",
    "2",
    "ß",
    "#",
    "(",
    "(path)",
  );
  const property = fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
    let board: ReturnType<typeof parseBoard>;
    try {
      board = parseBoard(text);
    } catch (error) {
      return error instanceof BoardError && error.row < text.split("\n").length;
    }
    return board.objects.every(({ x, y }) => x < board.width && y < board.height);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
