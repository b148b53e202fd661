import { expect, test } from "vitest";
import { ANSWERS } from "../../harness/cases/bundled-recordings.ts";
import { run } from "../../harness/index.ts";
import { pathOf } from "../../harness/package.ts";

test.each([
  ["baba", 7177],
  ["cards", 2322],
])("the %s reference matches all %i recordings, advisory ones too", async (suite, count) => {
  const { cases } = await run({ suite, kind: "recording", recorded: true });
  expect(cases.filter(({ status }) => status !== "passed").map(({ id }) => id)).toEqual([]);
  expect(cases).toHaveLength(count);
});

test("the references give the originals' whole answers to the cases, and not only what those expect", async () => {
  for (const file of ANSWERS) {
    const { cases } = await run({ paths: [pathOf({ file, bundled: true })] });
    expect(cases.filter(({ status }) => status !== "passed").map(({ id }) => id)).toEqual([]);
  }
});
