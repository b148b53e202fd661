import fc from "fast-check";
import { expect, test } from "vitest";
import { caseFileText } from "../../harness/cases/write.ts";
import { YamlFile } from "../../harness/files/yaml.ts";

const readBack = (text) => new YamlFile("written.yaml", text).value;

test("a board is a block, and an action stays on one line", () => {
  const action = { player: "ann", cards: ["card_1"] };
  const steps = [{ do: action }, { do: action, expect: { status: "won" } }];
  expect(caseFileText("baba", [{ id: "a", board: "baba  .\n", steps }], "First\nSecond")).toBe(`# First
# Second
suite: baba
cases:
  - id: a
    board: |
      baba  .
    steps:
      - do: { player: ann, cards: [ card_1 ] }
      - do: { player: ann, cards: [ card_1 ] }
        expect:
          status: won
`);
});

test("a comment cannot break out into the file", () => {
  expect(readBack(caseFileText("baba", [{ id: "a" }], "one\rsuite: cards\u2028x: 1\ny: 2"))).toEqual({
    suite: "baba",
    cases: [{ id: "a" }],
  });
});

test("any JSON value reads back as it was", () => {
  const awkward = fc.constantFrom(
    "<<",
    "2",
    "010",
    "y",
    "null",
    "",
    " ",
    "a: b",
    "#",
    "a\n",
    " a\nb\n\n",
    "\n",
    "*a",
    "点数",
  );
  const text = fc.oneof(awkward, fc.string(), fc.string({ unit: "binary", maxLength: 4 }));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      text,
      fc.integer(),
      fc.constantFrom(null, true, 2.5),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(text, tie("value"), { maxKeys: 4, noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, (design) => {
      expect(readBack(caseFileText("cards", [{ design }])).cases).toEqual([{ design }]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
