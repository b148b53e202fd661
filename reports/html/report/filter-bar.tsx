import type { VNode } from "preact";
import { KINDS } from "../../../model/case.ts";
import type { CaseResult, Results } from "../../../model/results.ts";
import { type Filters, standingsOf } from "./filters.ts";

interface FilterBarProps {
  results: Results;
  /** The cases that pass every filter but `show`. */
  matching: readonly CaseResult[];
  filters: Filters;
  update(change: Partial<Filters>): void;
}

export function FilterBar({ results, matching, filters, update }: FilterBarProps): VNode {
  const choice = (key: "suite" | "kind", options: readonly string[]): VNode => (
    <select aria-label={key} value={filters[key]} onChange={(event) => update({ [key]: event.currentTarget.value })}>
      <option value="">every {key}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
  return (
    <search class="row filters">
      <input
        type="search"
        aria-label="Search cases"
        placeholder="Search ids, titles and clauses"
        value={filters.q}
        onInput={(event) => update({ q: event.currentTarget.value })}
      />
      {choice("suite", Object.keys(results.suites))}
      {choice("kind", KINDS)}
      <div class="row">
        {[...standingsOf(results)].map(([show, test]) => (
          <button
            key={show}
            type="button"
            aria-pressed={filters.case === "" && filters.show === show}
            onClick={() => update({ show })}
          >
            {show} <small>{matching.filter(test).length}</small>
          </button>
        ))}
      </div>
    </search>
  );
}
