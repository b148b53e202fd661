/** What the user is told of a search, and what its exit code is. */

import { plural, printable } from "../../model/text.ts";
import { failureText } from "../../reports/terminal/failure.ts";
import { indent } from "../../reports/terminal/style.ts";
import type { Finding } from "./casebook.ts";
import type { SearchReport } from "./search.ts";

/** Among fewer scenarios than this, all may be idle by chance. */
const FAIR_SAMPLE = 20;

export interface Conclusion {
  exitCode: 0 | 1 | 2;
  text: string;
}

/** Finding nothing counts for something only if the search was seen through, and every answer in it was right. */
export function conclusionOf(report: SearchReport, interrupted: boolean): Conclusion {
  const { findings, played, judged, declined, unanswered, lively, unconfirmed, baseline, stopped } = report;
  const unfinished = (text: string): Conclusion => ({ exitCode: 2, text });
  if (declined > 0 && judged === 0) return unfinished("No scenario was judged.");
  const isAccepted = baseline?.listed !== undefined;
  if (findings.length > 0 && !isAccepted)
    return { exitCode: 1, text: `${plural(findings.length, baseline ? "new finding" : "finding")}.` };
  if (baseline?.mended.length && !isAccepted)
    return {
      exitCode: 1,
      text: "The engine has changed. Run with --update-baseline, so that it cannot slip back unseen.",
    };
  if (interrupted) return unfinished("Interrupted, with nothing found so far.");
  if (judged === 0) return unfinished("No scenario was judged.");
  if (unanswered > played / 2) return unfinished("Most scenarios could not be judged.");
  if (lively === 0 && judged >= FAIR_SAMPLE)
    return unfinished("With what is declared, no scenario did more than idle along.");
  // A reply that was late once says more of the machine than of the engine.
  if (unconfirmed.some(({ manner }) => manner !== "timed-out"))
    return unfinished("The engine went wrong, but no single case shows it.");
  if (stopped) return unfinished("The search could not be finished.");
  return { exitCode: 0, text: baseline ? "Nothing found beyond the baseline." : "Nothing found." };
}

export function summaryLines(report: SearchReport): string[] {
  const { engine, played, judged, lively, steps, declined, unanswered, findings, unconfirmed, baseline, stopped } =
    report;
  const share = judged > 0 ? `; ${Math.floor((100 * lively) / judged)}% of them did more than idle along` : "";
  const [first] = unconfirmed;
  return [
    ...findings.map(
      ({ file, repeats }) => `${file}${repeats > 0 ? `: seen in ${plural(repeats, "more scenario")}` : ""}`,
    ),
    ...(baseline?.mended ?? []).map((title) => `No longer as the baseline has it: ${title}`),
    `Judged ${judged} of ${plural(played, "scenario")} on ${engine}, in ${plural(steps, "step")}${share}.`,
    ...(declined > 0 ? [`It answered "unsupported" in ${declined}, which need only what it declares.`] : []),
    ...(baseline?.repeats ? [`${baseline.repeats} went wrong in ways that the baseline accepts.`] : []),
    ...(unanswered > 0 ? [`The second adapter failed or declined in ${unanswered}.`] : []),
    ...(first
      ? [
          `${plural(unconfirmed.length, "scenario")} went wrong (first: ${first.symptom}), but not when played alone in a new process.`,
          '  Check that "start" drops all of the game before it, and that nothing rests on chance or on the clock.',
        ]
      : []),
    ...(baseline?.listed === undefined
      ? []
      : [`Wrote ${baseline.file}, which lists ${plural(baseline.listed, "finding")}.`]),
    ...(stopped ? [`Stopped early: ${stopped}.`] : []),
  ].map(printable);
}

export function findingLines(suite: string, { file, size, cause, failure }: Finding): string[] {
  const needs = cause.suspects.length > 0 ? `; needs ${cause.suspects.join(", ")}` : "";
  return [file, ...indent([size + needs, ...failureText(suite, failure)])].map(printable);
}
