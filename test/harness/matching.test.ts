import fc from "fast-check";
import { expect, test } from "vitest";
import { differences } from "../../harness/matching/differences.ts";
import { equals, matches } from "../../harness/matching/match.ts";

test.each([
  [{ a: 1 }, { a: 1, b: 2 }, { a: 2 }],
  [{}, {}, { a: 1 }],
  [{ a: null }, { a: null }, {}],
  [
    [1, 2],
    [1, 2],
    [1, 2, 3],
  ],
  [[], [], {}],
  [0, -0, false],
  [{ $exact: { a: 1 } }, { a: 1 }, { a: 1, b: 2 }],
  [{ constructor: { $absent: true } }, {}, { constructor: 0 }],
  [{ $unordered: [1, 1, 2] }, [2, 1, 1], [1, 2, 2]],
  [{ $unordered: [{ a: 1 }, { a: 1, b: 2 }] }, [{ a: 1, b: 2 }, { a: 1 }], [{ a: 1 }, { a: 1 }]],
  [{ $includes: [1, 1] }, [1, 2, 1], [1, 2]],
  [{ $excludes: [1] }, [2], undefined],
  [{ $length: 0 }, [], ""],
  [{ $includes: [1], $excludes: [2] }, [1], [1, 2]],
  [{ $oneOf: [1, 2] }, 2, 3],
])("%j matches %j but not %j", (pattern, right, wrong) => {
  expect([matches(pattern, right), matches(pattern, wrong)]).toEqual([true, false]);
  expect(differences(pattern, right, "x", "pattern")).toEqual([]);
  expect(differences(pattern, wrong, "x", "pattern")).not.toEqual([]);
});

test("a difference is told at its deepest place, and cards by their ids", () => {
  const card = (id, rank) => ({ id, properties: { rank } });
  const actual = { ann: [card("c1", 1)], bob: [card("c2", 2), card("c3", 3)] };
  expect(differences({ ann: [card("c1", 5)], bob: [{ id: "c3" }] }, actual, "hands", "pattern")).toEqual([
    { path: "hands.ann[0].properties.rank", expected: "5", actual: "1" },
    { path: "hands.bob", expected: '["c3"]', actual: '["c2","c3"]' },
  ]);
});

test("a recording's value is literal: it has no operators and allows no extra key", () => {
  expect(differences({ $length: 1 }, [0], "x", "literal")).toHaveLength(1);
  expect(differences({ a: 1 }, { a: 1, b: 2 }, "x", "literal")).toEqual([
    { path: "x.b", expected: "(absent)", actual: "2" },
  ]);
});

test("two values have differences exactly when they are not equal", () => {
  const value = fc.jsonValue({ maxDepth: 2 });
  const property = fc.property(value, value, (one, other) => {
    expect(equals(one, JSON.parse(JSON.stringify(one)))).toBe(true);
    expect(equals(one, other)).toBe(equals(other, one));
    expect(differences(one, other, "x", "literal").length === 0).toBe(equals(one, other));
  });
  fc.assert(property, { seed: 1 });
});
