/** What leans most on the browser, again in Firefox. Playwright cannot drive Debian's build, and Puppeteer can. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { type Browser, launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { run } from "../../harness/index.ts";
import { reportPage } from "../../reports/html/page.tsx";
import { CLI, ROOT } from "../cli/workspace.ts";
import { faultyEngine } from "../reports/fixtures.ts";
import { layer, levelFile, PLAIN_LD, TILE } from "../tools/level-files.ts";
import { onPath, press, useFolder } from "./browser.ts";

const { folder, urlOf, hosted } = useFolder();
let browser: Browser;

beforeAll(async () => {
  await execa(process.execPath, [CLI, "site", "--out", folder]);
  browser = await launch({ browser: "firefox", executablePath: onPath("firefox-esr"), timeout: 100_000 });
});
afterAll(() => browser?.close());

async function open(url, viewport = { width: 1280, height: 800 }) {
  const page = await browser.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}

/** A property of the first match, once the page has caught up. */
const expectOf = (page, selector, property = "textContent") =>
  expect.poll(() => page.$eval(selector, (element, key) => element[key], property));

test.each([
  ["from disk", urlOf],
  ["from a server", hosted],
])("%s, the playground keeps its board and moves through a reload and Back", async (_, place) => {
  const page = await open(place("baba/playground.html"));
  await page.locator("#board").fill("keke  .   .\nKEKE  IS  YOU");
  await page.locator(".game .board").click();
  await press(page, "ArrowRight");
  const expectKept = async () => {
    await expectOf(page, "svg.board", "ariaLabel").toContain("keke:right at 1,0");
    await expectOf(page, "#board", "value").toBe("keke  .   .\nKEKE  IS  YOU");
  };
  await expectKept();
  await page.reload();
  await expectKept();
  await page.goto(place("index.html"));
  await page.evaluate(() => history.back());
  await expectKept();
});

test("a large level opens on a narrow screen, and the view follows the player", async () => {
  const cells = [[TILE.baba, 0, 1], ...[TILE.BABA, TILE.IS, TILE.YOU].map((tile, x) => [tile, x, 0])];
  writeFileSync(join(folder, "big.l"), levelFile(layer(35, 20, cells)));
  writeFileSync(join(folder, "big.ld"), PLAIN_LD);
  const page = await open(urlOf("baba/playground.html"), { width: 400, height: 740 });
  await (await page.waitForSelector("[type=file]")).uploadFile(join(folder, "big.l"), join(folder, "big.ld"));
  await expectOf(page, "svg.board", "ariaLabel").toContain("35 by 20");
  await page.focus(".game");
  await press(page, ...Array(34).fill("ArrowRight"));
  await expectOf(page, "svg.board", "ariaLabel").toContain("baba:right at 34,1");
  expect(await page.$eval(".eyes", (eyes) => eyes.getBoundingClientRect().right)).toBeLessThan(400);
  await expectOf(page, "html", "scrollWidth").toBeLessThanOrEqual(400);
});

test("a question leads to a cards case, which steps through its flow", async () => {
  const page = await open(urlOf("search.html?q=everybody+passes"));
  await expectOf(page, ".listing code").toBe("cards.quirk.leader-not-freed");
  await page.locator(".listing a").click();
  await page.locator("[aria-label='Next step']").click();
  await expectOf(page, ".narration").toContain("ann plays card_3");
  await expectOf(page, ".node.current text").toBe("play: wait for cards");
});

test("the report starts under its policy, and steps through a failure", async () => {
  const results = await run({ engine: faultyEngine(), paths: [join(ROOT, "test/fixtures/cases/baba.yaml")] });
  writeFileSync(join(folder, "report.html"), await reportPage(results));
  const page = await open(urlOf("report.html"));
  await page.locator("[data-ready] [aria-label='Previous step']").click();
  await expectOf(page, ".sides .actual").toContain("which agrees");
});
