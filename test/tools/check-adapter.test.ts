import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, isAlive, workspace } from "../cli/workspace.ts";

const CARDS = '{"cards":{}}';

async function check(habit, suites = '{"baba":{}}', ...options) {
  const space = workspace();
  const adapter = [process.execPath, join(import.meta.dirname, "flawed-adapter.mjs"), habit, suites];
  const result = await space.ruleproof("check-adapter", options, "--", adapter);
  const pids = readdirSync(space.folder).filter((name) => name.endsWith(".pid"));
  expect(pids).not.toEqual([]);
  expect(pids.filter(isAlive)).toEqual([]);
  return { ...result, mistakes: result.stdout.split("\n").filter((line) => line.startsWith("mistake")) };
}

describe("a sound adapter", () => {
  test("the reference passes every check, with no advice", async () => {
    const { exitCode, stdout } = await workspace().ruleproof("check-adapter", "--", process.execPath, CLI, "serve");
    expect(stdout.match(/^ok/gm)).toHaveLength(8);
    expect(stdout).not.toMatch(/^advice/m);
    expect(exitCode).toBe(0);
  });

  test.each([
    ["wrong-rules+crlf+extras+shuffles", '{"baba":{}}'],
    ["slow-start", '{"baba":{"nouns":["keke","rock"],"actions":["left"],"reports":["status","objects"]}}'],
  ])("%s is no mistake, and dying on an unknown op earns advice", async (habit, suites) => {
    const { exitCode, stdout, mistakes } = await check(habit, suites);
    expect(mistakes).toEqual([]);
    expect(stdout).toMatch(/^advice .* on an unknown "op"/m);
    expect(exitCode).toBe(0);
  });

  test("checks that saw no state are not listed as passed", async () => {
    const { exitCode, stdout } = await check("declines");
    expect(stdout).toContain("no state was checked");
    expect(stdout).not.toMatch(/^ok .*(declared fields|earlier games)/m);
    expect(exitCode).toBe(0);
  });
});

const NAMED = {
  "no-flush": "answers only once stdin closes",
  "no-newline": "does not end with a newline",
  stderr: "replies on stderr",
  logs: "logs on stdout",
  "json-logs": "logs on stdout",
  "glued-logs": "logs on stdout",
  pretty: "pretty-printed",
  "single-quotes": "not JSON",
  twice: "no request asked for",
  "hello-key": '"suite", and lacks "suites"',
  "result-key": '"State", and lacks "state"',
  unwrapped: 'neither "state" nor "error"',
  "state-key": '"objets", and lacks "objects"',
  "object-key": '"direction", and lacks "dir"',
  "string-x": "x is a string, not a number",
  "null-list": "rules is null, not a list",
  status: 'status cannot be "running"',
  capitals: "dir has capitals",
  "keeps-game": "keeps state across start",
  "early-step": "a step before a start",
  "short-buffer": "long line",
  stays: "does not exit when stdin closes",
  "one-shot": "exited with code 0 before it replied",
  "camel-case": '"pendingAction", and lacks "pending_action"',
  latin1: "non-ASCII",
  "question-marks": "non-ASCII",
};

// Habits that do not hide each other share a check, which takes seconds.
test.each([
  ["no-flush"],
  ["no-newline"],
  ["stderr"],
  ["single-quotes"],
  ["one-shot"],
  ["hello-key+object-key+string-x+null-list+status+logs+pretty"],
  ["capitals+glued-logs+early-step+short-buffer+stays"],
  ["state-key+json-logs+twice"],
  ["result-key"],
  ["unwrapped"],
  ["keeps-game"],
  ["latin1", CARDS],
  ["question-marks+camel-case", CARDS],
])("%s is named, and nothing else is", async (habits, suites) => {
  const { exitCode, mistakes } = await check(habits, suites);
  const named = habits.split("+").map((habit) => NAMED[habit]);
  expect(named.filter((text) => !mistakes.some((mistake) => mistake.includes(text)))).toEqual([]);
  expect(mistakes.filter((mistake) => !named.some((text) => mistake.includes(text)))).toEqual([]);
  expect(exitCode).toBe(1);
});

test("a version or an extra that it declares and refuses is named", async () => {
  const { mistakes } = await check("plain-only", '{"baba":{"versions":["448","480"],"extras":["tick"]}}');
  expect(mistakes).toEqual([
    expect.stringContaining("declares versions:480"),
    expect.stringContaining("declares extras:tick"),
  ]);
});

test("a flush that is missed only after hello is named too", async () => {
  const { mistakes } = await check("late-no-flush", undefined, "--timeout", "1000");
  expect(mistakes).toEqual(["mistake it answers only once stdin closes"]);
});

test("taking one read for one request is named", async () => {
  const { mistakes } = await check("drops-lines", undefined, "--timeout", "2000");
  expect(mistakes).toEqual(["mistake it mishandles several requests that arrive together"]);
});

describe("exit 2", () => {
  test("for a silent adapter, which is ended", async () => {
    const { exitCode, stderr } = await check("silent", undefined, "--startup-timeout", "3000");
    expect(stderr).toContain("wrote nothing in 3000 ms");
    expect(exitCode).toBe(2);
  });

  test.each([
    [["--adapter", "no-such-program-here"], "exited with code 127"],
    [["--", "no-such-program-here"], "could not be started"],
    [["--module", "missing.mjs"], "missing.mjs"],
    [[], "no adapter is named"],
  ])("for %j", async (words, message) => {
    const { exitCode, stderr } = await workspace().ruleproof("check-adapter", words);
    expect(stderr).toContain(message);
    expect(exitCode).toBe(2);
  });
});
