import { posix } from "node:path";
import { globSync } from "glob";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { layOut } from "../../reports/games/cards/flow-layout.ts";
import { graphOf } from "../../reports/games/cards/flows.ts";
import { viewOf } from "../../reports/games/index.ts";
import { casePath, clausePath } from "../../reports/site/paths.ts";
import { siteFiles } from "../../reports/site/site.tsx";
import { readDocument } from "../../reports/site/written-spec.ts";
import { versionedCases } from "../../reports/versioned-cases.ts";
import { workspace } from "../cli/workspace.ts";
import { CLAUSE, HOSTILE, oneForEachClause } from "./fixtures.ts";

test("the site has every clause and case, all its links lead somewhere in it, and it can be written again", async () => {
  const { ruleproof, spawned, read, path } = workspace();
  expect((await spawned("site", "--out", "site")).exitCode).toBe(0);
  const files = new Map(
    globSync("**", { cwd: path("site"), nodir: true, posix: true }).map((file) => [file, read(`site/${file}`)]),
  );
  const leadsSomewhere = (link) => {
    const [file, anchor] = link.replace(/\?.*/, "").split("#");
    return files.has(file) && (!anchor || files.get(file).includes(`id="${anchor}"`));
  };
  const links = [...files]
    .filter(([file]) => file.endsWith(".html"))
    .flatMap(([file, html]) =>
      [...html.matchAll(/ (?:href|src|action)="(?!data:)([^"]*)"/g)].map(([, link]) =>
        link.startsWith("#") ? file + link : posix.join(posix.dirname(file), link),
      ),
    );
  const { cases, clauses } = await loadBundled();
  const places = [...new Set([...links, ...clauses.map(clausePath), ...versionedCases(cases).map(casePath)])];
  expect(places.length).toBeGreaterThan(clauses.length + versionedCases(cases).length);
  expect(places.filter((link) => !leadsSomewhere(link))).toEqual([]);
  expect(files.get("index.html")).toContain("data-player");
  for (const page of ["baba/areas/pull.html", "baba/words/pull.html"]) {
    expect(files.get(page)).toMatch(/id="rules".*baba.pull.chain.*id="quirks".*pull.later-unblocked.*id="spec"/s);
    expect(files.get(page)).toContain("baba.empty.pull-locked");
  }
  expect(files.get("cards/areas/play.html")).toContain("cards.quirk.leader-not-freed");
  expect(files.get("cards/words/node-19.html")).toContain("cards.quirk.shuffle-reverses");
  const quirks = files.get("baba/quirks.html").match(/class="tag quirk"/g).length;
  expect(files.get("index.html")).toContain(`<b>${quirks}</b> quirks`);
  expect((await ruleproof("site", "--out", "site")).exitCode).toBe(0);
});

test("a case of each clause, and each malformed one, can be drawn by its game's player", async () => {
  const { cases } = await loadBundled();
  for (const { id, suite, setup, moments } of [
    ...oneForEachClause(cases),
    ...cases.filter(({ moments }) => moments[0].error),
  ]) {
    const { Player } = await viewOf(suite).playable();
    const html = renderToString(h(Player, { setup, moments }));
    expect(html, id).toContain("Expected");
    expect(html, id).not.toMatch(/NaN|undefined|\[object /);
  }
});

test("the site does not replace somebody's index.html", async () => {
  const { ruleproof, read, has } = workspace({ "site/index.html": "mine" });
  expect((await ruleproof("site", "--out", "site")).exitCode).toBe(2);
  expect([read("site/index.html"), has("site/search.html")]).toEqual(["mine", false]);
});

const caseOf = (id, fields) => ({
  id,
  suite: "baba",
  kind: "rule",
  title: id,
  source: { file: "f", line: 1 },
  moments: [{}],
  ...fields,
});

test("a quirk's page has the wiki's claim, its cases, its contrasts and its evidence", async () => {
  const quirk = { ...CLAUSE, id: "baba.push.odd", kind: "quirk", note: "The wiki differs: It is even." };
  const files = await siteFiles({
    version: "1",
    hash: "h",
    plainWords: new Map(),
    clauses: [CLAUSE, quirk],
    cases: [
      caseOf("fires", { covers: [quirk.id], confirmed: true, evidence: "quirks-7" }),
      caseOf("near", { covers: [CLAUSE.id], contrasts: [quirk.id] }),
    ],
    documents: [{ suite: "baba", name: "push", markdown: "# Push\n\n- Unrelated.\n- It is odd (`baba.push.odd`).\n" }],
  });
  const page = files.get(clausePath(quirk));
  expect(page).toMatch(
    /It is even.*1 of 1 confirmed.*id="fires".*>confirmed<.*quirks-7.*does not fire.*id="near".*not confirmed.*It is odd/s,
  );
  expect(page).not.toContain("Unrelated");
});

test("hostile ids stay in the folder, and hostile text stays text", async () => {
  const clause = { ...CLAUSE, id: "../../up", statement: HOSTILE, note: HOSTILE };
  const cases = [caseOf(HOSTILE, { covers: [clause.id], note: HOSTILE, evidence: HOSTILE, setup: HOSTILE })];
  const files = await siteFiles({
    version: "1",
    hash: "h",
    clauses: [clause],
    cases,
    documents: [],
    plainWords: new Map(),
  });
  expect([...files.keys()].filter((file) => file.split("/").includes(".."))).toEqual([]);
  expect(files.get(clausePath(clause))).not.toContain("<img");
});

test("the written spec runs no HTML, loads no image and links only to the web and to itself", () => {
  const markdown = `# T\n\n<script>a()</script>\n\n<kbd><img src=x onerror=a()></kbd> ![i](http://example.com/i.png)
[bad](javascript:a()) [out](../../secret.md) [turn](turn.md#undo) [web](https://example.com/")`;
  const [{ html }] = readDocument({ suite: "baba", name: "x", markdown }, new Map()).sections;
  expect(html).not.toMatch(/<(script|img|kbd)/);
  expect([...html.matchAll(/href="([^"]*)"/g)].map(([, href]) => href)).toEqual([
    "../../baba/spec/turn.html#undo",
    "https://example.com/&quot;",
  ]);
});

test("a flow is laid out with its exits and its values, whatever its ids and its faults", () => {
  const flow = {
    1: { type: 17, next: "constructor", content: { next: "1" } },
    constructor: { type: 16, content: { condition: "toString", next_true: "constructor", next_false: "missing" } },
    toString: { type: 14, content: { operator: 1, lval: "1", rval: "+2" } },
    broken: null,
  };
  const { nodes, edges } = layOut(graphOf(flow));
  expect(edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`)).toEqual([
    "1 next constructor",
    "constructor yes constructor",
    "toString value constructor",
    "1 value toString",
  ]);
  expect(nodes[2].detail).toBe("1 > +2");
  expect(JSON.stringify(edges) + nodes.map(({ x, y }) => x + y)).not.toContain("NaN");
});
