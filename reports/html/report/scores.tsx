import type { VNode } from "preact";
import { type Results, STATUSES } from "../../results.ts";
import { describeUnlock, skipReasons } from "../../skips.ts";
import { aspectScores, type Section, sectionsOf, totalsOf } from "../../totals.ts";
import { Bar } from "../parts/bar.tsx";

const UNLOCKS_SHOWN = 4;

export function Scores({ results }: { results: Results }): VNode {
  return (
    <div class="scores">
      {sectionsOf(results).map((section) => (
        <Score key={section.label} {...section} />
      ))}
    </div>
  );
}

function Score({ label, cases }: Section): VNode {
  const totals = totalsOf(cases);
  const { total, passed, skipped, advisory, advisoryDiffering } = totals;
  const others = STATUSES.filter((status) => status !== "passed" && totals[status] > 0);
  const counts = [
    ...others.map((status) => `${totals[status]} ${status.replace("-", " ")}`),
    ...(advisory > 0 ? [`${advisory} advisory${advisoryDiffering > 0 ? ` (${advisoryDiffering} differ)` : ""}`] : []),
  ];
  const shares = [
    { tone: "passed", count: passed },
    { tone: "failed", count: total - passed - skipped },
    { tone: "skipped", count: skipped },
  ] as const;
  return (
    <section class="panel score">
      <h2 class="eyebrow">{label}</h2>
      <p>
        <strong>{passed}</strong> <span class="quiet">of {total} passed</span>
      </p>
      <Bar shares={shares} total={total} />
      {counts.length > 0 && <p class="quiet">{counts.join(" · ")}</p>}
      {passed < total && <Aspects scores={aspectScores(cases)} total={total} />}
      <Unlocks cases={cases} />
    </section>
  );
}

function Aspects({ scores, total }: { scores: Map<string, number>; total: number }): VNode | null {
  if (scores.size === 0) return null;
  return (
    <div class="score-notes">
      <h3>Right at every step</h3>
      {[...scores].map(([aspect, right]) => (
        <p key={aspect} class="aspect">
          {aspect} <Bar shares={[{ tone: "passed", count: right }]} total={total} /> {right}
        </p>
      ))}
    </div>
  );
}

function Unlocks({ cases }: Pick<Section, "cases">): VNode | null {
  const reasons = skipReasons(cases).slice(0, UNLOCKS_SHOWN);
  if (reasons.length === 0) return null;
  return (
    <div class="score-notes">
      <h3>What to add next</h3>
      {reasons.map((reason) => (
        <p key={reason.label}>
          {reason.unlocks > 0 ? describeUnlock(reason) : `${reason.label} is one of the needs of ${reason.skipped}`}
        </p>
      ))}
    </div>
  );
}
