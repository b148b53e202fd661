import { expect, test } from "vitest";
import { referenceEngine } from "../../harness/adapters/reference.ts";
import { readOwnFiles } from "../../harness/fuzz/own-files.ts";
import { conclusionOf } from "../../harness/fuzz/summary.ts";
import { nodeCount } from "../../harness/suites/cards/fuzz/design.ts";
import { workspace } from "../cli/workspace.ts";
import { layer, levelFile, PLAIN_LD, TILE } from "../tools/level-files.ts";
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

test("a case's malformed action is played and shrunk like any other", async () => {
  const steps = "[{do: {player: ann, cards: 5}, error: malformed-action}]";
  const { path } = workspace({
    "odd.yaml": `suite: cards\ncases: [{id: a, title: t, design: rules/singles.json, players: [ann, bob], steps: ${steps}}]`,
  });
  const reference = referenceEngine();
  const engine = {
    ...reference,
    step: (action) => reference.step(action.cards === 5 ? { ...action, cards: [] } : action),
  };
  const { cases } = await huntFrom([path("odd.yaml")], "cards", engine, { runs: 1 });
  expect(cases[0].moments[1]).toMatchObject({ action: { cards: 5 }, error: "malformed-action" });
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

test("a level file is read once, played in each declared version, and faces right for an engine that needs it to", async () => {
  const cells = [[TILE.baba, 0, 0, 3], ...[TILE.BABA, TILE.IS, TILE.YOU].map((tile, x) => [tile, x, 1])];
  const { path } = workspace({ "a.l": levelFile(layer(4, 2, cells)), "a.ld": PLAIN_LD });
  const [reference, sent] = [referenceEngine(), new Set()];
  const start = (suite, setup) =>
    sent.add(`${setup.version} ${setup.objects.map(({ dir }) => dir)}`) && reference.start(suite, setup);
  const narrow = { lacks: ["setup-facing"] };
  const { warnings } = await huntFrom(
    [path("a.l"), path("a.ld")],
    "baba",
    { ...reference, start },
    { narrow, runs: 2 },
  );
  expect([...sent]).toEqual(["undefined right,right,right,right", "480 right,right,right,right"]);
  expect(warnings).toEqual([expect.stringContaining("everything facing right")]);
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
