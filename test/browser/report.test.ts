import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { run } from "../../harness/index.ts";
import { badgeSvg } from "../../reports/badge.ts";
import { reportPage } from "../../reports/html/page.tsx";
import { junitXml } from "../../reports/junit.ts";
import { ROOT } from "../cli/workspace.ts";
import { faultyEngine, hostileResults } from "../reports/fixtures.ts";
import { expectBoard, expectText, PHONE, useBrowser, widthOf } from "./browser.ts";

const { folder, open } = useBrowser();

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
  writeFileSync(join(folder, "index.html"), await reportPage(results));
  writeFileSync(join(folder, "hostile.html"), await reportPage(hostileResults()));
});

async function openReport(path, device?) {
  const page = await open(path, device);
  await page.waitForSelector("[data-ready]");
  return page;
}

const expectRows = (page) => expect.poll(() => page.locator(".case .case-id").allTextContents());

test("a Baba failure opens on the step that differs, and the keyboard steps back through it", async () => {
  const page = await openReport("index.html");
  await expectText(page.locator("h1")).toBe("Differs");
  const [expected, actual] = [page.locator(".sides .expected"), page.locator(".sides .actual")];
  await expectBoard(expected).toContain("baba at 1,1");
  await expectBoard(actual).toContain("baba:down at 0,1");
  await expectBoard(page.locator(".sides .spare")).toContain("baba:down at 0,1");
  expect(await actual.locator(".ring").count()).toBe(2);

  await page.getByLabel("Previous step").focus();
  await page.keyboard.press("Home");
  await expectBoard(actual).toContain("baba:right at 0,0");
  await page.keyboard.press("ArrowRight");
  await expectText(page.locator("[aria-current=step]")).toContain("down");
  expect(await actual.locator(".ring").count()).toBe(0);
});

test("a link opens a cards failure, which marks the wrong card and steps by touch on a phone", async () => {
  const page = await openReport("index.html#case=mine/play", PHONE);
  await expectRows(page).toEqual(["mine/play"]);
  expect(await page.locator(".actual .card.differs small").allTextContents()).toEqual(["#3"]);
  expect(await page.locator(".expected .card").allTextContents()).toEqual(["#1", "#5"]);
  expect(await widthOf(page)).toBe(PHONE.viewport.width);
  await page.getByLabel("Previous step").tap();
  await expectText(page.locator(".actual .zone", { hasText: "ann" })).toMatch(/to act.*#1.*#3.*#5/);
});

test("search, filters and the coverage map narrow the list, and a reload keeps it", async () => {
  const page = await openReport("index.html");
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
  const page = await open("index.html", { javaScriptEnabled: false });
  await expectRows(page).toEqual(["mine/walk-right", "mine/play"]);
  await expectBoard(page.locator(".sides .expected")).toContain("baba at 1,1");
});

test("hostile text and misshapen states are drawn as text, even with the page's policy off", async () => {
  const page = await openReport("hostile.html", { bypassCSP: true, ...PHONE });
  await page.locator(".case:not([open]) summary").tap();
  await expect.poll(() => page.locator(".actual .picture").count()).toBe(2);
  await expectText(page.locator(".stderr")).toContain("</script><img src=x");
  expect(await page.locator("img, a:not([href^='#'])").count()).toBe(0);
  expect(await page.evaluate(() => window.owned)).toBeUndefined();
  expect(await widthOf(page)).toBe(PHONE.viewport.width);

  await page.getByRole("link", { name: "Link to this case" }).last().tap();
  await expect.poll(() => page.locator(".case").count()).toBe(1);
});

test("an XML parser reads the JUnit file and the badge of a hostile run", async () => {
  const page = await openReport("index.html", { bypassCSP: true });
  const tagsOf = (xml) =>
    page.evaluate(
      (text) =>
        [...new DOMParser().parseFromString(text, "text/xml").querySelectorAll("*")].map(({ tagName }) => tagName),
      xml,
    );
  const tags = new Set(await tagsOf(junitXml(hostileResults())));
  expect(tags).toEqual(new Set(["testsuites", "testsuite", "testcase", "error", "skipped", "system-out"]));
  expect(await tagsOf(badgeSvg(hostileResults()))).not.toContain("parsererror");
});
