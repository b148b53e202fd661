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
  const { findings, played, judged, declined, lively, unconfirmed, stopped } = report;
  const unfinished = (text: string): Conclusion => ({ exitCode: 2, text });
  if (declined > 0 && judged === 0) return unfinished("No scenario was judged.");
  if (findings.length > 0) return { exitCode: 1, text: `${plural(findings.length, "finding")}.` };
  if (declined > 0) return { exitCode: 1, text: "The engine declines what it declares." };
  if (interrupted) return unfinished("Interrupted, with nothing found so far.");
  if (judged === 0) return unfinished("No scenario was judged.");
  if (judged < played / 2) return unfinished("Most scenarios could not be judged.");
  if (lively === 0 && judged >= FAIR_SAMPLE)
    return unfinished("With what is declared, no scenario did more than idle along.");
  // A reply that was late once says more of the machine than of the engine.
  if (unconfirmed.some(({ manner }) => manner !== "timed-out"))
    return unfinished("The engine went wrong, but no single case shows it.");
  return stopped ? unfinished("The search could not be finished.") : { exitCode: 0, text: "Nothing found." };
}

export function summaryLines(suite: string, report: SearchReport): string[] {
  const { engine, played, judged, lively, steps, declined, unanswered, findings, unconfirmed, stopped } = report;
  const share = judged > 0 ? `; ${Math.floor((100 * lively) / judged)}% of them did more than idle along` : "";
  const [first] = unconfirmed;
  return [
    ...findings.flatMap((finding) => [...findingLines(suite, finding), ""]),
    `Judged ${judged} of ${plural(played, "scenario")} on ${engine}, in ${plural(steps, "step")}${share}.`,
    ...(declined > 0 ? [`It answered "unsupported" in ${declined}, which need only what it declares.`] : []),
    ...(unanswered > 0 ? [`The second adapter failed or declined in ${unanswered}.`] : []),
    ...(first
      ? [
          `${plural(unconfirmed.length, "scenario")} went wrong (first: ${first.symptom}), but not when played alone in a new process.`,
          '  Check that "start" drops all of the game before it, and that nothing rests on chance or on the clock.',
        ]
      : []),
    ...(stopped ? [`Stopped early: ${stopped}.`] : []),
  ].map(printable);
}

function findingLines(suite: string, { file, size, cause, repeats, failure }: Finding): string[] {
  const facts = [
    size,
    ...(cause.suspects.length > 0 ? [`needs ${cause.suspects.join(", ")}`] : []),
    ...(repeats > 0 ? [`seen in ${plural(repeats, "more scenario")}`] : []),
  ];
  return [file, ...indent([facts.join("; "), ...failureText(suite, failure)])];
}
