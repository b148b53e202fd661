import { expect, test } from "vitest";
import { referenceEngine } from "../../harness/adapters/reference.ts";
import { readOwnFiles } from "../../harness/fuzz/own-files.ts";
import { conclusionOf } from "../../harness/fuzz/summary.ts";
import { nodeCount } from "../../harness/suites/cards/fuzz/design.ts";
import { workspace } from "../cli/workspace.ts";
import { expectToTellApart, hunt } from "./hunt.ts";
import { alteredEngine } from "./planted.ts";

/** The rock and the water lie far from Baba and apart, behind a wall with one gap. */
const FAR_LEVEL = `suite: baba
cases:
  - id: far
    title: A rock can be sunk
    board: |
      baba   .   .     wall  .     .   .     .  .      .
      .      .   .     wall  .     .   rock  .  water  .
      .      .   .     wall  .     .   .     .  .      .
      .      .   .     .     .     .   .     .  .      .
      wall   wall wall wall  wall  wall wall wall wall  wall
      BABA   IS  YOU   .     ROCK  IS  PUSH  .  .      .
      WATER  IS  SINK  .     WALL  IS  STOP  .  .      .
    expect: { status: playing }
`;

const count = (state, noun) => state.objects.filter(({ name }) => name === noun).length;

async function huntFrom(paths, suite, engine, options = {}) {
  const warnings = [];
  const { origins } = await readOwnFiles(paths);
  return { ...(await hunt(suite, engine, { origins, onWarning: (one) => warnings.push(one), ...options })), warnings };
}

test("a fault that takes a walk and some pushes to reach is found, and shrunk to a step", async () => {
  const { path } = workspace({ "far.yaml": FAR_LEVEL });
  const engine = alteredEngine(
    (before, after) => before && count(after, "rock") < count(before, "rock") && { ...after, bonus: true },
  );
  const { cases, out, played } = await huntFrom([path("far.yaml")], "baba", engine, { enough: 1, runs: 10 });
  expect(played).toBeLessThan(10);
  expect(cases[0].moments).toHaveLength(2);
  expect(cases[0].setup.objects.length).toBeLessThanOrEqual(9);
  await expectToTellApart(out, engine);
});

test("games are long, start from the setup as it is, and find nothing in a right engine", async () => {
  const { path } = workspace({ "far.yaml": FAR_LEVEL });
  const [reference, setups] = [referenceEngine(), new Set()];
  const start = (suite, setup) => setups.add(JSON.stringify(setup)) && reference.start(suite, setup);
  const report = await huntFrom([path("far.yaml")], "baba", { ...reference, start }, { runs: 5 });
  expect([...setups]).toEqual([JSON.stringify((await readOwnFiles([path("far.yaml")])).origins[0].setup)]);
  expect(report.steps).toBeGreaterThan(5 * 60);
  expect(conclusionOf(report, false).exitCode).toBe(0);
});

test("a rule whose deck rests on hash order is played in one settled order, and its fault is shrunk", async () => {
  const { path, read, write } = workspace();
  const design = JSON.parse(read("rules/singles.json"));
  design.classes.card.default_properties.suit = { type: "enum", config: [{ value: 0 }, { value: 1 }] };
  write("mine/rule.json", JSON.stringify({ name: "Mine", playerCount: 2, design }));
  write("mine/package.json", "{}");
  const engine = alteredEngine((_before, after) => after.discard_pile.length > 1 && { ...after, discard_pile: [] });
  const { cases, warnings, out } = await huntFrom([path("mine")], "cards", engine, { enough: 1, runs: 20 });
  expect(warnings).toEqual([expect.stringContaining("hash order decides its deck")]);
  expect(nodeCount(cases[0].setup.design)).toBeLessThan(nodeCount(design));
  await expectToTellApart(out, engine);
  expect((await readOwnFiles([path("mine")])).warnings).toEqual([expect.stringMatching(/package\.json.*left out/)]);
});

test("what the engine cannot play is named, and a search with nothing left is an error", async () => {
  const { path } = workspace({ "far.yaml": FAR_LEVEL });
  const narrow = { words: ["is", "you", "push", "stop", "win"] };
  const { warnings } = await huntFrom([path("far.yaml"), path("baba.yaml")], "baba", referenceEngine(), {
    narrow,
    runs: 3,
  });
  expect(warnings).toContain("far is left out: it needs words:sink");
  await expect(huntFrom([path("far.yaml")], "baba", referenceEngine(), { narrow })).rejects.toThrow(
    /nothing.*words:sink/s,
  );
});

test.each([
  ["missing", "no level, rule or case file is there"],
  ["notes.txt", "not a level, a card rule or a file of cases"],
  ["other.json", "not a level, a card rule or a file of cases"],
  ["broken", "broken/a.l"],
])("--from %s is refused", async (name, message) => {
  const { path } = workspace({ "notes.txt": "a", "other.json": "[]", "broken/a.l": "junk", "broken/a.ld": "" });
  await expect(readOwnFiles([path(name)])).rejects.toThrow(message);
});
