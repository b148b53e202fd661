/** The one place that judges a run. The command line, the library, vitest and every report ask it. */

import { type CaseResult, isFailing, type Results } from "./results.ts";
import { plural } from "./text.ts";
import { describeScore, totalsOf } from "./totals.ts";

export interface Verdict {
  /** 0: the engine conforms, or matches its baseline. 1: it differs. 2: the run proved nothing. */
  exitCode: 0 | 1 | 2;
  headline: string;
  detail: string;
}

export function verdictOf(results: Results): Verdict {
  const { stopped, baseline, unplayed } = results;
  const totals = totalsOf(results.cases);
  if (stopped) return { exitCode: 2, headline: "Run stopped", detail: stopped };
  if (totals.skipped === totals.total)
    return { exitCode: 2, headline: "Nothing was judged", detail: whyNothingWasJudged(results) };

  const score = describeScore(totals);
  if (baseline?.changes.length) {
    const detail = `${plural(baseline.changes.length, "change")}; ${score}`;
    return { exitCode: 1, headline: "Departs from the baseline", detail };
  }
  if (unplayed) {
    const detail = `${unplayed.join(" and ")} chose only cases that the engine does not declare; ${score}`;
    return { exitCode: 2, headline: "Not all was run", detail };
  }
  if (baseline) return { exitCode: 0, headline: "Matches the baseline", detail: score };

  const against = casesAgainst(results);
  if (against.length === 0)
    return { exitCode: 0, headline: totals.skipped > 0 ? "Conforms in what it declares" : "Conforms", detail: score };
  const declined = against.filter(isDeclined).length;
  const note = `; it answered "unsupported" to ${plural(declined, "case")} within what it declares`;
  return { exitCode: 1, headline: "Differs", detail: declined > 0 ? score + note : score };
}

/** The cases that turn a run red: those that depart from its baseline or, without one, from the original. */
export function casesAgainst({ cases, baseline }: Results): CaseResult[] {
  const changed = new Set(baseline?.changes.map(({ id }) => id));
  return cases.filter((result) =>
    baseline ? changed.has(result.id) : !result.advisory && (isFailing(result.status) || isDeclined(result)),
  );
}

/** Whether the engine answered `unsupported` to something that it declares. */
export function isDeclined({ skip }: CaseResult): boolean {
  return skip?.unsupported !== undefined;
}

function whyNothingWasJudged({ cases, unnamedSuites, undeclaredVersions }: Results): string {
  if (cases.some(({ advisory }) => !advisory)) return "every selected case was skipped";
  if (cases.length > 0) return "every selected case is advisory";
  if (undeclaredVersions) return `no case was selected; ${undeclaredVersions.join(" and ")} is not declared`;
  if (unnamedSuites.length > 0) return `no case was selected; the engine does not name ${unnamedSuites.join(" or ")}`;
  return "no case was selected";
}
