import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { casePath } from "../../reports/site/paths.ts";
import { CLI } from "../cli/workspace.ts";
import { expectBoard, expectText, isInSight, PHONE, press, useBrowser, widthOf } from "./browser.ts";

const { folder, open, hosted } = useBrowser();
const ruleproof = (...words) => execa(process.execPath, [CLI, ...words], { cwd: folder });

beforeAll(() => ruleproof("site", "--out", "."));

test("a reader searches for a quirk, plays its board, undoes, and follows its steps", async () => {
  const page = await open(hosted("index.html"));
  await page.getByLabel("Ask a question").fill("second pulled object meets a wall");
  await press(page, "Enter");
  await page.getByRole("link", { name: "baba.pull.later-unblocked" }).click();
  await page.goto(`${page.url()}#baba/pull/second-enters-wall`);
  const fold = page.locator("details:target");
  await fold.getByLabel("Playable board").focus();
  await press(page, "ArrowDown");
  await expectBoard(fold).toContain("baba:down at 3,1");
  await press(page, "z");
  await expectBoard(fold).toContain("baba:right at 3,0");
  await fold.getByLabel("Next step").click();
  await expectBoard(fold).toContain("baba:right at 4,0");
});

test("a cards case steps through its actions beside its flow graph", async () => {
  const page = await open("cards/clauses/cards.quirk.leader-not-freed.html#cards/quirks/leader-not-freed");
  const fold = page.locator("details:target");
  await expectText(fold.locator(".node.current text")).toBe("play: wait for cards");
  await fold.getByLabel("Next step").click();
  await expectText(fold.locator(".zone", { hasText: "To beat" })).toMatch(/ann.*#3/);
  await press(page, "End");
  await expect.poll(() => fold.locator(".refusal code").allTextContents()).toEqual(["does-not-beat", "does-not-beat"]);
  await expectText(fold.locator(".node.visited", { hasText: "higher: compare" })).toContain("= false");
  await expectText(fold.getByLabel("What happened")).toContain("a player must still beat their own last play");
  await fold.getByRole("combobox").selectOption("cardset single: build flow");
  await expectText(fold.locator(".edge.taken.yes")).toBe("yes");

  await page.getByRole("link", { name: "WildCard" }).first().click();
  await page.goBack();
  await expectText(fold.locator(".node.current text")).toBe("play: wait for cards");
  expect(await fold.getByRole("combobox").inputValue()).toBe("match flow");
});

test.each([
  ["a desktop", { viewport: { width: 1280, height: 720 } }],
  ["a phone", PHONE],
])("on %s the steps and the waiting node of the largest flow are seen together", async (_, device) => {
  const sizeOf = ({ setup }) => Object.keys(setup.design.match_flow).length;
  const playable = (await loadBundled()).cases.filter(({ suite, moments }) => suite === "cards" && moments.length > 2);
  const [largest] = playable.filter((one) => sizeOf(one) <= 150).sort((a, b) => sizeOf(b) - sizeOf(a));
  const fold = (await open(casePath(largest), device)).locator("details:target");
  await fold.getByLabel("Next step").click();
  await fold.locator(".step-bar").evaluate((bar) => bar.scrollIntoView());
  expect(await isInSight(fold.getByLabel("Next step"))).toBe(true);
  expect(await isInSight(fold.locator(".node.current rect").locator(".."))).toBe(true);
});

test("the graph follows the game into its end flow", async () => {
  const page = await open("cards/clauses/cards.quirk.end-wait-resumes-in-match.html");
  await expectText(page.locator(".node.current text")).toContain("wait for choice");
  expect(await page.getByRole("combobox").first().inputValue()).toBe("end flow");
});

test("a change between the versions is played in both with one key, and the boards part", async () => {
  const page = await open(hosted("baba/changes.html#baba.fall.reverse"));
  const fold = page.locator("details:target");
  await expect.poll(() => fold.locator(".side .eyebrow").allTextContents()).toEqual(["In 448", "In 480"]);
  expect(await fold.locator(".ring").count()).toBe(0);
  await fold.getByLabel("Next step").click();
  await expect.poll(() => fold.locator(".side").last().locator(".ring").count()).toBeGreaterThan(0);
  expect(new Set(await fold.getByLabel("What happened").allTextContents()).size).toBe(2);
});

test("on a phone the contents are at hand anywhere in a page, and lead to an area's quirks", async () => {
  const page = await open("baba/index.html", PHONE);
  await page.getByRole("link", { name: /^Pulling/ }).tap();
  await page.getByRole("heading", { name: "In the written spec" }).scrollIntoViewIfNeeded();
  expect(await isInSight(page.getByText("Contents"))).toBe(true);
  await page.getByText("Contents").tap();
  await page.getByRole("link", { name: /^Quirks/ }).tap();
  await expect.poll(() => isInSight(page.getByRole("heading", { name: "Quirks" }))).toBe(true);
  await expectText(page.locator("#quirks")).toContain("baba.pull.later-unblocked");
});

test("every kind of page fits a phone", async () => {
  const { cases } = await loadBundled();
  const clausePages = ["baba", "cards"].map((name) => casePath(cases.find(({ suite }) => suite === name)));
  const others = [
    "index.html",
    "search.html?q=pull",
    "baba/index.html",
    "baba/quirks.html",
    "baba/changes.html",
    "baba/words/pull.html",
    "cards/areas/play.html",
    "baba/playground.html",
    "cards/spec/behaviour.html",
  ];
  for (const path of [...others, ...clausePages]) {
    const page = await open(path, PHONE);
    expect([path, await widthOf(page)]).toEqual([path, PHONE.viewport.width]);
  }
});
