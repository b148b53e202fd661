import { expect, test } from "vitest";
import { nodeCount } from "../../harness/suites/cards/fuzz/design.ts";
import { expectToTellApart, hunt } from "./hunt.ts";
import { BABA_FAULTS, babaEngine, CARDS_FAULTS, cardsEngine } from "./planted.ts";

/** With the whole vocabulary the same faults take some hundreds of runs each, which is too slow for every build. */
const words = "is you not push pull stop move shift float weak sink hot melt win has near".split(" ");

test.each(Object.keys(BABA_FAULTS))("baba: finds and shrinks that %s", async (name) => {
  const engine = babaEngine(BABA_FAULTS[name]);
  const { out, cases } = await hunt("baba", engine, { enough: 1, narrow: { words } });
  expect(cases).toHaveLength(1);
  expect(cases[0].setup.objects.length).toBeLessThanOrEqual(12);
  expect(cases[0].moments.length - 1).toBeLessThanOrEqual(4);
  await expectToTellApart(out, engine);
});

test.each(Object.keys(CARDS_FAULTS))("cards: finds and shrinks that %s", async (name) => {
  const engine = cardsEngine(CARDS_FAULTS[name]);
  const { out, cases } = await hunt("cards", engine, { enough: 1 });
  expect(cases).toHaveLength(1);
  expect(nodeCount(cases[0].setup.design)).toBeLessThanOrEqual(25);
  expect(cases[0].moments.length - 1).toBeLessThanOrEqual(4);
  await expectToTellApart(out, engine);
});
