import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export function onPath(program) {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
  const found = candidates.find((file) => existsSync(file));
  if (!found) throw new Error(`there is no ${program} on PATH; on Debian, run apt-get install ${program}`);
  return found;
}

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Serves a folder as a static host would, from a folder below its root. */
function serverOf(folder) {
  return createServer((request, response) => {
    const file = join(folder, new URL(request.url, "http://127.0.0.1").pathname.replace("/hosted", ""));
    if (existsSync(file)) response.setHeader("Content-Type", TYPES[extname(file)]).end(readFileSync(file));
    else response.writeHead(404).end();
  });
}

/** A folder for one test file, with an address for each of its files from disk and from a server. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ruleproof-"));
  const server = serverOf(folder);
  beforeAll(() => new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined))));
  afterAll(() => {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    folder,
    urlOf: (path) => new URL(path, pathToFileURL(`${folder}/`)).href,
    hosted: (path) => `http://127.0.0.1:${server.address().port}/hosted/${path}`,
  };
}

/** Chromium and a folder for one test file. A test fails if its page throws, logs an error or leaves the folder. */
export function useBrowser() {
  const { folder, urlOf, hosted } = useFolder();
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: onPath("chromium"), args: QUIET });
  });
  afterAll(() => browser?.close());

  async function open(path, device = {}) {
    const page = await browser.newPage(device);
    const isOwn = (url) => /^(file|data|blob):/.test(url) || url.startsWith(hosted(""));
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
  }
  return { folder, open, urlOf, hosted };
}

/** The text of the first match, once the page has caught up. */
export function expectText(locator) {
  return expect.poll(() => locator.first().textContent());
}

/** The words in which a board describes itself. */
export function expectBoard(within) {
  return expect.poll(() => within.locator("svg.board").first().getAttribute("aria-label"));
}

export function widthOf(page) {
  return page.evaluate(() => document.documentElement.scrollWidth);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Whether all of an element is on the screen, with nothing else over its middle. */
export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left > -1 && top > -1 && right <= innerWidth && bottom <= innerHeight && element.contains(onTop);
  });
}
