import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { sketchToHash } from "../../reports/games/baba/sketch.ts";
import { casePath } from "../../reports/site/paths.ts";
import { CLI } from "../cli/workspace.ts";
import { HOSTILE } from "../reports/fixtures.ts";
import { expectBoard, expectText, PHONE, useBrowser, widthOf } from "./browser.ts";

const { folder, open } = useBrowser();
const ruleproof = (...words) => execa(process.execPath, [CLI, ...words], { cwd: folder });

beforeAll(() => ruleproof("site", "--out", "."));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a typed board is won with the keys, shared as a link and exported as a case that passes", async () => {
  const page = await open("baba/playground.html");
  await page.getByLabel("Type a board").fill("baba . flag\nBABA IS YOU\nFLAG IS WIN");
  await page.getByLabel("Playable board").click({ position: { x: 20, y: 20 } });
  await press(page, "ArrowRight", "ArrowRight");
  await expectText(page.getByRole("status")).toBe("You win!");
  await press(page, "z");
  await expectBoard(page).toContain("baba:right at 1,0");
  await press(page, "ArrowRight");
  await expectText(page.getByRole("status")).toBe("You win!");

  await page.getByText("Export as a case").click();
  await expectText(page.locator("details pre")).toContain("status: won");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  await download.saveAs(join(folder, "playground.yaml"));
  expect(readFileSync(join(folder, "playground.yaml"), "utf8")).toContain("do: [right, right]");
  expect((await ruleproof("run", "playground.yaml")).stdout).toContain("1 of 1 passed");

  const shared = await open(await page.getByLabel("Share the board").inputValue());
  await expectBoard(shared).toContain("A board of 3 by 3");
  await shared.getByRole("button", { name: "2 right" }).click();
  await expectText(shared.getByRole("status")).toBe("You win!");
});

test("the first board of the playground is won by touch on a phone", async () => {
  const page = await open("baba/playground.html", PHONE);
  for (const move of "down right down up right right right right right up".split(" ")) {
    await page.getByRole("button", { name: move, exact: true }).tap();
  }
  await expectText(page.getByRole("status")).toBe("You win!");
});

test("a hostile link gives a message, and nothing else", async () => {
  const page = await open(`baba/playground.html${sketchToHash({ board: HOSTILE.replace("\n", " "), moves: [] })}`);
  await expectText(page.getByRole("alert")).toContain('"</script><img" is not a tile');
  expect(await page.locator("img").count()).toBe(0);
  const other = await open("baba/playground.html#board=baba&moves=%3Cimg%3E");
  await expectText(other.getByRole("alert")).toContain("This link was not opened");
});

test("a reader searches for a quirk, plays its board, undoes, and follows its steps", async () => {
  const page = await open("index.html");
  await page.getByLabel("Search the spec").fill("second pulled obstacles");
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
  await fold.getByRole("combobox").selectOption("cardset single: build flow");
  await expectText(fold.locator(".node.branch text")).toBe("check: branch");
});

test("every kind of page fits a phone", async () => {
  const { cases } = await loadBundled();
  const clausePages = ["baba", "cards"].map((name) => casePath(cases.find(({ suite }) => suite === name)));
  const others = [
    "index.html",
    "search.html?q=pull",
    "baba/index.html",
    "baba/playground.html",
    "cards/spec/behaviour.html",
  ];
  for (const path of [...others, ...clausePages]) {
    const page = await open(path, PHONE);
    expect([path, await widthOf(page)]).toEqual([path, PHONE.viewport.width]);
  }
});
