import { expect, test } from "vitest";
import { referenceEngine, run, verdictOf } from "../../harness/index.ts";

test.each([{ engine: undefined }, { adapter: undefined }, { module: null }, { adapter: "" }, { adapter: [] }])(
  "%o does not test the reference in an engine's place",
  async (options) => {
    await expect(run(options)).rejects.toThrow(/the option "\w+" is empty/);
  },
);

test("two engines are refused", async () => {
  await expect(run({ engine: referenceEngine(), adapter: "x" })).rejects.toThrow("more than one engine");
});

test("an endless time-out waits, rather than firing at once", async () => {
  const reference = referenceEngine();
  const start = (suite, setup) => new Promise((resolve) => setTimeout(resolve, 20, reference.start(suite, setup)));
  const options = { timeout: Number.POSITIVE_INFINITY, filters: ["baba/pull/second-enters-wall"] };
  expect(verdictOf(await run({ engine: { ...reference, start }, ...options })).exitCode).toBe(0);
});
