import { describe, expect, test } from "vitest";
import { audit } from "../../harness/cases/audit.ts";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { ANSWERS } from "../../harness/cases/bundled-recordings.ts";
import { withEvidence } from "../../harness/cases/evidence.ts";
import { indexOf } from "../../harness/cases/recording-index.ts";

const { cases } = await loadBundled();
const named = (id) => cases.find((testCase) => testCase.id === id);
const answered = named("baba/base/text-is-not-push");
const recorded = cases.find(({ evidence }) => evidence === "quirks-0002");
const lastStep = (testCase, change) => ({
  ...testCase,
  moments: testCase.moments.with(-1, { ...testCase.moments.at(-1), ...change }),
});

describe("a case is confirmed", () => {
  test("by its setup and actions, whatever its id and the order of its keys", async () => {
    const { width, ...rest } = answered.setup;
    const copies = [
      { ...answered, id: "mine", setup: { ...rest, width } },
      { ...answered, version: "480", setup: { ...answered.setup, version: "480" } },
      { ...recorded, id: "mine", evidence: undefined },
    ];
    expect((await withEvidence(copies)).map(({ confirmed, evidence }) => [confirmed, evidence])).toEqual([
      [true, undefined],
      [true, undefined],
      [true, "quirks-0002"],
    ]);
  });

  test("no longer once its setup, an action or an expectation is edited", async () => {
    const edited = [answered, recorded].flatMap((testCase) => [
      { ...testCase, setup: { ...testCase.setup, width: 99 } },
      lastStep(testCase, { action: "restart" }),
      lastStep(testCase, { expect: { status: "all-done" } }),
    ]);
    expect((await withEvidence(edited)).filter(({ confirmed, evidence }) => confirmed || evidence)).toEqual([]);
  });

  test("and the audit refuses one that contradicts its answer", async () => {
    const [flaw] = await audit([lastStep(answered, { expect: { status: "won" } })]);
    expect(flaw.problem).toContain("what the original's answer does not show");
  });
});

test("nearly every answer still has its case, so an edit that loses many is noticed", async () => {
  const answers = (await Promise.all(ANSWERS.filter((file) => !file.includes("480")).map(indexOf))).flat();
  const confirmed = (await withEvidence(cases)).filter(({ confirmed, version }) => confirmed && !version);
  expect(confirmed.length).toBeGreaterThan(0.98 * answers.length);
});
