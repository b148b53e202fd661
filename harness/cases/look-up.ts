/** What `explain` is asked about: something by its name, or else the answers to a question. */

import { existsSync } from "node:fs";
import type { Clause } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { suggest } from "../../model/hints.ts";
import { clip } from "../../model/text.ts";
import { viewOf } from "../../reports/games/index.ts";
import { clauseSearchables } from "../../reports/search/clauses.ts";
import { searcherOf } from "../../reports/search/search.ts";
import { type VersionedCase, versionedCases } from "../../reports/versioned-cases.ts";
import { findRecordings } from "./bundled-recordings.ts";
import type { CaseSet } from "./case-set.ts";
import { readPlainWords } from "./spec.ts";

interface Topic {
  clauses: Clause[];
  /** The most telling first. */
  cases: VersionedCase[];
  /** Whether a search found it, as nothing has that name. */
  isGuess?: boolean;
}

const MOST_GUESSES = 5;

/** A question may come without its quotes. Its further words are those that neither are nor look like paths. */
export function splitQuestion(first: string, rest: readonly string[]): { query: string; paths: string[] } {
  const isQuestion = rest.some((word) => /^[\p{L}\p{N}'’,?!-]+$/u.test(word) && !existsSync(word));
  const paths = isQuestion ? rest.filter((word) => /[/\\*]|\.\w/.test(word)) : [...rest];
  return { query: [first, ...rest.filter((word) => !paths.includes(word))].join(" ").trim(), paths };
}

export async function lookUp(query: string, { clauses, cases: inVersions }: CaseSet): Promise<Topic> {
  const name = query.toLowerCase();
  const cases = versionedCases(inVersions);
  const hasName = ({ id }: { id: string }): boolean => id.toLowerCase() === name;
  const alone = inVersions.find(hasName) ?? (await findRecordings([name])).get(name);
  const testCase = cases.find(hasName) ?? versionedCases(alone ? [alone] : [])[0];
  if (testCase) return { clauses: clauses.filter(({ id }) => testCase.covers.includes(id)), cases: [testCase] };

  const named = clauses.filter(({ id }) => id === name || id.endsWith(`.${name}`));
  const inArea = clauses.filter(({ id }) => id.includes(`.${name}.`) || id.startsWith(`${name}.`));
  const about = (topics: Clause[], key: "covers" | "contrasts"): VersionedCase[] =>
    cases.filter((candidate) => topics.some(({ id }) => candidate[key]?.includes(id)));
  const keywordsOf = (candidate: VersionedCase): string[] => viewOf(candidate.suite).keywords(candidate);
  const mentioning = cases.filter((candidate) => keywordsOf(candidate).includes(name));
  const found = [
    ...new Set([...about(named, "covers"), ...about(named, "contrasts"), ...about(inArea, "covers"), ...mentioning]),
  ];
  if (named.length + found.length > 0) return { clauses: [...new Set([...named, ...inArea])], cases: found };

  const known = new Set([...cases.flatMap(keywordsOf), ...[...clauses, ...cases].map(({ id }) => id)]);
  const isMistypedName = /^\S+$/.test(name) && /[./]\w|-\d/.test(name);
  const guesses = isMistypedName ? [] : nearestClauses(query, clauses, cases);
  if (guesses.length > 0) return { clauses: guesses, cases: about(guesses.slice(0, 1), "covers"), isGuess: true };
  throw new RunError(
    `no clause, case or word is called "${clip(query, 200)}"`,
    suggest(name, known, "ask in other words, or see `ruleproof list` and `ruleproof list --clauses`"),
  );
}

function nearestClauses(question: string, clauses: readonly Clause[], cases: readonly VersionedCase[]): Clause[] {
  const searchable = clauseSearchables(cases, readPlainWords());
  const search = searcherOf(clauses.map((clause) => ({ ...searchable(clause), clause })));
  return search(question)
    .slice(0, MOST_GUESSES)
    .map(({ clause }) => clause);
}
