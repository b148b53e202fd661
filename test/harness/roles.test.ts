import { expect, test } from "vitest";
import { draftExpectation } from "../../harness/suites/baba/writing.ts";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { babaSuite } from "../../model/baba/suite.ts";

const objectsOf = (board) => setupOf(parseBoard(board)).objects;

function differences(start, expected, actual) {
  const suite = babaSuite.forSetup(setupOf(parseBoard(start)));
  return suite.compare("objects", objectsOf(expected), actual, "literal").map((found) => found.actual);
}

test("where the setup writes no role, an engine may report them or not", () => {
  expect(differences("level", "level", objectsOf("level(open)"))).toEqual([]);
  expect(differences("level", "level(open)", objectsOf("level"))).toEqual([]);
});

test("where it writes one, every object's role counts, and so does having none", () => {
  const board = "level(locked) line(path) rock";
  expect(differences(board, board, objectsOf(board))).toEqual([]);
  expect(differences(board, board, objectsOf("level(open) line rock(path)"))).toEqual([
    "level(open) at 0,0; line at 1,0; rock(path) at 2,0",
  ]);
});

test.each([{ icon: "path" }, { path: "true" }, { icon: "open", path: true }])("%j is not a path", (fields) => {
  expect(differences("line(path)", "line(path)", [{ ...objectsOf("line")[0], ...fields }])).toHaveLength(1);
});

test("a drafted expectation writes roles only if they are compared", () => {
  const draft = (start, state) =>
    draftExpectation({ status: "playing", objects: objectsOf(state) }, setupOf(parseBoard(start))).board;
  expect(draft("level\nlevel", "level(open)\nlevel(open)")).toBe("level\n");
  expect(draft("line(path)\nlevel", "line(path)\nlevel(open)")).toBe("line(path)\n");
  expect(draft("line(path)\nlevel", "line(path)\nlevel")).toBe("line(path)\nlevel\n");
});
