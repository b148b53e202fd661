import type { VNode } from "preact";
import type { Clause } from "../../../model/case.ts";
import {
  type AreaCoverage,
  CLAUSE_STATE_LABELS,
  CLAUSE_STATES,
  countInState,
  coverageOf,
} from "../../../model/clause-coverage.ts";
import { groupBy } from "../../../model/collections.ts";
import type { Results } from "../../../model/results.ts";
import { plural } from "../../../model/text.ts";
import { viewOf } from "../../games/index.ts";
import { whyNoCoverage } from "../../run-facts.ts";
import { ClauseNote } from "../parts/clause-note.tsx";
import { hasModifier } from "../parts/stepper.tsx";
import { linkTo } from "./filters.ts";

export function CoverageMap({ results }: { results: Results }): VNode | null {
  if (results.clauses.length === 0) return null;
  const excuse = whyNoCoverage(results);
  if (excuse) {
    return (
      <p id="coverage" class="aside">
        {excuse}
      </p>
    );
  }
  const areas = coverageOf({ ...results, clauses: results.clauses.filter(({ testable }) => testable) });
  const states = CLAUSE_STATES.filter((state) => areas.some(({ clauses }) => countInState(clauses, state) > 0));
  return (
    <section id="coverage" class="stack">
      <div class="row coverage-head">
        <h2>Coverage</h2>
        <span class="quiet">One square for each clause. Choose one to see its cases.</span>
        <ul class="legend">
          {states.map((state) => (
            <li key={state}>
              <span class={`square ${state}`} /> {CLAUSE_STATE_LABELS[state]}
            </li>
          ))}
        </ul>
      </div>
      {[...groupBy(areas, ({ suite }) => suite)].map(([suite, ofSuite]) => (
        <SuiteMap key={suite} suite={suite} areas={ofSuite} />
      ))}
      <Untestable clauses={results.clauses.filter(({ testable }) => !testable)} />
    </section>
  );
}

function SuiteMap({ suite, areas }: { suite: string; areas: AreaCoverage[] }): VNode {
  const all = areas.flatMap(({ clauses }) => clauses);
  return (
    <div class="panel stack">
      <h3>
        {viewOf(suite).title}{" "}
        <span class="tally">
          {countInState(all, "passed")} of {plural(all.length, "testable clause")} pass
        </span>
      </h3>
      <div class="areas">
        {areas
          .toSorted((a, b) => b.clauses.length - a.clauses.length)
          .map((area) => (
            <Area key={area.area} {...area} />
          ))}
      </div>
    </div>
  );
}

function Area({ area, clauses }: AreaCoverage): VNode {
  return (
    <div>
      <p>
        {area}{" "}
        <span class="tally">
          {countInState(clauses, "passed")}/{clauses.length}
        </span>
      </p>
      <div class="squares" role="toolbar" aria-label={`Clauses of ${area}`} onKeyDown={moveFocus}>
        {clauses.map(({ clause, state }, index) => (
          <a
            key={clause.id}
            class={`square ${state}`}
            href={linkTo({ clause: clause.id })}
            tabIndex={index === 0 ? 0 : -1}
            title={`${clause.id}\n${clause.statement}`}
          >
            <span class="unseen">{`${clause.id}: ${CLAUSE_STATE_LABELS[state]}`}</span>
          </a>
        ))}
      </div>
    </div>
  );
}

/** Tab goes from area to area and the arrows within one, or there would be hundreds of stops before the failures. */
function moveFocus(event: KeyboardEvent): void {
  const square = event.target as HTMLElement;
  const next = { ArrowLeft: square.previousElementSibling, ArrowRight: square.nextElementSibling }[event.key];
  if (next instanceof HTMLElement && !hasModifier(event)) next.focus();
}

function Untestable({ clauses }: { clauses: Clause[] }): VNode | null {
  if (clauses.length === 0) return null;
  return (
    <details class="fold">
      <summary>{plural(clauses.length, "untestable clause")}, which no figure here counts</summary>
      <div class="stack">
        {clauses.map((clause) => (
          <div key={clause.id} class="clause-head">
            <code>{clause.id}</code>
            <p>{clause.statement}</p>
            <ClauseNote clause={clause} />
          </div>
        ))}
      </div>
    </details>
  );
}
