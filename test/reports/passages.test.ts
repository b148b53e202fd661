import { expect, test } from "vitest";
import { bundledClauses } from "../../harness/cases/clauses.ts";
import { readSpec } from "../../harness/cases/spec.ts";
import { passagesByClause } from "../../reports/spec/passages.ts";

const MARKDOWN = `# Moving

Things move (\`baba.move.any\`, \`baba.move.first\`).

Some are heavy.

So they stay (\`baba.move.heavy\`).

## Order

They go in **this** order (\`baba.move.order\`):

1. The [player](you.md) (\`baba.move.first\`).
2. The others.

Clauses: \`baba.move.whole\`.

| Word | Does |
|---|---|
| STOP | Blocks (\`baba.word.stop\`) |
| PUSH | Yields |

Clause: \`baba.move.table\`.
`;

const passages = passagesByClause([
  { suite: "baba", name: "README", markdown: "# Guide\n\nThe wiki is wrong on `baba.move.first`." },
  { suite: "baba", name: "moving", markdown: MARKDOWN },
]);

test.each([
  ["baba.move.any", ["Things move."]],
  ["baba.move.heavy", ["Some are heavy.", "So they stay."]],
  ["baba.move.first", ["- The player."]],
  ["baba.move.order", ["They go in this order:", "1. The player.", "2. The others."]],
  ["baba.move.whole", ["They go in this order:", "1. The player.", "2. The others."]],
  ["baba.word.stop", ["Word: STOP; Does: Blocks"]],
  ["baba.move.table", ["Word: STOP; Does: Blocks", "Word: PUSH; Does: Yields"]],
])("the passage of %s", (id, lines) => {
  expect(passages.get(id)[0].lines).toEqual(lines);
});

test("the passage that is most about a clause comes first, and each knows its place", () => {
  expect(passages.get("baba.move.first").map(({ place, anchor }) => `${place} #${anchor}`)).toEqual([
    "Moving › Order #order",
    "Moving #moving",
    "Guide #guide",
  ]);
});

test("the spec cites every clause, and none that does not exist", () => {
  const cited = [...passagesByClause(readSpec()).keys()].filter((id) => /^(baba|cards)\./.test(id));
  const ids = bundledClauses().map(({ id }) => id);
  expect({
    uncited: ids.filter((id) => !cited.includes(id)),
    unknown: cited.filter((id) => !ids.includes(id)),
  }).toEqual({ uncited: [], unknown: [] });
});
