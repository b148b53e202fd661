import { describe, expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { loadCaseFiles } from "../../harness/cases/load.ts";
import { YamlFile } from "../../harness/files/yaml.ts";
import { run } from "../../harness/index.ts";
import { scenarioOf } from "../../model/case.ts";
import { planOf } from "../../model/plan.ts";
import { suiteNamed } from "../../model/suites.ts";
import { workspace } from "../cli/workspace.ts";

const FILE = `
suite: baba
versions: [448, 480]
clauses:
  - { id: mine.old, statement: Old., versions: [448] }
  - { id: mine.new, kind: quirk, statement: New., versions: [480] }
  - { id: mine.both, statement: Both. }
cases:
  - id: both
    title: It differs by version
    covers: [mine.old, mine.new, mine.both]
    board: rock
    expect: { status: playing }
    steps:
      - do: [wait, wait]
        expect: { bonus: false }
        expect@480: { bonus: true }
  - { id: old, title: Old, versions: [448], board: rock, expect: { status: playing } }
  - { id: new, title: New, versions: ["480"], board: rock, expect: { status: playing } }
`;

const load = async (text) => (await loadCaseFiles([new YamlFile("c.yaml", text)])).cases;
const one = (keys, suite = "baba") => load(`suite: ${suite}\ncases:\n  - { id: a, title: A, ${keys} }`);

/** Runs files on an engine that notes the setups that it is sent. */
async function runOn(declaration, options = {}, files = { "c.yaml": FILE }) {
  const { path } = workspace(files);
  const sent = [];
  const reply = {
    state: { status: "playing", objects: [], rules: [], level: { x: 0, y: 0, dir: "down" }, bonus: false },
  };
  const start = (_suite, setup) => sent.push(setup) && reply;
  const engine = { name: "noting", version: "1", suites: { baba: declaration }, start, step: () => reply };
  const results = await run({ engine, paths: Object.keys(files).map(path), ...options });
  return { ...results, sent, ids: results.cases.map(({ id }) => id) };
}

describe("a case with versions", () => {
  test("is one case for each, with that version's setup, expectations, clauses and kind", async () => {
    const [old, recent, ...others] = await load(FILE);
    expect(old).toMatchObject({ id: "both", version: undefined, kind: "rule", covers: ["mine.old", "mine.both"] });
    expect(recent).toMatchObject({ id: "both@480", version: "480", kind: "quirk", covers: ["mine.new", "mine.both"] });
    expect(old.setup).not.toHaveProperty("version");
    expect(recent.setup).toEqual({ ...old.setup, version: "480" });
    expect(old.moments.map((moment) => moment.expect)).toEqual([{ status: "playing" }, undefined, { bonus: false }]);
    expect(recent.moments.map((moment) => moment.expect)).toEqual([{ status: "playing" }, undefined, { bonus: true }]);
    expect(others.map(({ id }) => id)).toEqual(["old", "new@480"]);
  });

  test("may name a clause of both versions for one of them", async () => {
    const cases = await load(FILE.replace("mine.new, mine.both]", "mine.new, mine.both@448]"));
    expect(cases.slice(0, 2).map(({ covers }) => covers)).toEqual([["mine.old", "mine.both"], ["mine.new"]]);
    await expect(load(FILE.replace("mine.both]", "mine.new@448]"))).rejects.toThrow("is not of");
  });

  test("keeps a version that is malformed on purpose", async () => {
    const [{ id, setup }] = await one("versions: [480], setup: { version: 7 }, error: malformed-setup");
    expect([id, setup]).toEqual(["a@480", { version: 7 }]);
  });

  test.each([
    ['"versions" cannot be 500', "versions: [500], board: rock, expect: { bonus: true }"],
    ['"versions" is empty', "versions: [], board: rock, expect: { bonus: true }"],
    ['"expect@480" applies in none', "board: rock, expect: { bonus: true }, expect@480: { bonus: false }"],
    ['"expect" applies in none', "versions: [480], board: rock, expect: { bonus: true }, expect@480: { bonus: false }"],
    ["expects nothing in 448", "versions: [448, 480], board: rock, expect@480: { bonus: false }"],
    ["the setup is of 480", 'versions: [448, 480], setup: { version: "480" }, expect: { bonus: false }'],
  ])("is refused where %s", async (told, keys) => {
    await expect(one(keys)).rejects.toThrow(told);
  });

  test("is refused for a clause of none of its versions, for an id that another's run has, and in cards", async () => {
    await expect(load(FILE.replace("title: Old,", "title: Old, covers: [mine.new],"))).rejects.toThrow("is not of");
    await expect(load(FILE.replace("id: old,", "id: both@480,"))).rejects.toThrow('"both@480" is already used');
    await expect(one("versions: [448], setup: {}, error: no-players", "cards")).rejects.toThrow('key "versions"');
  });
});

describe("a run", () => {
  test("leaves out an undeclared version, and says so", async () => {
    const { ids, sent, undeclaredVersions } = await runOn({});
    expect([ids, undeclaredVersions]).toEqual([["both", "old"], ["baba 480"]]);
    expect(sent.filter((setup) => "version" in setup)).toEqual([]);
    expect((await runOn({ versions: [480] })).undeclaredVersions).toEqual(["baba 448"]);
  });

  test("plays each declared version, and a flag narrows them", async () => {
    const both = { versions: ["448", "480"] };
    const { cases, undeclaredVersions } = await runOn(both);
    expect(cases.map(({ version }) => version)).toEqual([undefined, "480", undefined, "480"]);
    expect(undeclaredVersions).toBeUndefined();
    expect((await runOn(both, { narrow: { versions: ["480"] } })).ids).toEqual(["both@480", "new@480"]);
    expect((await runOn(both, { filters: ["both"] })).ids).toEqual(["both", "both@480"]);
    expect((await runOn(both, { filters: ["both@480"] })).ids).toEqual(["both@480"]);
  });

  test("refuses a flag that would widen the declaration, and an engine of no version", async () => {
    await expect(runOn({}, { narrow: { versions: ["480"] } })).rejects.toThrow("does not declare");
    await expect(runOn({}, { narrow: { extras: ["tick"] } })).rejects.toThrow("does not declare");
    await expect(runOn({ versions: [] })).rejects.toThrow('"versions" of baba is empty');
  });

  test("takes a recording's version from its setup, and keeps its id", async () => {
    const recording = {
      id: "r",
      suite: "baba",
      setup: { version: "480" },
      start: { state: { bonus: false } },
      steps: [],
    };
    const files = { "r.jsonl": JSON.stringify(recording) };
    expect((await runOn({ versions: [480] }, {}, files)).cases).toMatchObject([{ id: "r", version: "480" }]);
    expect((await runOn({}, {}, files)).sent).toEqual([]);
  });
});

describe("extras", () => {
  const baba = suiteNamed("baba");

  test.each([
    ["icons", { objects: [{ name: "level", x: 0, y: 0, dir: "up", icon: "locked" }] }, []],
    ["tick", { objects: [] }, [{ action: "tick" }]],
    ["vocabulary", { objects: [], vocabulary: ["rock"] }, []],
  ])("%s is sent only to an engine that declares it", (extra, setup, steps) => {
    const testCase = { covers: [], setup: { width: 1, height: 1, ...setup }, moments: [{}, ...steps] };
    expect(planOf(baba, testCase, {}).unmet).toEqual([`extras:${extra}`]);
    expect(planOf(baba, testCase, { extras: [extra], actions: ["wait"] }).unmet).toEqual([]);
  });

  test("a case's vocabulary goes into its setup, and its nouns need no object", async () => {
    const [{ setup }] = await one("vocabulary: [Zorp], board: ZORP, expect: { bonus: false }");
    expect(setup.vocabulary).toEqual(["zorp"]);
  });

  test("no bundled case sends an engine that declares {} anything beyond the first protocol", async () => {
    const sent = (await loadBundled()).cases.filter(
      (testCase) => testCase.suite === "baba" && planOf(baba, testCase, {}).unmet.length === 0,
    );
    const isNew = (testCase) => /"(version|vocabulary|icon|path)":|"tick"/.test(JSON.stringify(scenarioOf(testCase)));
    expect(sent.length).toBeGreaterThan(2000);
    expect(sent.filter(isNew).map(({ id }) => id)).toEqual([]);
  });
});
