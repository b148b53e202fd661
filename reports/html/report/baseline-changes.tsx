import type { VNode } from "preact";
import type { Results } from "../../../model/results.ts";
import { printable } from "../../../model/text.ts";
import { changeGroups } from "../../changes.ts";
import { linkTo } from "./filters.ts";

const LISTED = 30;

export function BaselineChanges({ results }: { results: Results }): VNode | null {
  const groups = changeGroups(results.baseline?.changes ?? []);
  if (groups.length === 0) return null;
  const ran = new Set(results.cases.map(({ id }) => id));
  return (
    <section class="stack">
      <h2>Changes from the baseline</h2>
      {groups.map(({ title, advice, changes }) => (
        <div key={title} class="panel stack">
          <div>
            <h3>
              {title} ({changes.length})
            </h3>
            <p class="quiet">{advice}</p>
          </div>
          <ul>
            {changes.slice(0, LISTED).map(({ id, was, now }) => (
              <li key={id}>
                <code>{ran.has(id) ? <a href={linkTo({ case: id })}>{printable(id)}</a> : printable(id)}</code>: was{" "}
                {printable(was)}, now {printable(now)}
              </li>
            ))}
            {changes.length > LISTED && (
              <li>
                <a href={linkTo({ show: "changed" })}>and {changes.length - LISTED} more</a>
              </li>
            )}
          </ul>
        </div>
      ))}
    </section>
  );
}
