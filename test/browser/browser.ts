/** The browser, the screen and the place of one setting in vitest.config.ts. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { type Browser, chromium, firefox } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { CLI } from "../cli/workspace.ts";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const LAUNCHERS = {
  chromium: () => chromium.launch({ executablePath: onPath("chromium"), args: QUIET }),
  // This channel drives a stock Firefox, over WebDriver BiDi. Playwright 1.66 sends it a command that ESR 153 lacks.
  firefox: () => firefox.launch({ executablePath: onPath("firefox-esr"), channel: "moz-firefox" }),
};

export const folder = inject("folder");
export const isOnDisk = inject("place") === "disk";
export const isPhone = inject("screen") === "phone";
/** Playwright cannot tap in Firefox, where a phone is a narrow window. */
export const hasTouch = isPhone && inject("browser") === "chromium";

const root = inject("roots")[inject("place")];
const viewport = isPhone ? { width: 360, height: 740 } : { width: 1280, height: 720 };

function onPath(program) {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((place) => join(place, program));
  const found = candidates.find((file) => existsSync(file));
  if (!found) throw new Error(`there is no ${program} on PATH; on Debian, run apt-get install ${program}`);
  return found;
}

export const ruleproof = (...words) => execa(process.execPath, [CLI, ...words], { cwd: folder });

export const urlOf = (path) => new URL(path, root).href;

/** Gives the way to open a page. A test fails if its page throws, logs an error or leaves the folder. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await LAUNCHERS[inject("browser")]();
  });
  afterAll(() => browser?.close());

  return async function open(path, options = {}) {
    const page = await browser.newPage({ viewport, hasTouch, isMobile: hasTouch, ...options });
    const isOwn = (url) => /^(data|blob):/.test(url) || url.startsWith(root);
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(`${page.url()}: ${error.message}`));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on("request", (request) => isOwn(request.url()) || troubles.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(urlOf(path));
    return page;
  };
}

export function choose(locator) {
  return hasTouch ? locator.tap() : locator.click();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Playwright's own waits for a load, which a page that Firefox has kept alive does not have. */
export async function travel(page, steps) {
  const addressOf = () => page.evaluate(() => location.href);
  const from = await addressOf();
  await page.evaluate((by) => void setTimeout(() => history.go(by)), steps);
  await expect.poll(addressOf).not.toBe(from);
}

/** The text of the first match, once the page has caught up. */
export function expectText(locator) {
  return expect.poll(() => locator.first().textContent());
}

/** The words in which a board describes itself. */
export function expectBoard(within) {
  return expect.poll(() => within.locator("svg.board").first().getAttribute("aria-label"));
}

/** By how many pixels the page is wider than the screen. A phone widens its window to fit a page that is. */
export async function overflowOf(page) {
  return Math.max(0, (await page.evaluate(() => document.documentElement.scrollWidth)) - viewport.width);
}

/** Expects all of an element on the screen, with nothing else over its middle. */
export function expectInSight(locator) {
  const isInSight = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left > -1 && top > -1 && right <= innerWidth && bottom <= innerHeight && element.contains(onTop);
  };
  return expect.poll(() => locator.evaluate(isInSight), { message: `${locator} is in sight` }).toBe(true);
}
