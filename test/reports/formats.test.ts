import { execa } from "execa";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { GENERATED_MARK } from "../../model/text.ts";
import { verdictOf } from "../../model/verdict.ts";
import { badgeSvg } from "../../reports/badge.ts";
import { FORMATS } from "../../reports/formats.ts";
import { reportPage } from "../../reports/html/page.tsx";
import { junitXml } from "../../reports/junit.ts";
import { markdownSummary } from "../../reports/markdown.ts";
import { markdownDocument } from "../../reports/markdown-syntax.ts";
import { CLI } from "../cli/workspace.ts";
import { CLAUSE, caseResult, ENDINGS, heldTo, hostileResults, resultsOf } from "./fixtures.ts";

const GREENS = /#4c1|#4b0|#97ca00|#67ac09|#a4a61d|#95991a/;

describe.each(ENDINGS)("when %s", (_, exitCode, results) => {
  test(`JUnit is red only if the exit code, ${exitCode}, is not 0`, () => {
    expect(verdictOf(results).exitCode).toBe(exitCode);
    expect(/<(failure|error)\b/.test(junitXml(results))).toBe(exitCode !== 0);
  });

  test("the badge, the summary and the page look as the verdict is", async () => {
    const hasKnownFailures = results.baseline !== undefined;
    expect(GREENS.test(badgeSvg(results))).toBe(exitCode === 0 && !hasKnownFailures);
    expect(markdownSummary(results).includes("✅")).toBe(exitCode === 0);
    expect(await reportPage(results)).toContain(`class="verdict exit-${exitCode}"`);
  });
});

test.each([...FORMATS])("%s begins with the mark, and has no control characters", async (_, { draw }) => {
  const drawn = await draw(hostileResults());
  expect(drawn.slice(0, 400)).toContain(GENERATED_MARK);
  expect(drawn).not.toMatch(/[^\P{Cc}\n\t]/u);
});

test("a run that writes no report loads none of their libraries", async () => {
  const { stderr: loaded } = await execa(process.execPath, [CLI, "run", "--filter", "baba.word.win"], {
    env: { NODE_DEBUG: "esm" },
  });
  expect(loaded).toContain("node_modules/commander/");
  expect(loaded.match(/node_modules\/(preact|marked|badge-maker|junit-report-builder|@dagrejs)/)?.[0]).toBeUndefined();
});

describe("JUnit", () => {
  test("counts a wrong answer as a failure, and a crash or a time-out as an error", () => {
    const statuses = ["passed", "failed", "crashed", "timed-out", "skipped"];
    const xml = junitXml(resultsOf(statuses.map((status) => caseResult(status, status))));
    expect(xml).toMatch(/<testsuites [^>]*tests="5" failures="1" errors="2" time="0">/);
    expect(xml).toContain('classname="baba.push" name="failed"');
    expect(xml).toContain("at step 1 (right): status: expected &quot;won&quot;, actual &quot;playing&quot;");
  });

  test("fails the regression alone, and says what to do", () => {
    const xml = junitXml(
      resultsOf([caseResult("known", "failed"), caseResult("new", "failed")], heldTo(["regression", "new"])),
    );
    expect(xml).toMatch(/<testsuites [^>]*tests="2" failures="1" errors="0" time="0">/);
    expect(xml).toMatch(/name="new"[^>]*>\s*<failure[\s\S]*--update-baseline/);
  });

  test("lets no text end its CDATA section", () => {
    expect(junitXml(hostileResults()).replace(/<!\[CDATA\[.*?\]\]>/gs, "")).not.toContain("<img");
  });

  test("lets no adapter ask CI to publish a file", () => {
    expect(junitXml(hostileResults())).not.toContain("[[ATTACHMENT");
  });
});

describe("the badge", () => {
  test("counts out of the whole selection, skips included", () => {
    expect(badgeSvg(resultsOf([caseResult("a"), caseResult("b", "skipped")]))).toContain("1/2 passed");
  });

  test("says when it stands for a part of the suite", () => {
    const selection = { paths: [], filters: ["x"], kind: "rule", shard: { index: 1, count: 4 } };
    expect(badgeSvg(resultsOf([caseResult("a")], { selection }))).toContain(
      "ruleproof baba (filtered, rule cases, shard 1/4)",
    );
  });
});

describe("the Markdown summary", () => {
  test("renders hostile text as no tag, link or heading", () => {
    const html = marked.parse(markdownSummary(hostileResults()));
    expect(html).not.toMatch(/<(img|script|a|h1)\b/);
    expect(html).toContain("&lt;/script&gt;&lt;img src=x");
  });

  test("fits a job summary when thousands of cases fail at length", () => {
    const wide = "牌".repeat(400);
    const differences = Array.from({ length: 50 }, () => ({ path: wide, expected: wide, actual: wide }));
    const cases = Array.from({ length: 5000 }, (_, i) =>
      caseResult(`${i}${wide}`, "failed", { failure: { step: 0, differences } }),
    );
    const summary = markdownSummary(resultsOf(cases));
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
    expect(summary).toContain("Failures (5000)");
  });

  test("is cut between blocks, and says so", () => {
    const document = markdownDocument(["a".repeat(600_000), "b".repeat(600_000), "ccc"]);
    expect(document).not.toMatch(/bbb|ccc/);
    expect(document).toContain("The rest is left out");
  });
});

describe("the summary and the page", () => {
  const untestable = { ...CLAUSE, id: "baba.save.file", testable: false, note: "It concerns the save file." };
  const aspects = { positions: true, facing: false };
  const results = resultsOf(
    [
      caseResult("a"),
      caseResult("b", "skipped"),
      caseResult("c", "failed", { kind: "recording", covers: [], aspects }),
    ],
    { clauses: [CLAUSE, untestable] },
  );

  test.each([markdownSummary, reportPage])(
    "%o gives what to add next, the aspects and the untestable",
    async (draw) => {
      const drawn = await draw(results);
      expect(drawn).toContain("PULL would unlock 1 case");
      expect(drawn).toMatch(/positions (in )?1.*facing (in )?0/);
      expect(drawn).toContain("It concerns the save file.");
    },
  );
});

describe("the page", () => {
  test("sets the wiki's claim beside a failing clause", async () => {
    const clauses = [{ ...CLAUSE, note: "The wiki differs: Chains stay." }];
    expect(await reportPage(resultsOf([caseResult("a", "failed")], { clauses }))).toMatch(
      /wiki claims otherwise.{1,12}Chains stay/,
    );
  });

  test("draws only its first rows, and says that traces are capped", async () => {
    const page = await reportPage(resultsOf(Array.from({ length: 7000 }, (_, i) => caseResult(`case-${i}`, "failed"))));
    expect(page.match(/<details class="fold case"/g)).toHaveLength(50);
    expect(page).toContain("0 of 7000 failures can be stepped through");
    expect(page.length).toBeLessThan(300_000);
  });
});
