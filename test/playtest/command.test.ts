import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, workspace } from "../cli/workspace.ts";
import { node } from "../reference/cards-fixtures.ts";
import { branch, showdown, tested } from "./rules.ts";

const faulty = showdown({ match: { judge: branch("", "won", "settle") } });

test("a defect exits 1 with its page and cases, which go once it is mended", async () => {
  const { ruleproof, spawned, read, write, has } = workspace({ "rule.json": JSON.stringify(faulty, null, 2) });
  const first = await spawned("playtest", "rule.json", "--games", "20", "--out", "out");
  expect(first.exitCode).toBe(1);
  expect(first.stdout).toMatch(/^defect rule.json:\d+: match flow, node judge\n {2}Its condition is empty/m);
  expect(read("out/defects.yaml")).toContain("type: wait for cards");
  expect(read("out/playtest.html")).toMatch(/class="chart".*class="node branch failed"/s);

  write("rule.json", JSON.stringify(showdown()));
  const second = await ruleproof("playtest", "rule.json", "--games", "20", "--out", "out", "--json", "--players", "2");
  expect(JSON.parse(second.stdout)).toMatchObject({ format: 1, players: 2, verdict: { exitCode: 0 } });
  expect([second.exitCode, has("out/defects.yaml")]).toEqual([0, false]);
});

test("the guide shows what the command prints", async () => {
  const [, shown] = /^\$ ruleproof playtest ladder.json\n(.*?)\n```/ms.exec(
    readFileSync(join(ROOT, "docs/playtest.md"), "utf8"),
  );
  const ladder = readFileSync(join(ROOT, "cases/cards/rules/games/ladder.json"));
  expect((await workspace({ "ladder.json": ladder }).ruleproof("playtest", "ladder.json")).stdout).toBe(shown);
});

test("a file of another kind exits 2", async () => {
  const { exitCode, stderr } = await workspace().ruleproof("playtest", "cards.yaml");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("give a card rule (.json)")]);
});

describe("the file", () => {
  const saved = (playerCount) => ({ data: { name: "Mine", playerCount, description: "", design: faulty } });

  test("gives its name and its players, unless they are given", () => {
    expect(tested(saved(1)).playtest).toMatchObject({ title: "Mine", players: 1 });
    expect(tested(saved(1), { players: 2 }).playtest.players).toBe(2);
    expect(tested(faulty).playtest).toMatchObject({ title: "rule.json", players: 2 });
  });

  test("has its lines counted from its top, with a byte order mark and CRLF too", () => {
    const { defects, lineOf } = tested(`\ufeff${JSON.stringify(saved(2), null, "\t").replaceAll("\n", "\r\n")}`);
    expect(lineOf(defects[0])).toBe('"condition": "",');
  });

  test.each([
    ['{\n"classes": {},\n}', /rule.json:3: this is not JSON/],
    ['{ "name": "a package" }', /rule.json:1: this is not a card rule/],
    [saved("two"), /rule.json:4: "playerCount" cannot be "two"/],
  ])("is refused with its line if it cannot be tested: %#", (rule, told) => {
    expect(() => tested(rule)).toThrow(told);
  });
});

test("the rule's own text stays text on the page", async () => {
  const markup = "<img src=x>\u001b";
  const design = showdown({
    match: { won: node(19, { next: markup }), [markup]: branch(`${markup}!`, "settle", "settle") },
  });
  const html = await tested({ name: markup, design }).page();
  expect(html).toContain("&lt;img src=x>");
  expect(html).not.toContain("<img");
  expect(html).not.toContain("\u001b");
});

test("the page names the rule's file, but not its folder", async () => {
  expect(await tested(showdown()).page()).toContain("Playtest <span>rule.json</span>");
});
