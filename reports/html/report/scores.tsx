import type { ComponentChildren, VNode } from "preact";
import { type Results, STATUSES } from "../../../model/results.ts";
import { printable } from "../../../model/text.ts";
import { aspectScores, type Section, sectionsOf, totalsOf } from "../../../model/totals.ts";
import { describeUnlock, skipReasons } from "../../skips.ts";
import { Bar } from "../parts/bar.tsx";
import { linkTo } from "./filters.ts";

const UNLOCKS_SHOWN = 4;

export function Scores({ results }: { results: Results }): VNode | null {
  if (results.cases.length === 0) return null;
  return (
    <div class="panel scores">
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
  const aspects = [...aspectScores(cases)].map(([aspect, right]) => `${aspect} in ${right}`);
  const unlocks = skipReasons(cases).filter((reason) => reason.unlocks > 0);
  return (
    <section class="score">
      <h2>{label}</h2>
      <p>
        <strong>{passed}</strong> <span class="quiet">of {total} passed</span>
      </p>
      <Bar shares={shares} total={total} />
      <p class="quiet">{counts.join(" · ")}</p>
      {passed < total && <Note lead="Right at every step" items={aspects} />}
      <Note
        lead="What to add next"
        items={unlocks.slice(0, UNLOCKS_SHOWN).map((reason) => (
          <a key={reason.label} href={linkTo({ section: label, unlock: reason.label })}>
            {printable(describeUnlock(reason))}
          </a>
        ))}
      />
    </section>
  );
}

function Note({ lead, items }: { lead: string; items: ComponentChildren[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <p>
      <span class="quiet">{lead}:</span> {items.flatMap((item, index) => (index > 0 ? [" · ", item] : [item]))}
    </p>
  );
}
