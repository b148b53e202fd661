import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Adapter } from "../../harness/adapters/adapter.ts";
import { referenceEngine } from "../../harness/index.ts";
import { record } from "../../harness/record/record.ts";
import { faulty, ROOT, walkers, workspace } from "./workspace.ts";

const HEAD = `# mine
suite: baba
cases:
  - id: push
    title:   Spacing stays   # and so do comments
    board: |
      baba rock .    .
      BABA IS   YOU  .
      ROCK IS   PUSH .
    steps:
`;

test.each(["\n", "\r\n"])("it fills in a case that expects nothing, and keeps line breaks of %j", async (lineBreak) => {
  const { ruleproof, read } = workspace({ "c.yaml": `${HEAD}      - do: right # go\n`.replaceAll("\n", lineBreak) });
  expect((await ruleproof("record", "c.yaml")).exitCode).toBe(0);
  const filled = `${HEAD}      - do: right # go
        expect:
          status: playing
          board: |
            .  baba  rock  .
`;
  expect(read("c.yaml")).toBe(filled.replaceAll("\n", lineBreak));
});

test("it changes only what differs, and asks about the same things", async () => {
  const steps = (status, rules, board) => `${HEAD}      - do: right
      - do: right
        expect:
          status: ${status} # stays
          bonus:   false
          rules:${rules}
          board: | # also stays
            ${board}
`;
  const { ruleproof, read } = workspace({
    "c.yaml": steps("won", "\n          - baba is win # within", "baba:up rock . ."),
  });
  await ruleproof("record", "c.yaml", "--refresh");
  expect(read("c.yaml")).toBe(steps("playing", " [baba is you, rock is push] # within", ".  .  baba:right  rock"));
});

test("it restores spoilt cards expectations to what they were", async () => {
  const { spawned, read, write } = workspace();
  const right = read("cards.yaml");
  write(
    "cards.yaml",
    right
      .replace("card_2, card_4, card_6", "card_2")
      .replace("does-not-beat", "cannot-pass")
      .replace("player_id: ann", "player_id: bob"),
  );
  await spawned("record", "cards.yaml", "--refresh");
  expect(read("cards.yaml")).toBe(right);
});

test("it writes nothing after a crash, not even the cases before it", async () => {
  const stale = walkers("baba", "keke").replace("status: playing", "status: won");
  const { ruleproof, read } = workspace({ "w.yaml": stale });
  expect((await ruleproof("record", "w.yaml", "--refresh", faulty("crash@keke"))).exitCode).toBe(2);
  expect(read("w.yaml")).toBe(stale);
});

test("it leaves a case that has evidence, and records the others from the chosen engine", async () => {
  const { ruleproof, read, statuses } = workspace();
  const firstCase = read("baba.yaml").split("\n\n")[0];
  expect(await ruleproof("record", "baba.yaml", "--refresh", faulty("idle"))).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("it has evidence"),
  });
  expect(read("baba.yaml").split("\n\n")[0]).toBe(firstCase);
  await ruleproof("run", "baba.yaml", "--out", "out", faulty("idle"));
  expect(Object.values(statuses())).toEqual(["failed", "passed"]);
});

test("it refuses an edit that would reach another case through an anchor", async () => {
  const shared = walkers("baba", "keke")
    .replace("{ status: playing, board: baba . . }", "&same { status: won }")
    .replace("{ status: playing, board: keke . . }", "*same");
  const { ruleproof, read } = workspace({ "w.yaml": shared });
  expect((await ruleproof("record", "w.yaml", "--refresh", "--filter", "baba")).exitCode).toBe(2);
  expect(read("w.yaml")).toBe(shared);
});

test("it never touches the bundled cases", async () => {
  expect(await workspace().ruleproof("record", `${ROOT}/cases/baba/pull`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("bundled"),
  });
});

test("a board that it writes does not swallow an indented comment below", async () => {
  const content = `${walkers("baba")}      - do: left\n                # back again\n`;
  const { ruleproof, read } = workspace({ "w.yaml": content });
  expect((await ruleproof("record", "w.yaml")).stdout).toContain("1 case recorded");
  expect(read("w.yaml")).toMatch(/expect: \{status: playing.*\n +# back again/);
});

test("it refuses a file whose comments it could not write back", async () => {
  const content = Buffer.from(`# caf\u00e9\n${walkers("baba")}      - do: left\n`, "latin1");
  const { ruleproof, path } = workspace({ "w.yaml": content });
  expect((await ruleproof("record", "w.yaml")).stderr).toContain("w.yaml:1: this line is not UTF-8");
  expect(readFileSync(path("w.yaml"))).toEqual(content);
});

test("it fills in only what is blank, and names the case that differs", async () => {
  const written = walkers("baba").replace("status: playing", "status: won");
  const { ruleproof, read } = workspace({ "w.yaml": `${written}      - do: left\n` });
  expect(await ruleproof("record", "w.yaml")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("left baba: the engine differs at step 0"),
  });
  expect(read("w.yaml").startsWith(`${written}      - do: left\n        expect:\n`)).toBe(true);
});

/** Records `w.yaml` in this process, from the reference with its replies changed. */
async function recordFrom(content, change, { refresh = false } = {}) {
  const space = workspace({ "w.yaml": content });
  const reference = referenceEngine();
  let version: string | undefined;
  const engine = {
    ...reference,
    start(suite, { version: named, ...setup }) {
      version = named;
      return reference.start(suite, setup);
    },
    step: (action) => change(reference.step(action), version, space),
  };
  const adapter = await Adapter.open({ engine });
  const outcome = await record([space.path("w.yaml")], adapter, { refresh }).catch((error) => error);
  return { outcome, text: space.read("w.yaml") };
}

test("a filter that selects nothing is an error, even beside one that does", async () => {
  const paths = [workspace({ "w.yaml": walkers("baba") }).path("w.yaml")];
  await expect(record(paths, await Adapter.open({}), { filters: ["baba", "bbaa"] })).rejects.toThrow("--filter bbaa");
});

test("it never overwrites an edit made meanwhile", async () => {
  const { outcome, text } = await recordFrom(
    `${HEAD}      - do: up\n`,
    (reply, _version, { write }) => write("w.yaml", "edited") ?? reply,
  );
  expect([outcome.message, text]).toEqual([expect.stringContaining("w.yaml was changed meanwhile"), "edited"]);
});

describe("a case of two versions", () => {
  const both = (step) => `versions: [448, 480]\n${HEAD}      - do: wait\n${step}`;
  const winsIn = (winner) => (reply, version) =>
    version === winner ? { state: { ...reply.state, status: "won" } } : reply;
  const statuses = (text) =>
    Object.entries(parse(text).cases[0].steps[0])
      .slice(1)
      .map(([key, { status }]) => `${key} ${status}`);

  test.each([
    ["", winsIn("none"), {}, ["expect playing"]],
    ["", winsIn("480"), {}, ["expect playing", "expect@480 won"]],
    [
      "        expect: { status: playing }\n        expect@480:\n",
      winsIn("480"),
      {},
      ["expect playing", "expect@480 won"],
    ],
    ["        expect: { status: playing }\n", winsIn("480"), {}, ["expect playing"]],
    [
      "        expect: { status: playing }\n",
      winsIn(undefined),
      { refresh: true },
      ["expect won", "expect@480 playing"],
    ],
  ])("gets expect@480 only where they differ (%#)", async (step, change, options, expected) => {
    expect(statuses((await recordFrom(both(step), change, options)).text)).toEqual(expected);
  });
});
