import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { CLI, faulty, ROOT, walkers, workspace } from "./workspace.ts";

const THREE = { "w.yaml": walkers("baba", "keke", "rock") };

describe("an adapter that misbehaves in one case", () => {
  test.each([
    ["crash", "crashed", "exited with code 3"],
    ["hang", "timed-out", "no reply within 1500 ms"],
    ["log", "crashed", "not JSON (logs belong on stderr): debug: moving"],
    ["twice", "crashed", "more than one line"],
    ["empty", "crashed", 'neither "state" nor "error"'],
    ["endless", "crashed", "over 32 MB"],
    ["deep", "crashed", "nests deeper"],
    ["idle", "failed", "at step 1 (right)"],
    ["refuse", "failed", "does-not-beat"],
    ["no-rules", "failed", "as the engine reports this field"],
    ["no-dir", "failed", "{name, x, y, dir}"],
    ["unsupported", "skipped", 'answered "unsupported"'],
  ])("%s costs that case alone, and the run exits 1", async (fault, status, told) => {
    const { ruleproof, spawned, statuses } = workspace(THREE);
    // What is left of a broken adapter must not keep the command from ending.
    const start = ["crashed", "timed-out"].includes(status) ? spawned : ruleproof;
    const timeout = fault === "hang" ? "1500" : "30000";
    const { exitCode, stdout } = await start(
      "run",
      "w.yaml",
      "--out",
      "out",
      "--timeout",
      timeout,
      faulty(`${fault}@keke`),
    );
    expect(statuses()).toEqual({ baba: "passed", keke: status, rock: "passed" });
    expect(stdout).toContain(told);
    expect(exitCode).toBe(1);
  });

  test("the end of its stderr is shown, as text", async () => {
    const { stdout } = await workspace(THREE).ruleproof("run", "w.yaml", faulty("crash@keke"));
    expect(stdout).toContain("thread 'main' panicked \\u001b[31m<b>");
    expect(stdout).not.toContain("\u001b");
  });
});

describe("an adapter that misbehaves throughout", () => {
  test.each(["idle", "refuse", "no-table", "own-codes"])(
    "%s fails even a small part of the cards suite",
    async (fault) => {
      const { exitCode } = await workspace().ruleproof("run", "--suite", "cards", "--shard", "1/25", faulty(fault));
      expect(exitCode).toBe(1);
    },
  );

  test.each(["unsupported", "crash", "hang"])("%s on the cards suite exits 2", async (fault) => {
    const timeout = fault === "hang" ? "200" : "30000";
    const { exitCode } = await workspace().ruleproof("run", "--suite", "cards", "--timeout", timeout, faulty(fault));
    expect(exitCode).toBe(2);
  });

  test("five crashes from the first case stop the run", async () => {
    const { ruleproof, results } = workspace();
    const { stdout } = await ruleproof("run", "--out", "out", "--jobs", "2", faulty("crash"));
    expect(results().cases).toHaveLength(5);
    expect(stdout).toContain("the first 5 cases all crashed or timed out");
  });

  test.each([
    ["crash-for-refusal", "crashed"],
    ["limit-for-refusal", "failed"],
  ])("%s never passes as the refusal, even where any code would", async (fault, status) => {
    const { ruleproof, statuses } = workspace();
    const suites = { cards: { reports: ["status", "hands", "pending_action", "discard_pile"] } };
    await ruleproof("run", "cards.yaml", "--out", "out", faulty(fault, suites));
    expect(Object.values(statuses())).toEqual([status, status]);
  });
});

describe("a failed hello stops the run once, with advice", () => {
  test.each([
    [["--startup-timeout", "500", ...faulty("silent")], "flush stdout"],
    [["--adapter", "no-such-engine"], "not found"],
    [["--", "no-such-engine"], "could not be started"],
    [["--adapter", "cat"], 'has no "name"'],
    [["--module", "baba.yaml"], "Unknown file extension"],
    [["--adapter", " "], "--adapter is empty"],
  ])("%j", async (engine, advice) => {
    const { exitCode, all } = await workspace().ruleproof("run", "baba.yaml", "--jobs", "3", engine);
    expect(all).toContain(advice);
    expect(all.match(/did not answer|adapter's hello|is empty/g)).toHaveLength(1);
    expect(exitCode).toBe(2);
  });
});

describe("no child outlives the harness", () => {
  // An orphan may stay a zombie where nothing reaps it, as in a container.
  const isRunning = (pid) => {
    try {
      return !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  };

  test.runIf(process.platform === "linux").each(["SIGINT", "SIGTERM", "SIGKILL", "a time-out"])(
    "after %s",
    async (ending) => {
      const { spawned, read } = workspace({ "w.yaml": walkers("baba") });
      const run = spawned("run", "w.yaml", "--timeout", ending === "a time-out" ? "3000" : "60000", faulty("block"));
      const pids = await vi.waitFor(
        () =>
          read("pids")
            .match(/^(\d+) (\d+)$/)
            .slice(1),
        { timeout: 30_000 },
      );
      expect(pids.every(isRunning)).toBe(true);
      if (ending.startsWith("SIG")) run.kill(ending);
      expect((await run).exitCode).not.toBe(0);
      await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 5000 });
    },
  );
});

describe("a correct engine", () => {
  test("gets the same results in this process and through `serve`", async () => {
    const { ruleproof, read } = workspace();
    const part = ["run", "--shard", "1/9"];
    const direct = await ruleproof(part, "--out", "direct");
    const served = await ruleproof(part, "--out", "served", "--adapter", `"${process.execPath}" "${CLI}" serve`);
    expect([direct.exitCode, served.exitCode]).toEqual([0, 0]);
    expect(read("served/results.json") === read("direct/results.json")).toBe(true);
  });

  test("may end its lines with CRLF", async () => {
    expect((await workspace().ruleproof("run", "baba.yaml", "cards.yaml", faulty("crlf"))).exitCode).toBe(0);
  });

  test("may be a module, which may log, and whose endless loop is only a time-out", async () => {
    const module = `
      import { referenceEngine } from ${JSON.stringify(`${ROOT}/dist/test/reference.js`)};
      const engine = referenceEngine();
      export default { ...engine, async start(suite, setup) {
        console.log("starting");
        while (JSON.stringify(setup).includes("keke")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
        return engine.start(suite, setup);
      } };`;
    const { ruleproof, statuses } = workspace({ ...THREE, "my engine.mjs": module });
    await ruleproof("run", "w.yaml", "--module", "my engine.mjs", "--timeout", "2000", "--out", "out");
    expect(statuses()).toEqual({ baba: "passed", keke: "timed-out", rock: "passed" });
  });
});
