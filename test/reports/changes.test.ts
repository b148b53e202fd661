import { expect, test } from "vitest";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { byClause } from "../../model/collections.ts";
import { changesIn } from "../../reports/site/changes.ts";
import { describeConfirmation, versionedCases } from "../../reports/versioned-cases.ts";

const clause = (id, version?) => ({ id, suite: "baba", versions: version && [version] });
const caseIn = (version, id, covers, fields = {}) => ({
  id: version ? `${id}@${version}` : id,
  suite: "baba",
  version,
  covers,
  moments: [{}, { action: "wait" }],
  ...fields,
});
const boardIn480 = (rows) => ({ setup: { ...setupOf(parseBoard(rows)), version: "480" } });
const WON = { moments: [{}, { action: "wait", expect: { status: "won" } }] };

test("each change has an example, in both versions wherever the older can play it", () => {
  const cases = versionedCases([
    ...[caseIn(undefined, "alike", ["same"]), caseIn("480", "alike", ["same", "new"])],
    ...[caseIn(undefined, "parts", ["old"]), caseIn("480", "parts", ["new"], WON)],
    ...[caseIn(undefined, "drifts", ["shared"]), caseIn("480", "drifts", ["shared"], WON)],
    caseIn("480", "falls", ["settled"], boardIn480(". . . . .\nrock . . . .\n. . . . .\nROCK IS FALL AND REVERSE")),
    caseIn("480", "writes", ["word"], boardIn480("rock . .\nROCK WRITE YOU")),
  ]);
  const clauses = [
    clause("same"),
    clause("shared"),
    clause("old", "448"),
    ...["new", "settled", "word", "unseen"].map((id) => clause(id, "480")),
  ];
  const changes = changesIn({ versions: ["448", "480"], clauses, cases, covering: byClause(cases) });
  const summary = ({ clause, replaces, example, isOlderUnchecked }) =>
    [
      clause.id,
      ...replaces.map(({ id }) => id),
      ...example.map(({ version = "448" }) => version),
      isOlderUnchecked,
    ].join(" ");
  expect(changes.map(summary)).toEqual([
    "shared 448 480 false",
    "new old 448 480 false",
    "settled 448 480 true",
    "word 480 false",
    "unseen false",
  ]);
});

test("a case is confirmed only when all its versions are, and says which one is", () => {
  const [partly] = versionedCases([caseIn(undefined, "a", [], { confirmed: true }), caseIn("480", "a", [])]);
  expect(partly.confirmed).toBeUndefined();
  expect(describeConfirmation(partly.inVersions)).toBe("confirmed by the original in 448 alone");
});
