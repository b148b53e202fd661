import { expect, test } from "vitest";
import { run } from "../../harness/index.ts";

test.each([
  ["baba", 7177],
  ["cards", 2322],
])("the %s reference matches all %i recordings, advisory ones too", async (suite, count) => {
  const { cases } = await run({ suite, kind: "recording", recorded: true });
  expect(cases.filter(({ status }) => status !== "passed").map(({ id }) => id)).toEqual([]);
  expect(cases).toHaveLength(count);
});
