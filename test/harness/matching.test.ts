import fc from "fast-check";
import { expect, test } from "vitest";
import { differences } from "../../model/patterns/differences.ts";
import { equals, matches } from "../../model/patterns/match.ts";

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

test("$unordered holds exactly when some order of the items fits", () => {
  const plain = fc.constantFrom(0, 1, "1", null);
  const item = fc.oneof(plain, fc.record({ a: plain, b: fc.oneof(plain, fc.constant([])) }, { requiredKeys: [] }));
  const orders = (list) =>
    list.length < 2 ? [list] : list.flatMap((first, i) => orders(list.toSpliced(i, 1)).map((rest) => [first, ...rest]));
  const three = fc.array(item, { minLength: 3, maxLength: 3 });
  const agrees = (patterns, items) =>
    matches({ $unordered: patterns }, items) === orders(items).some((order) => matches(patterns, order));
  const widened = (list) => list.map((one) => (one?.a === undefined ? one : { b: 1, ...one })).reverse();
  fc.assert(
    fc.property(three, three, (one, other) => agrees(one, other) && agrees(one, widened(one))),
    { seed: 1, numRuns: 500 },
  );
});
