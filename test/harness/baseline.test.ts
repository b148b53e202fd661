import { renameSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { referenceEngine, run, verdictOf } from "../../harness/index.ts";
import { dealt, walkers, workspace } from "../cli/workspace.ts";

/** The reference, with `spoil(state, step)` applied in the games that have a keke. */
function engineWith(spoil = (state, _step) => state, suites = { baba: {}, cards: {} }) {
  const reference = referenceEngine();
  let [struck, step] = [false, 0];
  const pass = (reply) => (struck && reply.state ? { state: spoil(reply.state, step) } : reply);
  return {
    name: "mine",
    version: "1",
    suites,
    start(suite, setup) {
      [struck, step] = [JSON.stringify(setup).includes("keke"), 0];
      return pass(reference.start(suite, setup));
    },
    step(action) {
      step += 1;
      return pass(reference.step(action));
    },
  };
}

const right = (state) => state;
const moved =
  (rows, from = 1) =>
  (state, step) =>
    step < from ? state : { ...state, objects: state.objects.map((object) => ({ ...object, y: object.y + rows })) };
const crashes = () => {
  throw new Error("boom");
};

function gated(files = { "cases/w.yaml": walkers("rock", "baba", "keke") }) {
  const space = workspace(files);
  const play = (engine, options = {}) =>
    run({ engine, paths: [space.path("cases")], baseline: space.path("known.yaml"), ...options });
  const update = (engine, options = {}) => play(engine, { ...options, updateBaseline: true });
  const changes = async (engine, options = {}) => {
    const results = await play(engine, options);
    const found = Object.fromEntries(results.baseline.changes.map(({ id, kind }) => [id, kind]));
    expect(verdictOf(results).exitCode).toBe(Object.keys(found).length > 0 ? 1 : 0);
    return found;
  };
  const edit = (name, from, to) => {
    expect(space.read(name)).toMatch(from);
    space.write(name, space.read(name).replace(from, to));
  };
  return { ...space, update, changes, edit };
}

describe("a known failure", () => {
  const reordered = (state, step) => {
    const { objects, ...rest } = moved(1)(state, step);
    return { objects: objects.toReversed().map(({ y, ...object }) => ({ y, uid: Math.random(), ...object })), ...rest };
  };

  test.each([
    ["the same way", moved(1), {}],
    ["the same way, with its objects and keys in another order", reordered, {}],
    ["with another wrong answer", moved(2), { keke: "changed" }],
    ["otherwise at a later step only", (state, step) => moved(step)(state, step), { keke: "changed" }],
    ["and then crashes", (state, step) => (step === 2 ? crashes() : moved(1)(state, step)), { keke: "worse" }],
    ["earlier", moved(1, 0), { keke: "worse" }],
    ["later", moved(1, 2), { keke: "changed" }],
    ["by a crash", crashes, { keke: "worse" }],
    ["no more", right, { keke: "unexpected-pass" }],
  ])("that fails %s", async (_how, spoil, expected) => {
    const { update, changes } = gated();
    await update(engineWith(moved(1)));
    expect(await changes(engineWith(spoil))).toEqual(expected);
  });

  test("of a quirk case that passes has gained the original's bug", async () => {
    const { update, changes, edit } = gated();
    edit("cases/w.yaml", "id: keke", "id: keke\n    covers: [baba.pull.later-unblocked]");
    await update(engineWith(moved(1)));
    expect(await changes(engineWith())).toEqual({ keke: "quirk-gained" });
  });

  test("that is flaky may pass or differ, but not crash, and an update keeps it", async () => {
    const { update, changes, edit, read } = gated();
    await update(engineWith(moved(1)));
    edit("known.yaml", "id: keke", "id: keke\n    flaky: true");
    const before = read("known.yaml");
    for (const spoil of [right, moved(2, 0)]) {
      expect(await changes(engineWith(spoil))).toEqual({});
      await update(engineWith(spoil));
      expect(read("known.yaml")).toBe(before);
    }
    expect(await changes(engineWith(crashes))).toEqual({ keke: "worse" });
  });

  test("that is flaky may not crash after it differs, until an update accepts that", async () => {
    const { update, changes, edit } = gated();
    const crashesAfter = (rows) => engineWith((state, step) => (step === 2 ? crashes() : moved(rows)(state, step)));
    await update(engineWith(moved(1)));
    edit("known.yaml", "id: keke", "id: keke\n    flaky: true");
    expect(await changes(crashesAfter(1))).toEqual({ keke: "worse" });
    await update(crashesAfter(1));
    expect(await changes(crashesAfter(2))).toEqual({});
  });

  test("is held to its wrong answers only until chance comes in", async () => {
    const chill = `suite: baba
cases:
  - id: keke
    title: A chill keke wanders
    board: |
      .    .    .
      .    keke .
      KEKE IS   CHILL
    expect: { status: playing, rules: [keke is chill] }
    steps: [{ do: wait, expect: { board: . keke . } }]`;
    const { update, changes } = gated({ "cases/w.yaml": chill });
    const wandering = (rows, rules) => engineWith((state, step) => ({ ...moved(rows)(state, step), rules }));
    await update(wandering(3, []));
    expect(await changes(wandering(4, []))).toEqual({});
    expect(await changes(wandering(3, ["keke is you"]))).toEqual({ keke: "changed" });
  });

  test("hides nothing that follows a refusal which the case expects", async () => {
    const { update, changes, edit } = gated({ "cases/w.yaml": walkers("keke") });
    edit("cases/w.yaml", /(steps:\n.*\n)/, "$1      - { do: sideways, error: malformed-action }\n");
    await update(engineWith(moved(1)));
    expect(await changes(engineWith((state, step) => moved(step)(state, step)))).toEqual({ keke: "changed" });
  });

  test("in a count of cards is the same whichever cards there are, and whatever else they carry", async () => {
    const { update, changes, write } = gated({});
    write(
      "cases/c.yaml",
      `suite: cards\ncases:${dealt("counted", "{ $length: 3 }")}${dealt("held", "{ $includes: [card_5] }")}`,
    );
    const dealing = (from, to) => {
      const reference = referenceEngine();
      const start = (suite, setup) => {
        const { state } = reference.start(suite, setup);
        const ann = state.hands.bob.slice(from, to).map((card) => ({ ...card, uid: Math.random() }));
        return { state: { ...state, hands: { ...state.hands, ann } } };
      };
      return { ...reference, start };
    };
    await update(dealing(0, 2));
    expect(await changes(dealing(0, 2))).toEqual({});
    expect(await changes(dealing(1, 3))).toEqual({ held: "changed" });
    expect(await changes(dealing(0, 1))).toEqual({ counted: "changed", held: "changed" });
  });
});

describe("a declaration", () => {
  const WAS = { baba: { words: ["is", "you", "win"], lacks: ["transform"] }, cards: {} };

  test.each([
    [{ baba: { words: ["is", "you"], lacks: ["transform"] } }, "baba.words", "declares-less"],
    [{ baba: { ...WAS.baba, lacks: ["transform", "stacked-text"] } }, "baba.lacks", "declares-less"],
    [{ baba: { ...WAS.baba, nouns: ["rock", "baba", "keke"] } }, "baba.nouns", "declares-less"],
    [{ baba: { ...WAS.baba, actions: ["right"] } }, "baba.actions", "declares-less"],
    [{ baba: { ...WAS.baba, reports: ["status", "objects"] } }, "baba.reports", "declares-less"],
    [{ cards: { reports: ["status", "hands", "pending_action"] } }, "cards.reports", "declares-less"],
    [{ baba: { lacks: ["transform"] } }, "baba.words", "declares-more"],
  ])("%j is a change though no case shows it", async (now, key, kind) => {
    const { update, changes } = gated();
    await update(engineWith(right, WAS));
    expect(await changes(engineWith(right, { ...WAS, ...now }))).toEqual({ [`hello.${key}`]: kind });
  });

  test("that drops a version is a change, and choosing one is not", async () => {
    const { update, changes, edit, read } = gated();
    edit("cases/w.yaml", "cases:", "versions: [448, 480]\ncases:");
    const both = engineWith(right, { baba: { versions: ["448", "480"] } });
    await update(both);
    const before = read("known.yaml");
    expect(await changes(engineWith(right, { baba: {} }))).toEqual({ "hello.baba.versions": "declares-less" });
    expect(await changes(both, { narrow: { versions: ["480"] } })).toEqual({});
    await update(both, { narrow: { versions: ["480"] } });
    expect(read("known.yaml")).toBe(before);
  });

  test("implies its skips, so they are not listed, and a new one is no change", async () => {
    const { update, changes, read, write } = gated();
    const partial = engineWith(right, { baba: { words: ["is", "you"] } });
    const winning = (noun) => walkers(noun).replace(`${noun} . .`, `${noun} . WIN`);
    write("cases/a.yaml", winning("flag"));
    await update(partial);
    write("cases/b.yaml", winning("wall"));
    expect(read("known.yaml")).not.toContain("flag");
    expect(await changes(partial)).toEqual({});
  });
});

describe("a case that passed", () => {
  const covering = (noun) => walkers(noun).replace("title:", "covers: [baba.word.you]\n    title:");
  const FILES = { "cases/a.yaml": covering("rock"), "cases/b.yaml": covering("baba") + covering("keke").slice(18) };
  const SELECTIONS = [
    {},
    { filters: ["*k*"] },
    { filters: ["baba.word.*"] },
    { kind: "rule" },
    { suite: "baba" },
    { shard: { index: 1, count: 2 } },
  ];

  test.each(SELECTIONS)("cannot vanish under %j", async (selection) => {
    const { update, changes, path } = gated(FILES);
    await update(engineWith());
    renameSync(path("cases/a.yaml"), path("cases/a.yaml.txt"));
    expect(await changes(engineWith(), selection)).toEqual({ rock: "gone" });
    await update(engineWith(), selection);
    expect(await changes(engineWith())).toEqual({});
  });

  test.each(SELECTIONS)("cannot turn advisory under %j", async (selection) => {
    const { update, changes, edit } = gated(FILES);
    await update(engineWith());
    edit("cases/a.yaml", "title:", "advisory: true\n    title:");
    expect(await changes(engineWith(), selection)).toEqual({ rock: "now-advisory" });
  });

  test.each([{ kind: "rule" }, { filters: ["baba.word.you"] }])("cannot slip out of %j", async (selection) => {
    const { update, changes, edit } = gated(FILES);
    await update(engineWith());
    edit("cases/a.yaml", "baba.word.you", "baba.pull.later-unblocked");
    expect(await changes(engineWith(), selection)).toEqual({ rock: "gone" });
  });

  test("is not missed by a run that would not have chosen it", async () => {
    const { update, changes, path } = gated(FILES);
    await update(engineWith());
    expect(await changes(engineWith(), { paths: [path("cases/b.yaml")] })).toEqual({});
    rmSync(path("cases/a.yaml"));
    expect(await changes(engineWith(), { filters: ["keke"] })).toEqual({});
  });

  test("is missed through a glob in a folder whose name looks like one, and through a link", async () => {
    const { update, changes, path, write } = gated({ "a (copy)/w.yaml": walkers("rock", "baba") });
    await update(engineWith(), { paths: [path("a (copy)")] });
    write("a (copy)/w.yaml", walkers("baba"));
    symlinkSync(path("a (copy)"), path("link"));
    for (const given of ["a (copy)", "*/*.yaml", "link/*.yaml"])
      expect(await changes(engineWith(), { paths: [path(given)] })).toEqual({ rock: "gone" });
  });
});

test("format 1 lets a release withdraw a bundled case, but not the user one of theirs", async () => {
  const { changes, write, edit } = gated();
  const withdrawn = "baba/has/eaten-see-each-other";
  const listing = (id) => `format: 1\nsuiteHash: abc\nsuites: [baba]\ncases: [{ id: ${id}, status: failed }]\n`;
  write("known.yaml", listing(withdrawn));
  expect(await changes(engineWith(), { paths: undefined, filters: [withdrawn, "baba/first-rung/you-*"] })).toEqual({});
  write("known.yaml", listing("keke"));
  edit("cases/w.yaml", "id: keke", "id: keke\n    advisory: true");
  expect(await changes(engineWith())).toEqual({ keke: "now-advisory" });
});

test("a crash is never advisory", async () => {
  const { edit, path } = gated();
  edit("cases/w.yaml", "id: keke", "id: keke\n    advisory: true");
  const exitCode = async (spoil) =>
    verdictOf(await run({ engine: engineWith(spoil), paths: [path("cases")] })).exitCode;
  expect(await exitCode(moved(1))).toBe(0);
  expect(await exitCode(crashes)).toBe(1);
  expect(await exitCode((state, step) => (step === 2 ? crashes() : moved(1)(state, step)))).toBe(1);
});

describe("an update", () => {
  const FORMAT_1 = `# ours
format: 1
suiteHash: abc # from March
suites: [baba] # cards come later
cases:
  # see the tracker
  - id: keke
    suite: baba # not cards
    status: failed # still
    step: 1
    from: cases/w.yaml
    reason: &why too shy
  - { id: flag, suite: baba, status: skipped, from: cases/x.yaml, reason: *why }
  - { id: wall, suite: baba, status: skipped, from: cases/x.yaml }
`;

  test("migrates format 1 with every reason and comment, and format 1 gates until then", async () => {
    const { update, changes, read, write } = gated();
    write("cases/x.yaml", walkers("flag", "wall").replaceAll(" . .\n", " . WIN\n"));
    write("known.yaml", FORMAT_1);
    const declaring = (...words) => ({ baba: { words } });
    const engine = engineWith(moved(1), declaring("is", "you"));
    expect(await changes(engine)).toEqual({});
    expect(await changes(engineWith(moved(1, 0), declaring("is", "you")))).toEqual({ keke: "worse" });

    await update(engine);
    const text = read("known.yaml");
    for (const kept of [...FORMAT_1.match(/#.*/g), "format: 2", "id: flag"]) expect(text).toContain(kept);
    expect([text.match(/too shy/g).length, text.includes("wall")]).toEqual([2, false]);
    expect(await changes(engine)).toEqual({});
    expect(await changes(engineWith(moved(2), declaring("is", "you")))).toEqual({ keke: "changed" });
  });

  test("beside others loses nothing", async () => {
    const { update, read } = gated();
    await Promise.all([1, 2, 3].map((index) => update(engineWith(), { shard: { index, count: 3 } })));
    expect(read("known.yaml")).toContain("ids: [baba, keke, rock]");
  });

  test.each(["known.yaml", "known.json"])("writes ids to %s that read back as they were", async (name) => {
    const ids = ["007", "1e5", "true", "null", "a:b", "a,b]", "#x", "*y", "点数"];
    const line = (id) =>
      JSON.stringify({ id, suite: "baba", setup: {}, start: { state: { status: "won" } }, steps: [] });
    const { update, changes, path } = gated({ "cases/r.jsonl": ids.map(line).join("\n") });
    await update(engineWith(), { baseline: path(name) });
    expect(await changes(engineWith(), { baseline: path(name) })).toEqual({});
  });

  test("refuses to write what it could not read", async () => {
    const id = (index) => `${index}`.padEnd(1 << 20, "x");
    const line = (index) =>
      JSON.stringify({ id: id(index), suite: "baba", setup: {}, start: { state: { status: "won" } }, steps: [] });
    const { update, has } = gated({ "cases/r.jsonl": [1, 2, 3, 4, 5].map(line).join("\n") });
    await expect(update(engineWith())).rejects.toThrow("could not be read again");
    expect(has("known.yaml")).toBe(false);
  });
});
