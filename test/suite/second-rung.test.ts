import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { referenceEngine, run } from "../../harness/index.ts";
import { EVERY_WORD, WORDS } from "../../reference/baba/vocabulary.ts";

const ENOUGH = 8;
const DEVICES = ["actions:wait", "lacks:stacked-setup", "lacks:setup-facing"];

const hello = execFileSync("python3", ["-B", "examples/first-rung/adapter.py"], { input: '{"op": "hello"}\n' });
const FIRST_RUNG = JSON.parse(String(hello)).suites.baba;

async function casesFor(version, added = [], options = {}) {
  const baba = { ...FIRST_RUNG, versions: [version], words: [...FIRST_RUNG.words, ...added] };
  const { cases } = await run({ suite: "baba", engine: { ...referenceEngine(), suites: { baba } }, ...options });
  return cases.filter(({ advisory }) => !advisory);
}

test.each(["cases/baba/spec/first-rung.md", "docs/adapters.md"])("%s declares what the example does", (page) => {
  const inAnyOrder = ({ versions: _, ...lists }) => Object.entries(lists).map(([key, list]) => [key, new Set(list)]);
  const [, block] = /```json\n(\{[^`]*"stacked-setup"[^`]*)```/.exec(readFileSync(page, "utf8"));
  expect(inAnyOrder(JSON.parse(block))).toEqual(inAnyOrder(FIRST_RUNG));
});

describe.each([
  ["448", WORDS],
  ["480", EVERY_WORD],
])("in version %s, an engine that adds to the first rung", async (version, words) => {
  const cases = await casesFor(version);
  const needing = (...added) =>
    cases.filter(
      ({ skip }) => skip?.needs?.length === added.length && added.every((word) => skip.needs.includes(`words:${word}`)),
    );

  const further = [...words.values()]
    .filter((word) => word.class !== "letter" && !FIRST_RUNG.words.includes(word.name))
    .map(({ name }) => name);

  test(`any one word is judged on ${ENOUGH} more cases`, () => {
    expect(further.filter((word) => needing(word).length < ENOUGH)).toEqual([]);
  });

  test("any word can be judged on its clause without a wait, a stack or a facing in the setup", () => {
    const plain = cases.filter(({ skip }) => !skip?.needs?.some((need) => DEVICES.includes(need)));
    const covered = new Set(plain.flatMap(({ covers }) => covers));
    expect(further.filter((word) => !covered.has(`baba.word.${word}`))).toEqual([]);
  });

  test.each([
    ["open", "shut"],
    ["power", "powered"],
  ])(`%s and %s is judged on ${ENOUGH} cases that need both`, async (...pair) => {
    // A case that shows two needs is not played, and so may have a third.
    const played = await casesFor(version, pair, { filters: needing(...pair).map(({ id }) => id) });
    expect(played.filter(({ status }) => status === "passed").length).toBeGreaterThanOrEqual(ENOUGH);
  });
});
