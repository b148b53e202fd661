import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sketchToHash } from "../../reports/games/baba/playground/link.ts";
import { BLANK } from "../../reports/games/baba/playground/sketch.ts";
import { HOSTILE } from "../reports/fixtures.ts";
import { layer, levelFile, PLAIN_LD, TILE, WALK } from "../tools/level-files.ts";
import {
  choose,
  expectBoard,
  expectInSight,
  expectText,
  folder,
  hasTouch,
  overflowOf,
  press,
  ruleproof,
  travel,
  useBrowser,
} from "./browser.ts";

const open = useBrowser();

const PAGE = "baba/playground.html";
const BOARD = "baba  .   flag\nBABA  IS  YOU\nFLAG  IS  WIN";
const linkTo = (fields) => PAGE + sketchToHash({ ...BLANK, ...fields });
const boxOf = (page) => page.getByLabel("Type a board");

async function play(page, ...keys) {
  await page.getByLabel("Playable board").focus();
  await press(page, ...keys);
}

async function download(page) {
  await choose(page.getByText("Export as a case"));
  const [file] = await Promise.all([page.waitForEvent("download"), choose(page.getByText("Download"))]);
  await file.saveAs(join(folder, "playground.yaml"));
  return readFileSync(join(folder, "playground.yaml"), "utf8");
}

test("the board and the moves outlast a reload, and leaving and coming back", async () => {
  const page = await open(PAGE);
  await boxOf(page).fill(BOARD);
  await play(page, "ArrowRight");
  const expectKept = async () => {
    await expectBoard(page).toMatch(/3 by 3.*baba:right at 1,0/);
    expect(await boxOf(page).inputValue()).toBe(BOARD);
    expect(await page.getByLabel("Share the board").inputValue()).toBe(await page.evaluate(() => location.href));
  };
  await page.reload();
  await expectKept();
  await page.getByRole("link", { name: "WildCard" }).click();
  await expectText(page.locator("h1")).toBe("WildCard");
  await travel(page, -1);
  await expectKept();
  // After Back in Firefox, Playwright's own click would wait for a load.
  await page.evaluate(() => document.querySelector(".sharing summary").click());
  await expectText(page.locator(".sharing pre")).toMatch(/baba +\. +flag.*do: \[right\]/s);
});

test("a level is chosen as two files, one after the other, and Back returns to the board before it", async () => {
  const page = await open(linkTo({ board: BOARD }));
  const pick = (name, content) =>
    page.getByLabel("Open a level").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  await pick("walk.l", WALK);
  await expectText(page.getByRole("alert")).toContain("walk.ld is needed too");
  await pick("other.ld", PLAIN_LD);
  await expectText(page.getByRole("alert")).toContain("other.l is needed too");
  await pick("walk.ld", PLAIN_LD);
  await expectText(page.getByRole("alert")).toContain('Opened "a walk"');
  await play(page, "ArrowRight", "ArrowRight", "ArrowRight");
  await expectText(page.getByRole("status")).toBe("You win!");
  await travel(page, -1);
  await expectBoard(page).toContain("3 by 3");
  await travel(page, 1);
  await expectText(page.getByRole("status")).toBe("You win!");
});

test("an address that is edited by hand is followed, and Back returns from it", async () => {
  const page = await open(linkTo({ board: BOARD }));
  await play(page, "ArrowRight", "Space", "z", "r", "ArrowRight");
  await page.evaluate(() => location.assign("#board=keke+.+.%0AKEKE+IS+YOU&moves=right+right&at=2"));
  await expectBoard(page).toContain("keke:right at 2,0");
  await travel(page, -1);
  await expectBoard(page).toContain("baba:right at 1,0");
  expect(await page.locator(".step-bar li").allTextContents()).toEqual([" start", "1 right", "2 wait", "3 undo"]);
});

test("the box stays where it is while a half-typed word breaks the board", async () => {
  const page = await open(linkTo({ board: BOARD }));
  const placeOfBox = () => boxOf(page).evaluate((box) => box.getBoundingClientRect().top + scrollY);
  const before = await placeOfBox();
  await boxOf(page).fill(BOARD.slice(0, -1));
  await expectText(page.getByRole("alert")).toContain("Line 3");
  expect(await placeOfBox()).toBeCloseTo(before, -1);
  await boxOf(page).evaluate((box) => box.scrollIntoView({ block: "end" }));
  await expectInSight(page.getByRole("alert"));
});

test("a typed board is won with the keys, shared as a link and exported as a case that passes", async () => {
  const page = await open(PAGE);
  await boxOf(page).fill(BOARD);
  await play(page, "ArrowRight", "ArrowRight");
  await expectText(page.getByRole("status")).toBe("You win!");
  await press(page, "z");
  await expectBoard(page).toContain("baba:right at 1,0");
  await press(page, "ArrowRight");
  await expectText(page.getByRole("status")).toBe("You win!");
  expect(await download(page)).toMatch(/do: \[right, right\].*status: won/s);
  expect((await ruleproof("run", "playground.yaml")).stdout).toContain("1 of 1 passed");

  const shared = await open(await page.getByLabel("Share the board").inputValue());
  await expectText(shared.getByRole("status")).toBe("You win!");
  await shared.getByRole("button", { name: "start", exact: true }).click();
  await expectBoard(shared).toContain("baba:right at 0,0");
});

test("a link's moves are exported unplayed, and outlast typing, even through a broken board", async () => {
  const page = await open(`${PAGE}#board=baba+.+.%0ABABA+IS+YOU&moves=right+left+right+left+right`);
  await boxOf(page).fill("baba . .\nBABA IS YOU\nROCK IS PUHS");
  await expectText(page.getByRole("alert")).toMatch(/Line 3: PUHS.*did you mean PUSH/);
  await page.reload();
  await boxOf(page).fill((await boxOf(page).inputValue()).replace("PUHS", "PUSH"));
  expect(await download(page)).toMatch(/PUSH.*do: \[right, left, right, left, right\]/s);
});

test("a turn is told with its clauses, and shown stage by stage", async () => {
  const page = await open(linkTo({ board: "baba skull .\nBABA IS YOU\nSKULL IS DEFEAT" }));
  await play(page, "ArrowRight");
  await expectText(page.getByLabel("What happened")).toMatch(/Baba moved right.*destroyed by the skull/);
  await expectBoard(page).not.toContain("baba");
  await page.getByRole("button", { name: "movement" }).click();
  await expectBoard(page).toContain("baba:right at 1,0");
  await page.getByRole("link", { name: "baba.word.you" }).click();
  await expectText(page.locator("h1")).toContain("A YOU object");
});

test("a word of 480 plays once that version is chosen, and the link keeps the version", async () => {
  const page = await open(linkTo({ board: "rock level(locked) line(path)\nROCK WRITE YOU" }));
  await expectText(page.getByRole("alert")).toContain("WRITE is a word of version 480 alone");
  await page.getByLabel("Version").selectOption("480");
  await play(page, "Space");
  await page.reload();
  await expectBoard(page).toMatch(/level\(locked\).*YOU:right at 0,0/);
  expect(await page.locator(".role-locked, .role-path").count()).toBe(2);
});

test("the address keeps up with a held key", async () => {
  const page = await open(linkTo({ board: "baba . .\nBABA IS YOU" }));
  await play(page, ...Array(120).fill("ArrowRight"));
  await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/at=120$/);
  await page.reload();
  await expectText(page.locator("[aria-current=step]")).toBe("120 right");
});

test("a game of chance says so, and the command beside its export succeeds", async () => {
  for (const board of [". keke .\nKEKE IS CHILL", "keke . . .\nOFTEN KEKE IS FLOAT"]) {
    const page = await open(linkTo({ board, moves: ["wait"] }));
    await download(page);
    await expectText(page.locator(".sharing .aside")).toMatch(/chance.*advisory/);
    const [, ...words] = (await page.locator(".sharing .fold code").textContent()).split(" ");
    expect((await ruleproof(...words)).exitCode).toBe(0);
  }
});

test("the first board is won with the buttons, and the news covers no button", async () => {
  const page = await open(PAGE);
  for (const move of "down right down up right right right right right up".split(" ")) {
    await choose(page.getByRole("button", { name: move, exact: true }));
  }
  await expectText(page.getByRole("status")).toBe("You win!");
  const [bar, news] = [await page.locator(".step-bar").boundingBox(), await page.getByRole("status").boundingBox()];
  expect(news.y).toBeGreaterThanOrEqual(bar.y + bar.height);
});

test("a dropped level of 35 by 20 keeps its player in sight", async () => {
  const cells = [[TILE.baba, 0, 17], ...[TILE.BABA, TILE.IS, TILE.YOU].map((tile, x) => [tile, x, 0])];
  const page = await open(PAGE);
  await expectBoard(page).toContain("8 by 6");
  await page.evaluate(
    ([grid, metadata]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(grid)], "big.l"));
      dataTransfer.items.add(new File([metadata], "big.ld"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [[...levelFile(layer(35, 20, cells))], PLAIN_LD],
  );
  await expectBoard(page).toContain("35 by 20");
  const player = page.locator(".board > g", { has: page.locator(".eyes") });
  await expectInSight(player);
  if (hasTouch) await expectInSight(page.getByRole("button", { name: "right", exact: true }));
  await play(page, ...Array(34).fill("ArrowRight"), "Space");
  await expectBoard(page).toContain("baba:right at 34,17");
  await expectInSight(player);
  // The step at which it opens again moves nobody.
  await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/at=35$/);
  await page.reload();
  await page.locator(".side").evaluate((side) => side.scrollIntoView());
  await expectInSight(player);
  expect(await overflowOf(page)).toBe(0);
});

test("a hostile link gives a message, and nothing else", async () => {
  const page = await open(linkTo({ board: HOSTILE.replace("\n", " ") }));
  await expectText(page.getByRole("alert")).toContain('"</script><img" is not a tile');
  expect(await page.locator("img").count()).toBe(0);
  const other = await open(`${PAGE}#board=baba&moves=%3Cimg%3E`);
  await expectText(other.getByRole("alert")).toContain("This link was opened only in part");
  await expectBoard(other).toContain("1 by 1");
});
