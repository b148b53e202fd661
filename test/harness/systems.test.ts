import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { endTree, startTree } from "../../harness/adapters/process-tree.ts";
import { millisecondsIn, timeoutsOf } from "../../harness/adapters/timeouts.ts";
import { run, serve } from "../../harness/index.ts";
import { commandFor, shellOf } from "../../reports/shell.ts";
import { workspace } from "../cli/workspace.ts";

describe("a printed command", () => {
  test.each([
    ["linux", { PROMPT: "$" }, "posix"],
    ["win32", { PROMPT: "$P$G" }, "cmd"],
    ["win32", {}, "powershell"],
    ["win32", { MSYSTEM: "MINGW64", PROMPT: "$P$G" }, "posix"],
  ])("on %s with %j is for %s", (platform, env, shell) => expect(shellOf(platform, env)).toBe(shell));

  test.each(["cmd", "powershell"])("is the same in %s wherever it can be", (shell) => {
    const words = ["node", "dist\\cli.js", "--filter", "a/b@480", "--words", "is,you", "--", "py a&b.py", "@x", "-a.b"];
    expect(commandFor(shell, words)).toBe(
      'node dist\\cli.js --filter a/b@480 --words "is,you" "--" "py a&b.py" "@x" "-a.b"',
    );
  });

  test.each([
    ['py "my engine.py"', '"py ""my engine.py"""', `'py "my engine.py"'`],
    ["%PATH%", '^%"PATH"^%', "'%PATH%'"],
    ["it's $x", `"it's $x"`, "'it''s $x'"],
    ["my dir\\", '"my dir\\\\"', "'my dir\\'"],
  ])("keeps %s as text on Windows", (word, cmd, powershell) => {
    expect(["cmd", "powershell"].map((shell) => commandFor(shell, ["x", word]))).toEqual([
      `x ${cmd}`,
      `x ${powershell}`,
    ]);
  });

  test("calls a quoted program in PowerShell", () => {
    expect(commandFor("powershell", ["C:\\my tools\\a.exe"])).toBe('& "C:\\my tools\\a.exe"');
  });

  test("gives a POSIX shell its words back", async () => {
    const words = ["a b", "$HOME", "it's", "*", "`id`", "~", "", "#", "a;b"];
    const { stdout } = await execa("sh", ["-c", commandFor("posix", ["printf", "%s\\n", ...words])]);
    expect(stdout.split("\n")).toEqual(words);
  });
});

test("on Windows an adapter is ended with its whole tree", () => {
  const { path, read, folder } = workspace({ taskkill: '#!/bin/sh\necho "$@" > "$0.log"; kill -9 "$2"' });
  chmodSync(path("taskkill"), 0o755);
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  const child = startTree(["sleep", "30"], "win32");
  endTree(child, "win32");
  expect(read("taskkill.log")).toBe(`/pid ${child.pid} /t /f\n`);
});

describe("a time-out", () => {
  test.each([
    ["30s", 30_000],
    [" 1.5 S", 1500],
    ["2m", 120_000],
    ["250ms", 250],
    ["30", 30],
    ["0", 0],
    ...["", "1.5", "-1", "soon", "1e3", "0.1ms", "9999999s"].map((bad) => [bad, undefined]),
  ])("%j is %j", (written, time) => expect(millisecondsIn(written)).toBe(time));

  test("of 0 lifts the limit on hello too, unless that has its own", () => {
    expect(timeoutsOf({ timeout: 0 })).toEqual({ timeout: Infinity, startupTimeout: Infinity });
    expect(timeoutsOf({ timeout: 0, startupTimeout: 9 }).startupTimeout).toBe(9);
  });
});

describe("a line separator in a text is escaped", () => {
  const SEPARATED =
    'suite: baba\ncases: [{id: a, title: t, board: baba, steps: [{do: "\\u2028\\u2029", error: malformed-action}]}]';
  const ESCAPED = '"\\u2028\\u2029"';

  test("in requests, sent or exported", async () => {
    const { path, read, ruleproof } = workspace({ "a.yaml": SEPARATED });
    const hello = JSON.stringify({ protocol: 1, name: "a", version: "1", suites: { baba: {} } });
    const adapter = `read -r _; echo '${hello}'; while read -r line; do printf %s "$line" >> '${path("log")}'; echo '{"state":{}}'; done`;
    await run({ paths: [path("a.yaml")], adapter, timeout: 0 });
    expect(read("log")).toContain(ESCAPED);
    expect((await ruleproof("export", "a.yaml", "--requests")).stdout).toContain(ESCAPED);
  });

  test("in the replies of serve", async () => {
    const output = new PassThrough();
    await serve({ name: "\u2028\u2029" }, new PassThrough().end('{"op":"hello"}'), output);
    expect(await text(output.end())).toContain(ESCAPED);
  });
});
