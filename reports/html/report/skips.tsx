import type { VNode } from "preact";
import type { Results } from "../../../model/results.ts";
import { plural, printable } from "../../../model/text.ts";
import { type Section, sectionsOf } from "../../../model/totals.ts";
import { skipReasons } from "../../skips.ts";
import { linkTo } from "./filters.ts";

export function Skips({ results }: { results: Results }): VNode | null {
  const sections = sectionsOf(results).filter(({ cases }) => cases.some(({ skip }) => skip));
  if (sections.length === 0) return null;
  return (
    <section id="skips" class="stack">
      <h2>Why cases were skipped</h2>
      {sections.map((section) => (
        <Reasons key={section.label} {...section} />
      ))}
    </section>
  );
}

const NAMED_WHEN_FOLDED = 4;

function Reasons({ label: section, cases }: Section): VNode {
  const reasons = skipReasons(cases);
  const declined = cases.filter(({ skip }) => skip?.unsupported !== undefined).length;
  const commonest = reasons.toSorted((a, b) => b.skipped - a.skipped).slice(0, NAMED_WHEN_FOLDED);
  const gist = [
    ...commonest.map(({ label, skipped }) => `${skipped} ${skipped === 1 ? "needs" : "need"} ${label}`),
    ...(declined > 0 ? [`${declined} answered "unsupported"`] : []),
  ];
  return (
    <details class="fold">
      <summary>
        <b>{section}</b>: <span class="quiet">{printable(gist.join(", "))}</span>
      </summary>
      <div class="scrolls">
        <table class="reasons">
          <thead>
            <tr>
              <th scope="col">Missing</th>
              <th scope="col">Needed by</th>
              <th scope="col">Alone it would unlock</th>
            </tr>
          </thead>
          <tbody>
            {declined > 0 && (
              <tr>
                <th scope="row">Something declared, but answered "unsupported"</th>
                <td colSpan={2}>
                  <a href={linkTo({ section, q: 'answered "unsupported"' })}>{plural(declined, "case")}</a>
                </td>
              </tr>
            )}
            {reasons.map(({ label, skipped, unlocks }) => (
              <tr key={label}>
                <th scope="row">{printable(label)}</th>
                <td>
                  <a href={linkTo({ section, needs: label })}>{plural(skipped, "case")}</a>
                </td>
                <td>{unlocks > 0 && <a href={linkTo({ section, unlock: label })}>{unlocks}</a>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
