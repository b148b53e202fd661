import { gzipSync } from "node:zlib";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { CLI, faulty, walkers, workspace } from "./workspace.ts";

describe("run", () => {
  test("a failure gives its clause, place, step, difference, boards and a command that reruns it", async () => {
    const { ruleproof, folder } = workspace();
    const { stdout } = await ruleproof("run", "baba.yaml", faulty("idle"));
    expect(stdout).toMatch(/baba\.pull\.later-unblocked\nFrom the second pulled object on/);
    for (const told of [
      "baba.yaml:14",
      "at step 1 (right)",
      "before right",
      "expected  rock at 3,0; baba at 4,0",
      "[baba]",
    ]) {
      expect(stdout).toContain(told);
    }
    const rerun = await execa(stdout.match(/rerun: (.*)/)[1], { shell: true, cwd: folder, reject: false });
    expect(rerun).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("0 of 1 passed") });
  });

  test.each([
    [["--filter", "nothing-like-it"], "no case was selected"],
    [["missing.yaml"], "missing.yaml: no case or recording file"],
    [["baba.yaml", "*.yml"], "*.yml: no case"],
    [["baba.yaml", "--suite", "cards"], "no case was selected"],
    [["--suite", "babba"], 'did you mean "baba"?'],
    [["--shard", "3/2"], "I from 1 to N"],
    [["--jobs", "many"], "whole number"],
    [["--adaptor", "x"], "Did you mean --adapter?"],
    [["--update-baseline"], "add --baseline"],
    [["--"], "no command follows"],
    [["baba.yaml", "--out", "cards.yaml/out"], "cannot write"],
  ])("%j exits 2", async (options, told) => {
    expect(await workspace().ruleproof("run", options)).toMatchObject({
      exitCode: 2,
      all: expect.stringContaining(told),
    });
  });

  test("an advisory case neither decides the exit code nor counts as judged", async () => {
    const { ruleproof } = workspace({
      "w.yaml": walkers("baba", "keke").replace("id: keke", "id: keke\n    advisory: true"),
    });
    expect(await ruleproof("run", "w.yaml", faulty("idle@keke"))).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("of which 1 differ"),
    });
    expect((await ruleproof("run", "w.yaml", "--filter", "keke")).exitCode).toBe(2);
  });

  test("a reply may omit only the fields that a case says the original cannot give", async () => {
    const { ruleproof, statuses } = workspace({
      "w.yaml": walkers("baba", "keke").replace("id: keke", "id: keke\n    unreported: [rules]"),
    });
    await ruleproof("run", "w.yaml", "--out", "out", faulty("no-rules"));
    expect(statuses()).toEqual({ baba: "failed", keke: "passed" });
  });

  test.runIf(process.platform === "linux")("--out in a folder that takes no new entries exits 2", async () => {
    expect(await workspace().ruleproof("run", "baba.yaml", "--out", "/proc/ruleproof/out")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("cannot write"),
    });
  });

  test("--out replaces its own files and nobody else's", async () => {
    const { ruleproof, read, has } = workspace({ "mine/index.html": "my page" });
    for (const _ of [1, 2]) expect((await ruleproof("run", "baba.yaml", "--out", "out")).exitCode).toBe(0);
    expect((await ruleproof("run", "baba.yaml", "--out", "mine")).exitCode).toBe(2);
    expect([read("mine/index.html"), has("mine/results.json")]).toEqual(["my page", false]);
  });

  test("a write that fails half way leaves the earlier reports whole", async () => {
    const { ruleproof, read, folder } = workspace();
    await ruleproof("run", "baba.yaml", "--out", "out");
    const before = read("out/results.json");
    const script = `trap '' XFSZ; ulimit -f 8; "$0" "$1" run cards.yaml --out out`;
    const { exitCode, stderr } = await execa("sh", ["-c", script, process.execPath, CLI], {
      cwd: folder,
      reject: false,
    });
    expect([exitCode, read("out/results.json")]).toEqual([2, before]);
    expect(stderr).toContain("cannot write");
  });

  test("the adapter's command, which may hold a secret, is in no report", async () => {
    const { ruleproof, read } = workspace();
    await ruleproof(
      "run",
      "baba.yaml",
      "--out",
      "out",
      "--adapter",
      `TOKEN=hunter2 ${faulty("idle").slice(1).join(" ")}`,
    );
    for (const file of ["results.json", "junit.xml", "summary.md", "index.html"])
      expect(read(`out/${file}`)).not.toContain("hunter2");
  });
});

describe("recording files", () => {
  const setup = { width: 1, height: 1, objects: [] };
  const line = (changes = {}) =>
    JSON.stringify({
      id: "r",
      suite: "baba",
      tags: [],
      setup,
      start: { state: { status: "playing" } },
      steps: [],
      ...changes,
    });

  test("may have a BOM, CRLF and blank lines", async () => {
    const { ruleproof } = workspace({ "r.jsonl": `\ufeff${line()}\r\n\r\n${line({ id: "s" })}` });
    expect((await ruleproof("run", "r.jsonl")).stdout).toContain("Conforms: 2 of 2 passed");
  });

  test("may write null for no error, and be long with brackets in its texts", async () => {
    const start = { state: { status: "playing" }, error: null };
    const { ruleproof } = workspace({ "r.jsonl": line({ start, tags: ['"[['.repeat(1 << 19)] }) });
    expect((await ruleproof("run", "r.jsonl")).stdout).toContain("Conforms: 1 of 1 passed");
  });

  test.each([
    [{ start: { state: { objects: [null] } } }, [], 1],
    [{ start: { state: { rules: [{ toString: 1 }, 1] } } }, [], 1],
    [{ steps: [{ action: { toString: 1 }, result: { error: { code: "malformed-action" } } }] }, ["--actions", "up"], 2],
  ])("gets a verdict though it holds odd values (%#)", async (fields, flags, exitCode) => {
    const { ruleproof } = workspace({ "r.jsonl": line(fields) });
    expect(await ruleproof("run", "r.jsonl", flags)).toMatchObject({ exitCode, stderr: "" });
  });

  test.each([
    ["r.jsonl", `${line()}\n{"id":`, "r.jsonl:2:"],
    ["r.jsonl", `${line()}\n${line()}`, "already used at r.jsonl:1"],
    ["r.jsonl", line({ start: { state: {} } }), "expects nothing"],
    ["r.jsonl", line({ start: { state: { staus: "won" } } }), 'did you mean "status"?'],
    ["r.jsonl", line({ steps: [{ action: "up", result: { stat: {} } }] }), "step 1 is not a RESULT"],
    ["r.jsonl", line({ id: " " }), 'has no "id"'],
    ["r.jsonl", "[".repeat(2 << 20), "nests deeper than 100"],
    ["r.jsonl.gz", gzipSync(line()).subarray(0, 40), "unexpected end of file"],
    ["r.jsonl.gz", gzipSync(Buffer.alloc(40 << 20, "x")), "over 32 MB"],
  ])("a bad %s exits 2 (%#)", async (name, content, told) => {
    expect(await workspace({ [name]: content }).ruleproof("run", name)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(told),
    });
  });
});

describe("export", () => {
  test("gives cases as plain JSON", async () => {
    const [first] = JSON.parse((await workspace().ruleproof("export", "cards.yaml")).stdout);
    expect(first).toMatchObject({
      kind: "rule",
      setup: { player_count: 2 },
      steps: [{}, { error: "does-not-beat" }, {}],
    });
  });

  test("--requests can be piped into an engine, and gives away neither an id nor an expected value", async () => {
    const { stdout: input } = await workspace().ruleproof(
      "export",
      "cards.yaml",
      "--filter",
      "*lower-single*",
      "--requests",
    );
    expect(input).not.toMatch(/lower-single|does-not-beat/);
    const { stdout } = await execa(process.execPath, [CLI, "serve"], { input: `${input}\nnot json\n{"op":"fly"}` });
    const codes = stdout.split("\n").map((reply) => JSON.parse(reply).error?.code);
    expect(codes).toEqual([undefined, undefined, undefined, "does-not-beat", undefined, "bad-request", "bad-request"]);
  });
});

describe("explain", () => {
  test.each([
    ["baba.pull.later-unblocked", "From the second pulled object on"],
    ["PULL", "baba.word.pull"],
    ["quirks-0002", "rock+wall"],
    ["does-not-beat", "error: does-not-beat"],
  ])("%s", async (topic, told) => {
    const { stdout } = await workspace().ruleproof("explain", topic);
    for (const part of [told, "at step 1"]) expect(stdout).toContain(part);
  });

  test("a misspelt topic gets the nearest one", async () => {
    expect(await workspace().ruleproof("explain", "phantum")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('"phantom"'),
    });
  });
});
