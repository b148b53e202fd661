import { RESULTS_FORMAT, type Results } from "../model/results.ts";
import { GENERATED_MARK } from "../model/text.ts";
import { verdictOf } from "../model/verdict.ts";

export interface Format {
  file: string;
  draw(results: Results): Promise<string>;
}

/** What `--out` writes, by the name that `--format` takes. Each loads on demand, as most runs need none of them. */
export const FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  ["json", { file: "results.json", draw: async (results) => resultsJson(results) }],
  ["junit", { file: "junit.xml", draw: async (results) => (await import("./junit.ts")).junitXml(results) }],
  [
    "markdown",
    { file: "summary.md", draw: async (results) => (await import("./markdown.ts")).markdownSummary(results) },
  ],
  ["badge", { file: "badge.svg", draw: async (results) => (await import("./badge.ts")).badgeSvg(results) }],
  ["html", { file: "index.html", draw: async (results) => (await import("./html/page.tsx")).reportPage(results) }],
]);

/** One case a line, so that the file can be searched and diffed. */
function resultsJson(results: Results): string {
  const { causes = [], clauses, cases, format: _format, ...run } = results;
  const head = { format: RESULTS_FORMAT, about: GENERATED_MARK, verdict: verdictOf(results), ...run };
  const lines = (items: unknown[]): string => `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
  const entries = Object.entries(head).filter(([, value]) => value !== undefined);
  const fields = entries.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{\n  ${[...fields, `"causes": ${lines(causes)}`, `"clauses": ${lines(clauses)}`, `"cases": ${lines(cases)}`].join(",\n  ")}\n}\n`;
}
