import { expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { casePath } from "../../reports/site/paths.ts";
import {
  choose,
  expectBoard,
  expectInSight,
  expectText,
  isPhone,
  overflowOf,
  press,
  travel,
  urlOf,
  useBrowser,
} from "./browser.ts";

const open = useBrowser();
const { cases } = await loadBundled();

test("a reader searches for a quirk, plays its board, undoes, and follows its steps", async () => {
  const page = await open("index.html");
  await page.getByLabel("Ask a question").fill("second pulled object meets a wall");
  await press(page, "Enter");
  await choose(page.getByRole("link", { name: "baba.pull.later-unblocked" }));
  await expectText(page.locator("h1")).toContain("From the second pulled object on");
  await page.evaluate(() => location.assign("#baba/pull/second-enters-wall"));
  const fold = page.locator("details:target");
  await fold.getByLabel("Playable board").focus();
  await press(page, "ArrowDown");
  await expectBoard(fold).toContain("baba:down at 3,1");
  await press(page, "z");
  await expectBoard(fold).toContain("baba:right at 3,0");
  await fold.getByLabel("Next step").click();
  await expectBoard(fold).toContain("baba:right at 4,0");
});

test("a question that is typed on the search page outlasts a visit to its answer", async () => {
  const page = await open("search.html?q=pulling+wall");
  await page.getByLabel("Search the spec").fill("everyone passes?");
  await expectText(page.locator(".listing code")).toBe("cards.quirk.leader-not-freed");
  await choose(page.locator(".listing a").first());
  await expectText(page.locator("h1")).toContain("After everyone else passes");
  await travel(page, -1);
  await expectText(page.locator(".listing code")).toBe("cards.quirk.leader-not-freed");
  expect(await page.getByLabel("Search the spec").inputValue()).toBe("everyone passes?");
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

  // One browser keeps the page as it was and another starts it again, but the menu must name the graph.
  await choose(page.getByRole("link", { name: "WildCard" }).first());
  await expectText(page.locator("h1")).toBe("WildCard");
  await travel(page, -1);
  const drawn = await fold.locator(".flow svg").getAttribute("aria-label");
  expect(`The ${await fold.getByRole("combobox").inputValue()}`).toBe(drawn);
});

test("the steps and the waiting node of the largest flow are seen together", async () => {
  const sizeOf = ({ setup }) => Object.keys(setup.design.match_flow).length;
  const playable = cases.filter(({ suite, moments }) => suite === "cards" && moments.length > 2);
  const [largest] = playable.filter((one) => sizeOf(one) <= 150).sort((a, b) => sizeOf(b) - sizeOf(a));
  const fold = (await open(casePath(largest))).locator("details:target");
  await fold.getByLabel("Next step").click();
  await fold.locator(".step-bar").evaluate((bar) => bar.scrollIntoView());
  await expectInSight(fold.getByLabel("Next step"));
  await expectInSight(fold.locator(".node.current rect").locator(".."));
});

test("the graph follows the game into its end flow", async () => {
  const page = await open("cards/clauses/cards.quirk.end-wait-resumes-in-match.html");
  await expectText(page.locator(".node.current text")).toContain("wait for choice");
  expect(await page.getByRole("combobox").first().inputValue()).toBe("end flow");
});

test("a change between the versions is played in both with one key, and the boards part", async () => {
  const page = await open("baba/changes.html#baba.fall.reverse");
  const fold = page.locator("details:target");
  await expect.poll(() => fold.locator(".side .eyebrow").allTextContents()).toEqual(["In 448", "In 480"]);
  expect(await fold.locator(".ring").count()).toBe(0);
  await fold.getByLabel("Next step").click();
  await expect.poll(() => fold.locator(".side").last().locator(".ring").count()).toBeGreaterThan(0);
  expect(new Set(await fold.getByLabel("What happened").allTextContents()).size).toBe(2);
});

test("the contents are at hand anywhere in a page, and lead to an area's quirks", async () => {
  const page = await open("baba/index.html");
  await choose(page.getByRole("link", { name: /^Pulling/ }));
  await page.getByRole("heading", { name: "In the written spec" }).scrollIntoViewIfNeeded();
  if (isPhone) {
    await expectInSight(page.getByText("Contents"));
    await choose(page.getByText("Contents"));
  }
  await expectInSight(page.getByRole("link", { name: /^Quirks/ }));
  await choose(page.getByRole("link", { name: /^Quirks/ }));
  await expectInSight(page.getByRole("heading", { name: "Quirks" }));
  await expectText(page.locator("#quirks")).toContain("baba.pull.later-unblocked");
});

test("the front page counts as many quirks as their page lists", async () => {
  const page = await open("index.html");
  const counted = await page.locator(".figures span", { hasText: "quirks" }).first().textContent();
  await choose(page.getByRole("link", { name: "Quirks" }).first());
  await expectText(page.locator("h1")).toBe(counted);
  await expect.poll(() => page.locator(".listing li").count()).toBe(Number.parseInt(counted, 10));
});

test("every kind of page fits the screen", async () => {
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
  const page = await open(clausePages[0]);
  for (const path of [...others, ...clausePages]) {
    await page.goto(urlOf(path));
    expect(await overflowOf(page), path).toBe(0);
  }
});
