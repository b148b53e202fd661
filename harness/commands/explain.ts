import { Command } from "commander";
import type { Case, Clause } from "../../model/case.ts";
import { scenarioOf } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { suggest } from "../../model/hints.ts";
import { replay } from "../../model/replay.ts";
import { suiteNamed } from "../../model/suites.ts";
import { plural } from "../../model/text.ts";
import { viewOf } from "../../reports/games/index.ts";
import { caseLines, clauseLines, titleLine } from "../../reports/terminal/explanation.ts";
import { coloursFor, indent } from "../../reports/terminal/style.ts";
import { findRecordings } from "../cases/bundled.ts";
import type { CaseSet } from "../cases/case-set.ts";
import { openCatalogue } from "../cases/catalogue.ts";
import { locate, usesColour } from "./console.ts";

interface Topic {
  clauses: Clause[];
  /** The most telling first. */
  cases: Case[];
}

const CASES_IN_FULL = 6;

export const explainCommand: Command = new Command("explain")
  .description("show a clause, a case or a word: its statement, and its cases step by step")
  .argument("<topic>", "a clause id, a case or recording id, or a word such as PULL")
  .argument("[paths...]", "look in these case files instead of the bundled ones")
  .option("--all", `step through every case, not only the first ${CASES_IN_FULL}`)
  .action(explain);

async function explain(query: string, paths: string[], { all = false }: { all?: boolean }): Promise<void> {
  const { clauses, cases } = await findTopic(query.trim(), await openCatalogue({ paths, recorded: false }));
  const colours = coloursFor(usesColour());
  const [inFull, others] = all ? [cases, []] : [cases.slice(0, CASES_IN_FULL), cases.slice(CASES_IN_FULL)];
  const stepThrough = (testCase: Case): string[] => {
    const { results } = replay(suiteNamed(testCase.suite), scenarioOf(testCase));
    return caseLines(testCase, results, `${locate(testCase.source)}:${testCase.source.line}`, colours);
  };
  const rest = [
    colours.bold(`${plural(others.length, "more case")} (--all steps through them)`),
    ...indent(others.map(titleLine)),
  ];
  const blocks = [
    ...clauses.map((clause) => clauseLines(clause, colours)),
    ...inFull.map(stepThrough),
    ...(others.length > 0 ? [rest] : []),
  ];
  console.log(blocks.map((lines) => lines.join("\n")).join("\n\n"));
}

async function findTopic(query: string, { cases, clauses }: CaseSet): Promise<Topic> {
  const name = query.toLowerCase();
  const testCase = cases.find(({ id }) => id.toLowerCase() === name) ?? (await findRecordings([name])).get(name);
  if (testCase) return { clauses: clauses.filter(({ id }) => testCase.covers.includes(id)), cases: [testCase] };

  const named = clauses.filter(({ id }) => id === name || id.endsWith(`.${name}`));
  const inArea = clauses.filter(({ id }) => id.includes(`.${name}.`) || id.startsWith(`${name}.`));
  const about = (topics: Clause[], key: "covers" | "contrasts"): Case[] =>
    cases.filter((candidate) => topics.some(({ id }) => candidate[key]?.includes(id)));
  const keywordsOf = (candidate: Case): string[] => viewOf(candidate.suite).keywords(candidate);
  const mentioning = cases.filter((candidate) => keywordsOf(candidate).includes(name));
  const found = [
    ...new Set([...about(named, "covers"), ...about(named, "contrasts"), ...about(inArea, "covers"), ...mentioning]),
  ];
  if (named.length + found.length > 0) return { clauses: [...new Set([...named, ...inArea])], cases: found };

  const known = new Set([...cases.flatMap(keywordsOf), ...[...clauses, ...cases].map(({ id }) => id)]);
  throw new RunError(
    `no clause, case or word is called "${query}"`,
    suggest(name, known, "see `ruleproof list` and `ruleproof list --clauses`"),
  );
}
