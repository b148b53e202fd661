import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CaseResult, isFailing, type Results } from "../../../model/results.ts";
import { plural, printable } from "../../../model/text.ts";
import { describeChange } from "../../changes.ts";
import { type FailureGroup, failureGroups, groupsOf } from "../../failures.ts";
import { ClauseNote, ClauseTags } from "../parts/clause-note.tsx";
import { CaseRow } from "./case-row.tsx";
import { FilterBar } from "./filter-bar.tsx";
import {
  caselessChanges,
  type Filters,
  linkTo,
  matchingCases,
  NO_PINS,
  PINS,
  pinsIn,
  standingShown,
  standingsOf,
} from "./filters.ts";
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
  const standing = standingShown(results, filters, matching);
  const shown = matching.filter(standingsOf(results).get(standing) ?? Boolean);
  const caseless = standing === "changed" ? caselessChanges(results, filters) : [];
  const pins = pinsIn(filters);
  return (
    <section id="cases" class="stack" tabIndex={-1}>
      <h2>Failures and cases</h2>
      <FilterBar results={results} matching={matching} filters={filters} shown={standing} update={update} />
      {pins.length > 0 && (
        <p class="row">
          Only cases
          {pins.map((pin) => (
            <span key={pin}>
              {PINS[pin]} <code>{printable(filters[pin])}</code>
            </span>
          ))}
          <button type="button" onClick={() => update({ ...NO_PINS, show: standing })}>
            Show the others
          </button>
        </p>
      )}
      <PlaybackNotice cases={results.cases} />
      {caseless.slice(0, PAGE).map((change) => (
        <p key={change.id} class="panel">
          <span class="tag failed">{change.kind.replace("-", " ")}</span> {printable(describeChange(change))}
        </p>
      ))}
      {caseless.length > PAGE && <p class="quiet">And {caseless.length - PAGE} more. Search to find one.</p>}
      <Groups key={linkTo(filters)} groups={listed(results, shown, filters)} results={results} drawings={drawings} />
      {shown.length + caseless.length === 0 && <p class="panel quiet">{whyEmpty(filters, standing)}</p>}
    </section>
  );
}

function whyEmpty({ show: _show, case: id, ...others }: Filters, standing: string): string {
  if (id) return "This run has no case with that id.";
  return `No ${standing === "all" ? "" : `${standing} `}cases${Object.values(others).some(Boolean) ? " match" : ""}.`;
}

/** Changes from a baseline come first, then the failures that can be stepped through, then the other failures. */
function listed(results: Results, cases: readonly CaseResult[], filters: Filters): FailureGroup[] {
  const clauses = new Map(results.clauses.map((clause) => [clause.id, clause]));
  const changed = new Set(results.baseline?.changes.map(({ id }) => id));
  const urgency = ({ id, failure }: CaseResult): number =>
    2 * Number(changed.has(id)) + Number(Boolean(failure?.playback));
  const ordered = [
    ...failureGroups(results, cases).flatMap((group) => group.cases),
    ...cases.filter(({ status }) => !isFailing(status)),
  ].sort((a, b) => urgency(b) - urgency(a));
  if (filters.clause) return [{ heading: filters.clause, clause: clauses.get(filters.clause), cases: ordered }];
  return groupsOf(results, ordered);
}

function PlaybackNotice({ cases }: { cases: readonly CaseResult[] }): VNode | null {
  const failures = cases.filter(({ failure, advisory }) => failure && !advisory);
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
          <section key={`${group.heading} ${!group.cause}`} class="stack group">
            <GroupHead {...group} />
            {group.cases
              .filter((result) => visible.has(result))
              .map((result) => (
                <CaseRow
                  key={result.id}
                  result={result}
                  results={results}
                  drawing={drawings.get(result.suite)}
                  startsOpen={result === all[0] && (all.length === 1 || isFailing(result.status))}
                />
              ))}
          </section>
        ))}
      {all.length > limit && (
        <>
          <button type="button" class="live" onClick={() => setLimit(limit + 4 * PAGE)}>
            Show more ({all.length - limit} left)
          </button>
          <p class="quiet still">
            Without scripts this page lists no more. The other {all.length - limit} are in junit.xml.
          </p>
        </>
      )}
    </>
  );
}

function GroupHead({ heading, clause, cause, cases }: FailureGroup): VNode {
  return (
    <div class="clause-head">
      <h3 class="row">
        <code>{printable(heading)}</code>
        {clause && <ClauseTags clause={clause} />}
        <span class="tally">{plural(cases.length, "case")}</span>
      </h3>
      {cause ? <p>{printable(cause.summary)}</p> : clause && <p>{clause.statement}</p>}
      {clause && <ClauseNote clause={clause} />}
    </div>
  );
}
