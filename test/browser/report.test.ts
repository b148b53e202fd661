import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { run } from "../../harness/index.ts";
import { badgeSvg } from "../../reports/badge.ts";
import { compareRuns } from "../../reports/compare/comparison.ts";
import { comparisonPage } from "../../reports/compare/page.tsx";
import { reportPage } from "../../reports/html/page.tsx";
import { junitXml } from "../../reports/junit.ts";
import { CLI, ROOT } from "../cli/workspace.ts";
import { caseResult, faultyEngine, heldTo, hostileResults, resultsOf } from "../reports/fixtures.ts";
import {
  choose,
  expectBoard,
  expectInSight,
  expectText,
  folder,
  isOnDisk,
  overflowOf,
  ruleproof,
  travel,
  useBrowser,
} from "./browser.ts";

const open = useBrowser();

const CASES = {
  "baba.yaml": `
suite: baba
clauses:
  - { id: mine.walk.right, kind: rule, statement: YOU walks right. }
  - { id: mine.walk.down, kind: rule, statement: YOU walks down. }
cases:
  - id: mine/walk-right
    title: Baba walks down and right
    covers: [mine.walk.right]
    board: "baba . .\\n. . .\\nBABA IS YOU"
    steps:
      - do: down
      - { do: right, expect: { board: ". . .\\n. baba ." } }
  - id: mine/walk-down
    title: Baba walks down
    covers: [mine.walk.down]
    board: "baba . .\\n. . .\\nBABA IS YOU"
    steps: [{ do: down, expect: { board: ". . .\\nbaba . ." } }]
`,
  "cards.yaml": `
suite: cards
cases:
  - id: mine/play
    title: A played card leaves the hand
    design: ${JSON.stringify(join(ROOT, "cases/cards/rules/singles.json"))}
    players: [ann, bob]
    steps:
      - do: { player: ann, cards: [card_3] }
        expect: { hands: { ann: [card_1, card_5] } }
`,
};

beforeAll(async () => {
  for (const [name, text] of Object.entries(CASES)) writeFileSync(join(folder, name), text);
  const results = await run({ engine: faultyEngine(), paths: Object.keys(CASES).map((name) => join(folder, name)) });
  writeFileSync(join(folder, "report.html"), await reportPage(results));
  writeFileSync(join(folder, "hostile.html"), await reportPage(hostileResults()));
});

async function openReport(path, options?) {
  const page = await open(path, options);
  await page.waitForSelector("[data-ready]");
  return page;
}

const expectRows = (page) => expect.poll(() => page.locator(".case .case-id").allTextContents());

test("a Baba failure opens on the step that differs, and the keyboard steps back through it", async () => {
  const page = await openReport("report.html");
  await expectText(page.locator("h1")).toBe("Differs");
  const [expected, actual] = [page.locator("#cases .sides .expected"), page.locator("#cases .sides .actual")];
  await expectBoard(expected).toContain("baba at 1,1");
  await expectBoard(actual).toContain("baba:down at 0,1");
  await expectBoard(page.locator("#cases .sides .spare")).toContain("baba:down at 0,1");
  expect(await actual.locator(".ring").count()).toBe(2);
  await expectText(page.locator("#cases").getByLabel("What happened")).toContain("Baba moved right.");

  await page.locator("#cases").getByLabel("Previous step").focus();
  await page.keyboard.press("Home");
  await expectBoard(actual).toContain("baba:right at 0,0");
  await page.keyboard.press("ArrowRight");
  await expectText(page.locator("#cases [aria-current=step]")).toContain("down");
  expect(await actual.locator(".ring").count()).toBe(0);
});

test("a link opens a cards failure, which marks the wrong card and steps back", async () => {
  const page = await openReport("report.html#case=mine/play");
  await expectRows(page).toEqual(["mine/play"]);
  expect(await page.locator("#cases .actual .card.differs small").allTextContents()).toEqual(["#3"]);
  expect(await page.locator("#cases .expected .card").allTextContents()).toEqual(["#1", "#5"]);
  expect(await overflowOf(page)).toBe(0);
  await choose(page.locator("#cases").getByLabel("Previous step"));
  await expectText(page.locator("#cases .actual .zone", { hasText: "ann" })).toMatch(/to act.*#1.*#3.*#5/);
});

test("search, filters and the coverage map narrow the list, and a reload keeps it", async () => {
  const page = await openReport("report.html");
  await expectRows(page).toEqual(["mine/walk-right", "mine/play"]);
  await page.getByLabel("Search cases").fill("played HAND");
  await expectRows(page).toEqual(["mine/play"]);
  await page.reload();
  await expectRows(page).toEqual(["mine/play"]);

  await page.getByRole("link", { name: "mine.walk.right: fail" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expectRows(page).toEqual(["mine/walk-down"]);
  await page.getByRole("button", { name: "Show the others" }).click();
  await page.getByLabel("suite").selectOption("baba");
  await expectRows(page).toEqual(["mine/walk-right", "mine/walk-down"]);
});

test("without scripts the page still gives the verdict and the failures", async () => {
  const html = readFileSync(join(folder, "report.html"), "utf8");
  writeFileSync(join(folder, "stripped.html"), html.replace(/<script.*<\/script>/s, ""));
  const page = await open("stripped.html");
  await expectRows(page).toEqual(["mine/walk-right", "mine/play"]);
  await expectBoard(page.locator("#cases .sides .expected")).toContain("baba at 1,1");
  await page.getByText("A played card leaves the hand").click();
  expect(await page.locator(".case .difference").last().innerText()).toMatch(/hands.ann.*expected.*actual/s);
  expect(await page.locator(".button:visible, button:visible, input:visible, select:visible").count()).toBe(0);
});

async function openResults(results, hash = "") {
  writeFileSync(join(folder, "made.html"), await reportPage(results));
  return openReport(`made.html${hash}`);
}

const titled = (id, status, fields?) => caseResult(id, status, { title: "A case", ...fields });

const FAULTY = `node '${join(ROOT, "test/fixtures/adapter.mjs")}'`;

async function exitCodeOf(command, cwd) {
  return (await execa(command.replace("ruleproof", `node '${CLI}'`), { shell: true, cwd, reject: false })).exitCode;
}

test("the adapter's command is typed once, and a rerun command then writes the report that it promises", async () => {
  const source = { file: "baba.yaml", line: 1 };
  const page = await openResults(
    resultsOf(["mine/walk-down", "mine/walk-right"].map((id) => titled(id, "failed", { source }))),
  );
  expect(await page.getByRole("button", { name: "Copy" }).count()).toBe(0);
  await page.getByLabel("Your adapter's command").first().fill(`${FAULTY} refuse`);
  await page.getByText("mine/walk-right", { exact: true }).click();
  await expect.poll(() => page.getByRole("button", { name: "Copy" }).count()).toBe(2);
  const command = await page.locator(".command pre").last().textContent();
  expect(await exitCodeOf(command, folder)).toBe(1);
  await expectRows(await openReport("one-case/index.html")).toEqual(["mine/walk-right"]);
});

test("a cause's example runs from any folder if the page is on disk, and else from beside its file", async () => {
  const adapter = `${FAULTY} idle`;
  await expect(
    ruleproof("run", "--filter", "baba/first-rung/you-*", "--adapter", adapter, "--out", "causes"),
  ).rejects.toMatchObject({ exitCode: 1 });
  const cause = (await openReport("causes/index.html")).locator(".cause").first();
  await cause.getByLabel("Your adapter's command").fill(adapter);
  await expectText(cause.locator(".command pre")).toContain("idle");
  const command = await cause.locator(".command pre").textContent();
  expect(await exitCodeOf(command, isOnDisk ? ROOT : join(folder, "causes"))).toBe(1);
});

test("skips are summed up, found as they are worded, and linked to", async () => {
  const needing = (id, ...needs) => titled(id, "skipped", { skip: { needs } });
  const page = await openResults(
    resultsOf([
      titled("f", "failed", { title: "It needs a pull" }),
      needing("a", "words:pull"),
      needing("b", "words:pull", "lacks:stacked-setup"),
    ]),
  );
  await page.getByRole("link", { name: "PULL would unlock 1 case" }).click();
  await expectRows(page).toEqual(["a"]);
  await page.getByText("2 need PULL, 1 needs stacks in the setup").click();
  await page.getByRole("link", { name: "2 cases" }).click();
  await expectRows(page).toEqual(["a", "b"]);
  await travel(page, -1);
  await travel(page, -1);
  await page.getByLabel("Search cases").fill("needs stacks in the setup");
  await expectRows(page).toEqual(["b"]);
  await page.getByLabel("Search cases").fill("needs PULL");
  await expectRows(page).toEqual(["a", "b"]);
});

test("a link that is followed again brings its list back into sight", async () => {
  const page = await openReport("report.html");
  for (const _ of ["once", "again"]) {
    await page.getByRole("link", { name: "mine.walk.right: fail" }).evaluate((link) => link.click());
    await expectInSight(page.getByLabel("Search cases"));
    await page.evaluate(() => scrollTo(0, 0));
  }
});

test("advisory differences are not among the failures in the cap's notice", async () => {
  const page = await openResults(resultsOf([titled("f", "failed"), titled("a", "failed", { advisory: true })]));
  await expectText(page.locator("#cases .aside")).toContain("0 of 1 failure can");
});

test("a comparison names what broke and what was fixed between each run and the next", async () => {
  const runs = [
    ["passed", "failed"],
    ["failed", "passed"],
    ["passed", "passed"],
  ].map(([a, b], index) => ({
    file: `run-${index}`,
    results: resultsOf([titled("a", a), titled("b", b)]),
  }));
  writeFileSync(join(folder, "compare.html"), comparisonPage(compareRuns(runs)));
  const page = await open("compare.html");
  expect(await page.locator(".fold summary, .case-id").allInnerTexts()).toEqual([
    "Broke (1)",
    "a",
    "Fixed (1)",
    "b",
    "Broke (0)",
    "Fixed (1)",
    "a",
  ]);
  await expectText(page.locator(".matrix tbody td").nth(1)).toBe("1/2 +1 -1");
  expect(await overflowOf(page)).toBe(0);
});

test("with a baseline the list opens on the changes, those of no case among them", async () => {
  const cases = [titled("known", "failed"), titled("new", "failed")];
  const page = await openResults(resultsOf(cases, heldTo(["regression", "new"], ["suite-dropped", "cards"])));
  await expectRows(page).toEqual(["new"]);
  await expectText(page.getByRole("button", { pressed: true })).toBe("changed 2");
  await expectText(page.locator("#cases > .panel")).toContain("suite dropped cards");
});

test("a link to a clause shows its cases though they pass, and a version narrows them", async () => {
  const page = await openResults(
    resultsOf([titled("a", "passed"), titled("a@480", "passed", { version: "480" })]),
    "#clause=baba.push.chain",
  );
  await expectRows(page).toEqual(["a", "a@480"]);
  await page.getByLabel("version").selectOption("448");
  await expectRows(page).toEqual(["a"]);
  await page.locator(".panel", { hasText: "version 480" }).getByRole("link").click();
  await expectRows(page).toEqual(["a@480"]);
});

test("hostile text and misshapen states are drawn as text, even with the page's policy off", async () => {
  const page = await openReport("hostile.html", { bypassCSP: true });
  await choose(page.locator(".case:not([open]) summary"));
  await expect.poll(() => page.locator("#cases .actual .picture").count()).toBe(2);
  await expectText(page.locator(".stderr")).toContain("</script><img src=x");
  expect(await page.locator("img, a:not([href^='#'])").count()).toBe(0);
  expect(await page.evaluate(() => window.owned)).toBeUndefined();
  expect(await overflowOf(page)).toBe(0);

  await choose(page.getByRole("link", { name: "Link to this case" }).last());
  await expect.poll(() => page.locator(".case").count()).toBe(1);
});

test("an XML parser reads the JUnit file and the badge of a hostile run", async () => {
  const page = await openReport("report.html", { bypassCSP: true });
  const tagsOf = (xml) =>
    page.evaluate(
      (text) =>
        [...new DOMParser().parseFromString(text, "text/xml").querySelectorAll("*")].map(({ tagName }) => tagName),
      xml,
    );
  const tags = new Set(await tagsOf(junitXml(hostileResults())));
  expect(tags).toEqual(new Set(["testsuites", "testsuite", "testcase", "error", "failure", "properties", "property"]));
  expect(await tagsOf(badgeSvg(hostileResults()))).not.toContain("parsererror");
});
