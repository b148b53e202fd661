import { isFailing, type Results } from "./results.ts";
import { plural } from "./text.ts";
import { totalsOf } from "./totals.ts";

export interface Verdict {
  /** 0: the engine conforms, or matches its baseline. 1: it differs. 2: the run proved nothing. */
  exitCode: 0 | 1 | 2;
  headline: string;
  detail: string;
}

export function verdictOf(results: Results): Verdict {
  const { passed, skipped, total } = totalsOf(results.cases);
  if (results.stopped) return { exitCode: 2, headline: "Run stopped", detail: results.stopped };
  if (skipped === total) return { exitCode: 2, headline: "Nothing was judged", detail: whyNothingWasJudged(results) };

  const score = `${passed} of ${total} passed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
  if (results.baseline) {
    const changes = results.baseline.changes.length;
    return changes === 0
      ? { exitCode: 0, headline: "Matches the baseline", detail: score }
      : { exitCode: 1, headline: "Departs from the baseline", detail: `${plural(changes, "change")}; ${score}` };
  }

  const judged = results.cases.filter(({ advisory }) => !advisory);
  if (judged.some(({ status }) => isFailing(status))) return { exitCode: 1, headline: "Differs", detail: score };
  const declined = judged.filter(({ skip }) => skip?.unsupported !== undefined).length;
  if (declined > 0) {
    const detail = `${score}; it answered "unsupported" to ${plural(declined, "case")} within what it declares`;
    return { exitCode: 1, headline: "Differs", detail };
  }
  return { exitCode: 0, headline: skipped > 0 ? "Conforms in what it declares" : "Conforms", detail: score };
}

function whyNothingWasJudged({ cases, unnamedSuites, undeclaredVersions }: Results): string {
  if (cases.some(({ advisory }) => !advisory)) return "every selected case was skipped";
  if (cases.length > 0) return "every selected case is advisory";
  if (undeclaredVersions) return `no case was selected; ${undeclaredVersions.join(" and ")} is not declared`;
  if (unnamedSuites.length > 0) return `no case was selected; the engine does not name ${unnamedSuites.join(" or ")}`;
  return "no case was selected";
}
