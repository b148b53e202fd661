import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { referenceEngine } from "../../harness/adapters/reference.ts";
import { conclusionOf } from "../../harness/fuzz/summary.ts";
import { BabaGame } from "../../reference/baba/game.ts";
import { startBaba } from "../../reference/baba/index.ts";
import { Session } from "../../reference/session.ts";
import { expectToTellApart, hunt } from "./hunt.ts";
import { alteredEngine, BABA_FAULTS, babaEngine, CARDS_FAULTS, cardsEngine } from "./planted.ts";

const narrow = { words: ["is", "you", "push", "stop", "move", "sink"] };
const sinkAndUndo = BABA_FAULTS["undo does not bring back what has sunk"];
const shuffleAndDeal = CARDS_FAULTS["a deal that follows a shuffle has no filter"];
const textOf = (file) => readFileSync(file, "utf8");

const FIRST_RUNG = {
  words: ["is", "you", "push", "stop", "win"],
  nouns: ["cat", "dog", "bird"],
  actions: ["up", "down", "left", "right"],
  lacks: ["transform", "stacked-setup", "stacked-text", "setup-facing", "id-order"],
  reports: ["status", "objects"],
};

test("a fault that shows again and again is reported once, by what it needs", async () => {
  const { findings, files } = await hunt("baba", babaEngine(sinkAndUndo), { narrow, runs: 50 });
  expect(files).toHaveLength(1);
  expect(findings[0].cause.suspects).toEqual(["sink", "undo"]);
  expect(findings[0].repeats).toBeGreaterThan(1);
});

test("a fault that any word can show is reported once, and needs none", async () => {
  const engine = alteredEngine((_before, after) => ({
    ...after,
    rules: after.rules.filter((rule) => / you$/.test(rule)),
  }));
  const { findings } = await hunt("baba", engine, { narrow, runs: 12 });
  expect(findings.map(({ cause }) => [cause.symptom, cause.suspects])).toEqual([["rules", []]]);
});

test("a fault in every state does not hide one that shows later", async () => {
  const engine = alteredEngine((before, after, action) => ({
    ...((before && sinkAndUndo(before, after, action)) || after),
    bonus: true,
  }));
  const { findings } = await hunt("baba", engine, { narrow, runs: 110 });
  expect(findings.map(({ cause }) => cause.symptom)).toEqual(["bonus", "objects"]);
});

test("a finding expects only what differs, and its title says what that is", async () => {
  const engine = alteredEngine((_before, after) => ({ ...after, table: { ...after.table, extra: 1 } }));
  const { cases } = await hunt("cards", engine, { enough: 1, seed: 7 });
  expect(cases[0].moments.map((moment) => moment.expect)).toEqual([
    { table: { $exact: expect.not.objectContaining({ extra: 1 }) } },
  ]);
  expect(cases[0].title).toBe("At the start, table.extra differs: expected (absent), got 1");
  expect(cases[0].note).toContain("seed 7");
});

test("the same seed gives the same files, and a rerun replaces nothing", async () => {
  const again = (options) => hunt("cards", cardsEngine(shuffleAndDeal), { enough: 1, ...options });
  const first = await again();
  const [file] = first.files;
  const text = textOf(file);
  expect((await again()).files.map((other) => [basename(other), textOf(other)])).toEqual([[basename(file), text]]);
  expect((await again({ out: first.out })).files).toEqual([file]);

  const edited = text.replace("    design:", "    name: Mine\n    design:");
  writeFileSync(file, edited);
  const { cases } = await again({ out: first.out });
  expect(textOf(file)).toBe(edited);
  expect(new Set(cases.map(({ id }) => id)).size).toBe(2);
});

test("a partial engine is sent only what it declares, and its findings are not skipped", async () => {
  const sent = new Set();
  const wrong = alteredEngine((_before, after) => after.status === "won" && { ...after, status: "playing" }, {
    baba: FIRST_RUNG,
  });
  const start = (suite, setup) => {
    for (const { name, dir } of setup.objects) sent.add(name.replace("text_", "")).add(dir);
    return wrong.start(suite, setup);
  };
  const step = (action) => sent.add(action) && wrong.step(action);
  const engine = { ...wrong, start, step };
  const { out } = await hunt("baba", engine, { enough: 1 });
  expect([...sent].sort()).toEqual([...FIRST_RUNG.words, ...FIRST_RUNG.nouns, ...FIRST_RUNG.actions].sort());
  await expectToTellApart(out, engine);
});

test("nothing is found in a right engine whose dice fall otherwise", async () => {
  const session = new Session();
  const engine = {
    ...referenceEngine(),
    start: (_suite, setup) => session.start(startBaba, setup, { seed: 99 }),
    step: (action) => session.step(action),
  };
  const report = await hunt("baba", engine, {
    runs: 30,
    narrow: { words: ["is", "you", "chill", "often", "seldom", "tele", "move"] },
  });
  expect(report).toMatchObject({ judged: 30, findings: [], unconfirmed: [] });
  expect(conclusionOf(report, false).exitCode).toBe(0);
});

test("with a second engine, that one's answers are the right ones", async () => {
  const against = { engine: cardsEngine(shuffleAndDeal) };
  const { findings } = await hunt("cards", referenceEngine(), { enough: 1, against });
  expect(findings[0].cause.suspects).toEqual(["prop_pair", "shuffle"]);
  expect((await hunt("cards", cardsEngine(shuffleAndDeal), { runs: 100, against })).findings).toEqual([]);
});

test("wrong answers that no case can repeat do not pass for a clean search", async () => {
  let starts = 0;
  const engine = alteredEngine((before, after) => !before && ++starts === 5 && { ...after, bonus: true });
  const report = await hunt("baba", engine, { narrow, runs: 10 });
  expect(report.files).toEqual([]);
  expect(conclusionOf(report, false)).toEqual({
    exitCode: 2,
    text: "The engine went wrong, but no single case shows it.",
  });
});

test("declining what is declared is a finding, as it turns a run red", async () => {
  const reference = referenceEngine();
  const start = (suite, setup) =>
    setup.objects.some(({ name }) => name === "text_sink")
      ? { error: { code: "unsupported", message: "to do" } }
      : reference.start(suite, setup);
  const report = await hunt("baba", { ...reference, start }, { narrow, runs: 20 });
  expect(report.findings.map(({ cause }) => cause.suspects)).toEqual([["sink"]]);
  expect(conclusionOf(report, false).exitCode).toBe(1);
  await expectToTellApart(report.out, { ...reference, start }, "skipped");
});

test("an engine that declares 480 and plays 448 gets a finding of 480, and one of 448 alone is sent no such setup", async () => {
  const reference = referenceEngine();
  const start = (suite, { version: _, ...setup }) => reference.start(suite, setup);
  const engine = { ...reference, start };
  const { cases, out } = await hunt("baba", engine, { enough: 1 });
  expect(cases.map(({ version }) => version)).toEqual(["480"]);
  await expectToTellApart(out, engine);
  const report = await hunt("baba", referenceEngine(), {
    runs: 15,
    against: { engine: { ...engine, suites: { baba: {} } } },
  });
  expect(report).toMatchObject({ judged: 15, findings: [] });
});

test("an engine that lets a malformed design through gets a small finding", async () => {
  const reference = referenceEngine();
  const start = (suite, setup) => {
    const result = reference.start(suite, setup);
    return result.error?.code === "missing-jump-target" ? { error: { code: "missing-next", message: "" } } : result;
  };
  const { cases, out } = await hunt("cards", { ...reference, start }, { enough: 1 });
  expect(cases[0].moments).toMatchObject([{ error: "missing-jump-target" }]);
  expect(JSON.stringify(cases[0].setup).length).toBeLessThan(500);
  await expectToTellApart(out, { ...reference, start });
});

test("an engine that refuses every setup gets one finding, whatever the right answers were", async () => {
  const engine = { ...referenceEngine(), start: () => ({ error: { code: "malformed-setup", message: "" } }) };
  const { findings } = await hunt("cards", engine, { runs: 40 });
  expect(findings.map(({ cause }) => cause.symptom)).toEqual(["wrong malformed-setup"]);
});

test("an engine with another hash order answers otherwise, and gives no finding", async () => {
  const conduct = { seed: 0, inHashOrder: (items) => items.toReversed() };
  const [session, reference] = [new Session(), referenceEngine()];
  const sorted = ({ state }) =>
    state.objects
      .map((object) => JSON.stringify(object))
      .sort()
      .join();
  let differing = 0;
  const counted = (result, usual) => {
    differing += Number(sorted(result) !== sorted(usual));
    return result;
  };
  const engine = {
    ...reference,
    start: (suite, setup) =>
      counted(
        session.start((board) => BabaGame.start(board, conduct), setup),
        reference.start(suite, setup),
      ),
    step: (action) => counted(session.step(action), reference.step(action)),
  };
  const report = await hunt("baba", engine, {
    runs: 150,
    narrow: { words: ["is", "you", "all", "make", "eat", "has", "empty"] },
  });
  expect(differing).toBeGreaterThan(0);
  expect(report).toMatchObject({ judged: 150, findings: [], unconfirmed: [] });
});
