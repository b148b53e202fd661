import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { faultyEngine, PLANTED, planted } from "../../bench/planted-faults.ts";
import { withSavedCauses } from "../../harness/causes/saved.ts";
import { writeReports } from "../../harness/commands/output.ts";
import { referenceEngine, run, verdictOf } from "../../harness/index.ts";
import { mergeShards } from "../../model/merge.ts";
import { markdownSummary } from "../../reports/markdown.ts";
import { terminalReport } from "../../reports/terminal/report.ts";
import { ROOT, workspace } from "../cli/workspace.ts";

const engineWith = (suite, ...names) =>
  faultyEngine(
    suite,
    names.map((name) => PLANTED[suite].find((fault) => fault.name === name)),
  );
const [BOUNCE, SINK] = ["a mover does not bounce", "a sinker survives"];
const filters = ["baba/first-rung/*"];
const clausesOf = ({ causes }) => causes.map(({ clause }) => clause);
const failing = ({ cases }) => cases.filter(({ failure }) => failure).map(({ id }) => id);

test("each fault of the benchmark still fits the engine's source", () => {
  for (const fault of Object.values(PLANTED).flat())
    expect(() => planted(readFileSync(join(ROOT, "reference", fault.file), "utf8"), fault)).not.toThrow();
});

describe("an engine with two faults", () => {
  let engine: unknown;
  let results: unknown;
  beforeAll(async () => {
    engine = await engineWith("baba", BOUNCE, SINK);
    results = await run({ engine, filters });
  });

  test("gets a cause for each, with its cases and about the gain that mending it brings", async () => {
    expect(clausesOf(results).toSorted()).toEqual(["baba.move.bounce", "baba.word.sink"]);
    expect(results.causes.flatMap(({ cases }) => cases).sort()).toEqual(failing(results).sort());
    const sink = results.causes.find(({ clause }) => clause === "baba.word.sink");
    const gained =
      failing(results).length - failing(await run({ engine: await engineWith("baba", BOUNCE), filters })).length;
    expect(Math.max(sink.gain / gained, gained / sink.gain)).toBeLessThan(1.5);
    expect(sink.summary).toBe("When SINK destroys an object, the engine keeps an object that the original removes.");
    expect(sink.passage.lines.join()).toMatch(/sink/i);
  });

  test("has examples that are small, pass on the reference and fail on it", async () => {
    for (const { example } of results.causes) {
      expect(example.failure.playback.setup.objects.length).toBeLessThanOrEqual(8);
      expect(example.case.steps).toHaveLength(1);
    }
    const { path } = workspace();
    await writeReports(path("out"), results);
    const paths = [path("out/baba-examples.txt")];
    expect(verdictOf(await run({ paths })).detail).toBe("2 of 2 passed");
    expect(verdictOf(await run({ paths, engine })).detail).toBe("0 of 2 passed, 2 failed");
  });

  test("reads of both, and sees a board, in the first ten lines", () => {
    const options = { colour: false, verbose: false, rerun: () => "", locate: () => "" };
    const top = terminalReport(results, options).split("\n").slice(0, 10).join("\n");
    for (const told of ["baba.move.bounce", "baba.word.sink", "would pass", "│  expected"]) expect(top).toContain(told);
    for (const report of [terminalReport(results, options), markdownSummary(results)])
      expect(report).toMatch(/Its simplest case: [^\n]*SINK/);
    expect(markdownSummary(results).match(/^###.*/m)[0]).toContain("Mend first: 2 causes");
  });

  test("gets the same causes from merged shards", async () => {
    const shards = [];
    for (const index of [1, 2]) shards.push(await run({ engine, filters, shard: { index, count: 2 } }));
    const merged = await withSavedCauses(mergeShards(shards.map((shard) => ({ file: "", results: shard }))), shards);
    const essence = ({ causes }) => causes.map(({ example, ...cause }) => ({ ...cause, hasExample: !!example }));
    expect(essence(merged)).toEqual(essence(results));
  });

  test("has only the new one ranked, where a baseline knows the other", async () => {
    const baseline = workspace().path("known.yaml");
    await run({ engine: await engineWith("baba", BOUNCE), filters, baseline, updateBaseline: true });
    expect(clausesOf(await run({ engine, filters, baseline }))).toEqual(["baba.word.sink"]);
  });
});

test("a wrong facing that the case does not check is blamed for the wrong move that follows", async () => {
  const { path } = workspace({
    "c.yaml": `suite: baba
cases:
  - id: later
    title: A mover walks on the way that UP has turned it
    board: |
      .     .   .
      keke  .   .
      KEKE  IS  MOVE
      KEKE  IS  UP
    steps:
      - { do: [wait, wait], expect: { board: ". keke .\\n. . ." } }`,
  });
  const edit = ["refreshStatusAndFacing(world);", "refreshStatus(world);"];
  const engine = await faultyEngine("baba", [{ name: "UP turns nothing", file: "baba/turn/turn.ts", edit }]);
  const { cases, causes } = await run({ engine, paths: [path("c.yaml")], shard: { index: 1, count: 1 } });
  expect(cases[0].failure).toMatchObject({ step: 2, blame: { step: 1, wrong: [{ symptom: "facing" }] } });
  expect(causes[0].clause).toBe("baba.word.up");
});

test("a card engine's wrong operator is named, with an example that it fails", async () => {
  const engine = await engineWith("cards", "at least means more than");
  const results = await run({ engine, filters: ["cards/operators/*"] });
  expect(clausesOf(results)).toEqual(["cards.op.at-least"]);
  const { path } = workspace();
  await writeReports(path("out"), results);
  const paths = [path("out/cards-examples.txt")];
  expect([await run({ paths }), await run({ paths, engine })].map((one) => verdictOf(one).exitCode)).toEqual([0, 1]);
});

test("a green run asks the engine for nothing more", async () => {
  const reference = referenceEngine();
  let starts = 0;
  const start = (suite, setup) => {
    starts += 1;
    return reference.start(suite, setup);
  };
  const { cases, causes } = await run({ engine: { ...reference, start }, filters });
  expect([starts, causes]).toEqual([cases.length, undefined]);
});

describe("a cause is named after what the engine gets wrong", () => {
  const boardOnly = { filters, narrow: { reports: ["status", "objects"] } };

  test("a misreading, though the engine lists no rules", async () => {
    const {
      causes: [cause],
    } = await run({ engine: await engineWith("baba", "nothing is read downward"), ...boardOnly });
    expect(cause.clause).toBe("baba.basics.reading");
    expect(cause.summary).toMatch(/^When a sentence reads downward/);
  });

  test("an order of effects, and not the words that it affects", async () => {
    const results = await run({ engine: await engineWith("baba", "WIN comes before destruction"), ...boardOnly });
    const { causes } = results;
    expect(causes[0].cases.toSorted()).toEqual(failing(results).sort());
    expect(causes.map(({ clause, summary }) => [clause, summary])).toEqual([
      [
        "baba.destroy.order",
        "When another effect acts beside WIN, the engine ends the level, where the original plays on.",
      ],
    ]);
  });

  test("a word that it ignores, though that acts under several clauses", async () => {
    const edit = [/(function isFragile.*\{)/, "$1 return false;"];
    const faults = [
      PLANTED.baba.find(({ name }) => name === "WEAK never shatters"),
      { name: "nothing is fragile", file: "baba/queries/query.ts", edit },
    ];
    const engine = await faultyEngine("baba", faults);
    const results = await run({
      engine,
      filters: ["baba/*weak*"],
      narrow: { versions: ["448"] },
    });
    const [cause] = results.causes;
    expect(cause.clause).toBe("baba.word.weak");
    expect(cause.cases.length).toBeGreaterThan(0.8 * failing(results).length);
  });
});
