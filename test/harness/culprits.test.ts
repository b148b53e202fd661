import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { run, verdictOf } from "../../harness/index.ts";
import { stopRule } from "../../harness/run/stop-rule.ts";
import { rerunArguments } from "../../reports/rerun.ts";
import { ROOT, workspace } from "../cli/workspace.ts";

/** Cases c1, c2 and so on, each with a board of that width and one step. */
function stillCases(count) {
  const one = (width) =>
    `  - {id: c${width}, title: t, board: "baba${" .".repeat(width - 1)}", steps: [{do: wait, expect: {status: playing}}]}\n`;
  return `suite: baba\ncases:\n${Array.from({ length: count }, (_, index) => one(index + 1)).join("")}`;
}

function engine(fault, count = 10) {
  const space = workspace({ "still.yaml": stillCases(count) });
  const adapter = [process.execPath, join(ROOT, "test/fixtures/still-adapter.mjs"), space.path("log"), fault];
  const play = async (options = {}) => {
    const results = await run({ paths: [space.path("still.yaml")], adapter, timeout: 60_000, ...options });
    const failing = results.cases.filter(({ status }) => status !== "passed");
    return { results, failing, culprits: failing.map(({ id }) => id), exitCode: verdictOf(results).exitCode };
  };
  const sent = (op) => space.read("log").match(new RegExp(`^${op}$`, "gm")).length;
  return { ...space, adapter, play, sent };
}

describe("a fault that follows a reply is charged to the case that brought it about", () => {
  test.each([
    ["aborts@3", "SIGKILL after its last reply"],
    ["aborts@3,4,5,10", "SIGKILL after its last reply"],
    ["quits@1,10", "exited with code 0 after its last reply"],
    ["dies-later@3", "exited with code 4"],
    ["repeats@3,10", "more than one line"],
    ["repeats-late@3,7", "more than one line"],
    ["logs-late@3,10", "not JSON"],
    ["lags@4", "more than one line"],
  ])("%s", async (fault, message) => {
    const { failing, culprits, exitCode } = await engine(fault).play();
    expect(culprits).toEqual(fault.match(/\d+/g).map((width) => `c${width}`));
    for (const { status, failure } of failing)
      expect({ status, ...failure }).toMatchObject({
        status: "crashed",
        step: 1,
        message: expect.stringContaining(message),
      });
    expect(exitCode).toBe(1);
  });

  test("a hang after a reply", async () => {
    const { failing } = await engine("sticks@2", 3).play({ timeout: 1000 });
    expect(failing).toMatchObject([{ id: "c2", status: "timed-out" }]);
  });

  test("an extra reply that takes several games to come", async () => {
    expect((await engine("repeats-in-7th").play()).culprits).toEqual(["c7"]);
  });

  test.each(["aborts@3", "repeats-late@3"])("%s gives one result with jobs, in a shard and alone", async (fault) => {
    const { play } = engine(fault, 6);
    const gist = ({ failing }) => failing.map(({ id, status, failure }) => [id, status, failure.step, failure.digest]);
    const whole = gist(await play());
    for (const options of [{ jobs: 2 }, { shard: { index: 1, count: 2 } }, { filters: ["c3"] }])
      expect(gist(await play(options))).toEqual(whole);
  });
});

describe("the cost of finding out", () => {
  test("a right engine is started once, and sent one request more than its cases have", async () => {
    const { play, sent } = engine("none");
    expect((await play()).exitCode).toBe(0);
    expect([sent("hello"), sent("start"), sent("step")]).toEqual([1, 11, 10]);
  });

  test("a goodbye and an error code at the end of input are no fault", async () => {
    expect((await engine("leaves-rudely").play()).exitCode).toBe(0);
  });

  test("an engine that fails throughout plays few cases again, and none is called a leak", async () => {
    const { play, sent } = engine("wrong", 200);
    const { failing } = await play();
    expect(failing.filter(({ failure }) => !failure.leak)).toHaveLength(200);
    expect(sent("hello")).toBeLessThanOrEqual(13);
    expect(sent("step")).toBeLessThanOrEqual(230);
  });

  test("known failures are not played again, and known crashes cost one start between them", async () => {
    for (const [fault, starts] of [
      ["wrong", 1],
      ["crashes@2,4,6", 5],
    ]) {
      const { play, sent, path, write } = engine(fault);
      await play({ baseline: path("known.yaml"), updateBaseline: true });
      write("log", "");
      expect((await play({ baseline: path("known.yaml") })).exitCode).toBe(0);
      expect(sent("hello")).toBe(starts);
    }
  });
});

describe("leaked state", () => {
  test("names the case that left it, for a difference and for a crash", async () => {
    const { failing } = await engine("spoils@6").play();
    expect(failing.map(({ id, status, failure }) => [id, status, failure.leak])).toEqual([
      ["c7", "failed", { after: ["c6"] }],
      ["c8", "failed", { after: ["c6"] }],
      ["c9", "crashed", { after: ["c6"] }],
    ]);
  });

  test("is told in the report, whose rerun command shows it", async () => {
    const { ruleproof, adapter, results } = engine("tires", 5);
    const { stdout } = await ruleproof("run", "still.yaml", "--out", "out", "--", adapter);
    expect(stdout).toContain("leaked state: it passes in a new process, and fails after c4 and 3 cases before that");
    const { cases, selection } = results();
    const rerun = await ruleproof(rerunArguments(cases[4], selection), "--", adapter);
    expect(rerun.stdout).toContain("FAILED c5");
  });

  test("reruns the whole shard where no few cases were found", () => {
    const selection = { paths: [], recorded: true, filters: ["baba/*"], kind: "rule" };
    const result = { id: "a", source: {}, failure: { leak: { shard: { index: 2, count: 4 } } } };
    expect(rerunArguments(result, selection).join(" ")).toBe("run --recorded --filter baba/* --kind rule --shard 2/4");
  });
});

describe("when a run stops", () => {
  test("a failed restart keeps the results so far, and what it logged stays out of them", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const { results, culprits, exitCode } = await engine("starts-once@4").play();
    expect([results.cases.length, culprits, exitCode]).toEqual([4, ["c4"], 2]);
    expect(results.stopped).toContain("could not be started again");
    expect(JSON.stringify(results)).not.toContain("TOKEN");
    expect(logged.mock.calls.join()).toContain("the lock is held");
  });

  test("first crashes stop neither an update of the baseline, a run held to it, nor a shard", async () => {
    const { play, path } = engine("crashes@1,2,3,4,5", 6);
    expect((await play()).exitCode).toBe(2);
    expect((await play({ shard: { index: 1, count: 1 } })).exitCode).toBe(1);
    expect((await play({ baseline: path("known.yaml"), updateBaseline: true })).exitCode).toBe(0);
    expect((await play({ baseline: path("known.yaml") })).exitCode).toBe(0);
  });

  test("ten new hangs in a row stop it, and known ones do not", () => {
    const hang = (id) => ({ result: { id, status: "timed-out" }, fault: { status: "timed-out" } });
    const reasonsWith = (options) =>
      [{ result: { status: "passed" } }, ...Array.from({ length: 10 }, (_, n) => hang(`c${n}`))]
        .map(stopRule(options))
        .filter(Boolean);
    expect(reasonsWith({})).toEqual([expect.stringContaining("10 cases in a row timed out, up to c9")]);
    expect(reasonsWith({ isChange: ({ id }) => id !== "c5" })).toEqual([]);
    expect(reasonsWith({ updateBaseline: true })).toEqual([]);
  });
});

describe("what results keep", () => {
  test("only the stderr of the case in flight, without the folders of this machine", async () => {
    const [{ failure }] = (await engine("crashes@4").play()).failing;
    expect(failure.stderr).toMatch(/^in flight: Error: boom\n.*\(\.\/test\/fixtures\/still-adapter\.mjs:/);
  });

  test("only the suite's fields of a state", async () => {
    const [{ failure }] = (await engine("wrong@1", 1).play()).failing;
    const objects = [{ name: "baba", x: 0, y: 0, dir: "right" }];
    expect(failure.playback.frames[1].actual).toEqual({ state: { status: "won", objects } });
  });

  test("no folder of a module or of ruleproof, in a message or a stack", async () => {
    const { ruleproof, write, read, path, folder } = engine("none", 2);
    const start =
      "start: (suite, { width }) => ({ error: { code: 'no', message: import.meta.url + (width > 1 && a.b) } })";
    write("my engine/e.mjs", `export default { name: "e", version: "1", suites: { baba: {} }, ${start}, step() {} };`);
    await ruleproof("run", "still.yaml", "--module", path("my engine/e.mjs"), "--out", "out");
    expect(read("out/results.json")).toMatch(/no: \.\/my%20engine\/e\.mjs.*<ruleproof>\/dist/s);
    for (const hidden of [folder, ROOT]) expect(read("out/results.json")).not.toContain(hidden);
  });
});
