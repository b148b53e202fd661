import { describe, expect, test } from "vitest";
import { audit } from "../../harness/cases/audit.ts";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { readRecordings } from "../../harness/cases/recordings.ts";
import { scenarioOf } from "../../model/case.ts";
import { groupBy } from "../../model/collections.ts";
import { replay } from "../../model/replay.ts";
import { SUITES } from "../../model/suites.ts";
import { holdsIn, versionOf, versionsOf } from "../../model/versions.ts";
import { WORDS } from "../../reference/baba/vocabulary.ts";
import { ERROR_CODES, NODE_TYPES } from "../../reference/cards/index.ts";

const { cases, clauses } = await loadBundled();
const covered = new Set(cases.flatMap(({ covers }) => covers));
const ids = (items) => items.map(({ id }) => id);

describe("the bundled cases", () => {
  test("lean on no quirk that they do not own, rest on no open point, and agree with their evidence", async () => {
    expect((await audit(cases)).map(({ problem }) => problem)).toEqual([]);
  });

  test("each cover a clause, and are named for their folder", () => {
    const isNamedRight = ({ id, source }) => source.file.startsWith(`cases/${id.slice(0, id.lastIndexOf("/"))}/`);
    expect(ids(cases.filter((testCase) => testCase.covers.length === 0 || !isNamedRight(testCase)))).toEqual([]);
  });

  test("cover every testable clause, and no other", () => {
    expect(ids(clauses.filter(({ id, testable }) => testable !== covered.has(id)))).toEqual([]);
    expect(ids(clauses.filter(({ testable, note }) => !testable && !note))).toEqual([]);
  });

  test("cover each of them in every version that has it", () => {
    const baba = SUITES.get("baba");
    for (const version of versionsOf(baba)) {
      const own = new Set(cases.filter((one) => versionOf(baba, one) === version).flatMap(({ covers }) => covers));
      const due = clauses.filter((clause) => clause.suite === "baba" && clause.testable && holdsIn(clause, version));
      expect(
        ids(due).filter((id) => !own.has(id)),
        version,
      ).toEqual([]);
    }
  });

  test("never repeat one another", () => {
    const twins = groupBy(cases, ({ setup, moments }) =>
      JSON.stringify([setup, moments.map(({ action, expect }) => [action, expect])]),
    );
    expect([...twins.values()].filter((group) => group.length > 1).map(ids)).toEqual([]);
  });

  test("set a nearest case without it beside each Baba quirk", () => {
    const contrasted = new Set(cases.flatMap(({ contrasts }) => contrasts ?? []));
    const quirks = clauses.filter(({ suite, kind, testable }) => suite === "baba" && kind === "quirk" && testable);
    expect(ids(quirks).filter((id) => !contrasted.has(id))).toEqual([]);
  });

  test("have a clause for every Baba word", () => {
    const hasClause = ({ name }) => covered.has(`baba.word.${name.length === 1 ? "letters" : name}`);
    expect([...WORDS.values()].filter((word) => word.name !== "3d" && !hasClause(word))).toEqual([]);
  });

  test("retell every designed Baba recording", async () => {
    const evidence = new Set(cases.map((testCase) => testCase.evidence));
    const untold = [];
    for await (const { id } of readRecordings({ file: "cases/baba/recorded/quirks.jsonl.gz", bundled: true })) {
      if (!evidence.has(id)) untold.push(id);
    }
    expect(untold).toEqual([]);
  });

  test("reach every card node type, operator and error code", () => {
    const ofCards = cases.filter(({ suite }) => suite === "cards");
    const reached = new Set(
      ofCards.flatMap((testCase) => [...replay(SUITES.get("cards"), scenarioOf(testCase)).trace.features]),
    );
    const operators = Object.entries({ 6: 3, 10: 5, 11: 2, 12: 2, 14: 5 }).flatMap(([type, count]) =>
      Array.from({ length: count }, (_, operator) => `op:${type}:${operator}`),
    );
    expect(
      [...[...NODE_TYPES.keys()].map((type) => `node:${type}`), ...operators].filter(
        (feature) => !reached.has(feature),
      ),
    ).toEqual([]);
    const expected = new Set(ofCards.flatMap(({ moments }) => moments.map(({ error }) => error)));
    expect(ERROR_CODES.filter((code) => !expected.has(code))).toEqual([]);
  });
});

describe("the audit catches", () => {
  const find = (wanted) => cases.find(wanted);
  const withEvidence = find(({ evidence }) => evidence === "quirks-0002");
  const byChance = find(({ moments }) => moments.at(-1).expect?.$oneOf?.length > 1);
  const lastExpecting = (testCase, expectation) => ({
    ...testCase,
    moments: testCase.moments.with(-1, { ...testCase.moments.at(-1), expect: expectation }),
  });

  test.each([
    ["fires in this rule case", { ...withEvidence, kind: "rule" }],
    ["fires in the case that contrasts it", { ...withEvidence, contrasts: ["baba.pull.later-unblocked"] }],
    [
      "which does not act in it",
      { ...find(({ suite }) => suite === "cards"), covers: ["cards.op.greater", "cards.op.less"] },
    ],
    [
      "baba.word.pull, which does not act",
      { ...find(({ id }) => id === "baba/first-rung/you-steps-right"), covers: ["baba.word.pull"] },
    ],
    ["baba.pull.sandwich, which does not act", { ...withEvidence, covers: ["baba.pull.sandwich"] }],
    ["does not fire", { ...withEvidence, incidental: ["baba.pull.sandwich"] }],
    ["are not those of", { ...withEvidence, evidence: "quirks-0001" }],
    ["no bundled recording", { ...withEvidence, evidence: "quirks-9999" }],
    ["does not show", lastExpecting(withEvidence, { status: "won" })],
    ["only by chance", lastExpecting(byChance, byChance.moments.at(-1).expect.$oneOf[0])],
    [
      "rests on hash order",
      { ...find(({ advisory, suite }) => advisory && suite === "cards"), advisory: false, evidence: undefined },
    ],
  ])("a case of which it can say: %s", async (told, testCase) => {
    expect((await audit([testCase])).map(({ problem }) => problem)).toContainEqual(expect.stringContaining(told));
  });
});
