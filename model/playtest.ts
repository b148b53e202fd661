/** What `ruleproof playtest` finds in a user's own rule or level. A game adds its own fields. */

import { plural } from "./text.ts";
import type { Verdict } from "./verdict.ts";

export interface Playtest<Found extends Remark = Remark> {
  format: 1;
  suite: string;
  /** As it was given. */
  file: string;
  title: string;
  /** What was tried, in one line. */
  summary: string;
  /** Defects first. */
  findings: Found[];
  /** Why it proves nothing that no defect was found. */
  inconclusive?: string;
}

/** A finding of a playtest. */
export interface Remark {
  severity: "defect" | "advice";
  /** Stable, for programs. */
  code: string;
  line?: number;
  /** Where it is, in the game's terms. */
  place?: string;
  problem: string;
  fix: string;
  /** The clause that says why the original does this. */
  clause?: string;
  /** What it leads to in play, a sentence each. */
  effects?: string[];
  /** The shortest game found that shows it. */
  game?: {
    /** Its moves, in words. */
    told: string;
    /** As the protocol has them. */
    actions: unknown[];
    /** The id of its case in the file that `--out` writes. */
    caseId?: string;
  };
}

export function playtestVerdict({
  findings,
  inconclusive,
}: Playtest): Pick<Verdict, "exitCode" | "headline" | "detail"> {
  const defects = findings.filter(({ severity }) => severity === "defect").length;
  const detail = findings.length > defects ? `${plural(findings.length - defects, "piece")} of advice` : "no advice";
  if (defects > 0) return { exitCode: 1, headline: plural(defects, "defect"), detail };
  if (inconclusive) return { exitCode: 2, headline: "No verdict", detail: inconclusive };
  return { exitCode: 0, headline: "No defect found", detail };
}
