/** Several runs side by side: what the terminal, Markdown and HTML forms of `ruleproof compare` all draw. */

import { areaOf } from "../../model/clause-coverage.ts";
import { groupBy } from "../../model/collections.ts";
import { type CaseResult, isFailing, type Results, type Status } from "../../model/results.ts";
import { clip, printable } from "../../model/text.ts";
import { type Verdict, verdictOf } from "../../model/verdict.ts";
import { gameName } from "../../model/versions.ts";
import { engineLabel, narrowings } from "../run-facts.ts";

export interface Run {
  file: string;
  results: Results;
}

export interface Score {
  passed: number;
  failing: number;
  /** The cases that any of the runs has, so that running fewer never looks better. */
  total: number;
  /** False where the run has none of them. */
  ran: boolean;
  /** Since the run before. They are told apart, as one of each would leave the score as it was. */
  fixed: number;
  broke: number;
}

export interface Row {
  area: string;
  /** One for each run. */
  scores: Score[];
}

export interface Move {
  id: string;
  title?: string;
  was: Status | "absent";
  now: Status | "absent";
}

export interface Comparison {
  engines: { label: string; verdict: Verdict }[];
  /** Why the columns may not be like for like. */
  warnings: string[];
  /** The last row of each is `all`. A case counts in each area that it covers, but once there. */
  games: { suite: string; version?: string; rows: Row[] }[];
  /** For each run and the next. The first two groups are always there, even if empty. */
  pairs: { heading: string; groups: MoveGroup[] }[];
}

export interface MoveGroup {
  title: string;
  moves: Move[];
}

type Cases = ReadonlyMap<string, CaseResult>;

export function compareRuns(runs: readonly Run[]): Comparison {
  const judged = runs.map(
    ({ results }): Cases => new Map(results.cases.filter(({ advisory }) => !advisory).map((one) => [one.id, one])),
  );
  const union = [...new Map(judged.flatMap((cases) => [...cases])).values()];
  const labels = labelsOf(runs);
  return {
    engines: runs.map(({ results }, index) => ({ label: labels[index] ?? "", verdict: verdictOf(results) })),
    warnings: warningsOf(runs, labels),
    games: [...groupBy(union, gameName).values()].map((cases) => {
      const [{ suite, version }] = cases as [CaseResult];
      return { suite, version, rows: rowsOf(cases, judged) };
    }),
    pairs: judged.slice(1).map((after, index) => ({
      heading: `From [${index + 1}] ${labels[index]} to [${index + 2}] ${labels[index + 1]}`,
      groups: movesOf(union, judged[index] as Cases, after),
    })),
  };
}

/** Two runs of one engine are told apart by their files. */
function labelsOf(runs: readonly Run[]): string[] {
  const namesakes = groupBy(runs, ({ results }) => engineLabel(results));
  return runs.map(({ file, results }) => {
    const label = engineLabel(results);
    return namesakes.get(label)?.length === 1 ? label : `${label} (${printable(file)})`;
  });
}

function warningsOf(runs: readonly Run[], labels: readonly string[]): string[] {
  const hashes = new Set(runs.map(({ results }) => results.suiteHash));
  const scopes = runs.map(({ results }) => clip(narrowings(results).join(" "), 200));
  return [
    ...(hashes.size > 1 ? ["These runs loaded different cases, so a difference may come from the suite."] : []),
    ...scopes.flatMap((scope, index) => (scope ? [printable(`${labels[index]} was narrowed to ${scope}`)] : [])),
  ];
}

function rowsOf(cases: readonly CaseResult[], runs: readonly Cases[]): Row[] {
  const pairs = cases.flatMap((one) => areasOf(one).map((area) => ({ area, id: one.id })));
  const areas = [...groupBy(pairs, ({ area }) => area)].sort(([a], [b]) => a.localeCompare(b, "en"));
  return [...areas, ["all", cases] as const].map(([area, members]) => ({
    area,
    scores: runs.map((run, index) => scoreOf(members, run, runs[index - 1] ?? run)),
  }));
}

function areasOf({ kind, covers }: CaseResult): string[] {
  if (kind === "recording") return ["recordings"];
  return covers.length > 0 ? [...new Set(covers.map(areaOf))] : ["no clause"];
}

function scoreOf(cases: readonly { id: string }[], run: Cases, before: Cases): Score {
  const statuses = cases.flatMap(({ id }) => run.get(id)?.status ?? []);
  const moved = groupBy(movesBetween(cases, before, run), titleOf);
  return {
    passed: statuses.filter((status) => status === "passed").length,
    failing: statuses.filter(isFailing).length,
    total: cases.length,
    ran: statuses.length > 0,
    fixed: moved.get("Fixed")?.length ?? 0,
    broke: moved.get("Broke")?.length ?? 0,
  };
}

/** Such as `+3 -1`, for three cases fixed and one broken. */
export function describeShift({ fixed, broke }: Score): string {
  return [fixed > 0 && `+${fixed}`, broke > 0 && `-${broke}`].filter(Boolean).join(" ");
}

export const SHIFT_KEY = "Beside a score, +N were fixed and -N broke since the run before.";

export function describeScore({ passed, total, ran }: Score): string {
  return ran ? `${passed}/${total}` : "not run";
}

export function describeMove({ was, now }: Move): string {
  return `was ${was}, now ${now}`;
}

const MOVE_TITLES = [
  "Broke",
  "Fixed",
  "Changed, and still not passing",
  "Only in the earlier",
  "Only in the later",
] as const;

function movesBetween(cases: readonly { id: string; title?: string }[], before: Cases, after: Cases): Move[] {
  return cases
    .map(
      ({ id, title }): Move => ({
        id,
        title,
        was: before.get(id)?.status ?? "absent",
        now: after.get(id)?.status ?? "absent",
      }),
    )
    .filter(({ was, now }) => was !== now);
}

function movesOf(cases: readonly CaseResult[], before: Cases, after: Cases): MoveGroup[] {
  const groups = groupBy(movesBetween(cases, before, after), titleOf);
  return MOVE_TITLES.map((title) => ({ title, moves: groups.get(title) ?? [] })).filter(
    (group, index) => index < 2 || group.moves.length > 0,
  );
}

/** A pass that became a skip broke too. */
function titleOf({ was, now }: Move): (typeof MOVE_TITLES)[number] {
  if (now === "absent") return "Only in the earlier";
  if (was === "absent") return "Only in the later";
  if (was === "passed") return "Broke";
  return now === "passed" ? "Fixed" : "Changed, and still not passing";
}
