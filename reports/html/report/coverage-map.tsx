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
import { holdsIn } from "../../../model/versions.ts";
import { gameTitle, versionShown } from "../../games/index.ts";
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
  const maps = mapsOf(results);
  const areas = maps.flatMap((map) => map.areas);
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
      {maps.map((map) => (
        <GameMap key={map.title} {...map} />
      ))}
      <Untestable clauses={results.clauses.filter(({ testable }) => !testable)} />
    </section>
  );
}

interface GameCoverage {
  title: string;
  /** Empty unless the run has several versions of the game. */
  version: string;
  areas: AreaCoverage[];
}

/** One for each version of each game, as a clause may pass in one version and fail in another. */
function mapsOf(results: Results): GameCoverage[] {
  const testable = results.clauses.filter((clause) => clause.testable);
  return [...groupBy(testable, ({ suite }) => suite)].flatMap(([suite, clauses]) => {
    const played = groupBy(
      results.cases.filter((result) => result.suite === suite),
      versionShown,
    );
    const versions = played.size > 0 ? [...played.keys()].sort() : [undefined];
    return versions.map((version) => ({
      title: gameTitle({ suite, version }),
      version: versions.length > 1 ? (version ?? "") : "",
      areas: coverageOf({
        ...results,
        cases: played.get(version) ?? [],
        clauses: clauses.filter((clause) => holdsIn(clause, version)),
      }),
    }));
  });
}

function GameMap({ title, version, areas }: GameCoverage): VNode {
  const all = areas.flatMap(({ clauses }) => clauses);
  return (
    <div class="panel stack">
      <h3>
        {title}{" "}
        <span class="tally">
          {countInState(all, "passed")} of {plural(all.length, "testable clause")} pass
        </span>
      </h3>
      <div class="areas">
        {areas
          .toSorted((a, b) => b.clauses.length - a.clauses.length)
          .map((area) => (
            <Area key={area.area} {...area} version={version} />
          ))}
      </div>
    </div>
  );
}

function Area({ area, clauses, version }: AreaCoverage & { version: string }): VNode {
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
            href={linkTo({ clause: clause.id, version })}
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
