import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../../model/collections.ts";
import { type CaseResult, isFailing, type Results } from "../../../model/results.ts";
import { plural, printable } from "../../../model/text.ts";
import { type FailureGroup, failureGroups, headingOf } from "../../failures.ts";
import { ClauseNote } from "../parts/clause-note.tsx";
import { CaseRow } from "./case-row.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { type Filters, linkTo, matchingCases, standingsOf } from "./filters.ts";
import type { Drawings } from "./report.tsx";
import { useFilters } from "./use-filters.ts";

/** Rows drawn at a time, which keeps the page quick with thousands of failures. */
const PAGE = 50;

interface BrowserProps {
  results: Results;
  drawings: Drawings;
}

export function CaseBrowser({ results, drawings }: BrowserProps): VNode {
  const [filters, update] = useFilters("cases");
  const matching = matchingCases(results, filters);
  const shown = filters.case
    ? results.cases.filter(({ id }) => id === filters.case)
    : matching.filter(standingsOf(results).get(filters.show) ?? Boolean);
  const pinned = filters.case || filters.clause;
  return (
    <section id="cases" class="stack" tabIndex={-1}>
      <h2>Failures and cases</h2>
      <FilterBar results={results} matching={matching} filters={filters} update={update} />
      {pinned && (
        <p class="row">
          Only <code>{printable(pinned)}</code>
          <button type="button" onClick={() => update({ clause: "" })}>
            Show the others
          </button>
        </p>
      )}
      <PlaybackNotice cases={results.cases} />
      <Groups key={linkTo(filters)} groups={groupsOf(results, shown, filters)} results={results} drawings={drawings} />
      {shown.length === 0 && <p class="panel quiet">{whyEmpty(filters)}</p>}
    </section>
  );
}

function whyEmpty({ show, case: id, ...others }: Filters): string {
  if (id) return "This run has no case with that id.";
  return `No ${show === "all" ? "" : `${show} `}cases${Object.values(others).some(Boolean) ? " match" : ""}.`;
}

/** Changes from a baseline come first, then the failures that can be stepped through, then the other failures. */
function groupsOf(results: Results, cases: readonly CaseResult[], filters: Filters): FailureGroup[] {
  const clauses = new Map(results.clauses.map((clause) => [clause.id, clause]));
  const changed = new Set(results.baseline?.changes.map(({ id }) => id));
  const urgency = ({ id, failure }: CaseResult): number =>
    2 * Number(changed.has(id)) + Number(Boolean(failure?.playback));
  const ordered = [
    ...failureGroups(results, cases).flatMap((group) => group.cases),
    ...cases.filter(({ status }) => !isFailing(status)),
  ].sort((a, b) => urgency(b) - urgency(a));
  if (filters.clause) return [{ heading: filters.clause, clause: clauses.get(filters.clause), cases: ordered }];
  return [...groupBy(ordered, headingOf)].map(([heading, cases]) => ({ heading, clause: clauses.get(heading), cases }));
}

function PlaybackNotice({ cases }: { cases: readonly CaseResult[] }): VNode | null {
  const failures = cases.filter(({ failure }) => failure);
  const kept = failures.filter(({ failure }) => failure?.playback).length;
  if (kept === failures.length) return null;
  return (
    <p class="aside">
      <b>Traces are capped:</b> to keep this page small, {kept} of {plural(failures.length, "failure")} can be stepped
      through. The others show their differences, and the command that runs each alone.
    </p>
  );
}

function Groups({ groups, results, drawings }: BrowserProps & { groups: FailureGroup[] }): VNode {
  const [limit, setLimit] = useState(PAGE);
  const all = groups.flatMap(({ cases }) => cases);
  const visible = new Set(all.slice(0, limit));
  return (
    <>
      {groups
        .filter(({ cases: [first] }) => !first || visible.has(first))
        .map((group) => (
          <section key={group.heading} class="stack group">
            <GroupHead {...group} />
            {group.cases
              .filter((result) => visible.has(result))
              .map((result) => (
                <CaseRow
                  key={result.id}
                  result={result}
                  baseline={results.baseline}
                  drawing={drawings.get(result.suite)}
                  startsOpen={result === all[0] && (all.length === 1 || isFailing(result.status))}
                />
              ))}
          </section>
        ))}
      {all.length > limit && (
        <button type="button" onClick={() => setLimit(limit + 4 * PAGE)}>
          Show more ({all.length - limit} left)
        </button>
      )}
    </>
  );
}

function GroupHead({ heading, clause, cases }: FailureGroup): VNode {
  return (
    <div class="clause-head">
      <h3 class="row">
        <code>{printable(heading)}</code>
        {clause?.kind === "quirk" && <span class="tag quirk">quirk</span>}
        <span class="tally">{plural(cases.length, "case")}</span>
      </h3>
      {clause && <p>{clause.statement}</p>}
      {clause && <ClauseNote clause={clause} />}
    </div>
  );
}
