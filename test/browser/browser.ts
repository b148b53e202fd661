import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

function chromiumOnPath() {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const found = candidates.find((file) => existsSync(file));
  if (!found) throw new Error("there is no chromium on PATH; on Debian, run apt-get install chromium");
  return found;
}

/** A browser and a folder for one test file. A test fails if its page throws, logs an error or leaves the disk. */
export function useBrowser() {
  const folder = mkdtempSync(join(tmpdir(), "ruleproof-"));
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumOnPath(), args: QUIET });
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  const urlOf = (path) => new URL(path, pathToFileURL(`${folder}/`)).href;
  async function open(path, device = {}) {
    const page = await browser.newPage({ offline: true, ...device });
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(`${page.url()}: ${error.message}`));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || troubles.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(urlOf(path));
    return page;
  }
  return { folder, open, urlOf };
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
