import type { VNode } from "preact";
import { KINDS } from "../../../model/case.ts";
import type { CaseResult, Results } from "../../../model/results.ts";
import { versionShown } from "../../games/index.ts";
import { caselessChanges, type Filters, standingsOf } from "./filters.ts";

interface FilterBarProps {
  results: Results;
  /** The cases that pass every filter but `show`. */
  matching: readonly CaseResult[];
  filters: Filters;
  shown: string;
  update(change: Partial<Filters>): void;
}

export function FilterBar({ results, matching, filters, shown, update }: FilterBarProps): VNode {
  const choice = (key: "suite" | "version" | "kind", options: readonly string[]): VNode => (
    <select
      aria-label={key}
      autocomplete="off"
      value={filters[key]}
      onChange={(event) => update({ [key]: event.currentTarget.value })}
    >
      <option value="">every {key}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
  const versions = [...new Set(results.cases.flatMap((result) => versionShown(result) ?? []))].sort();
  return (
    <search class="row filters live">
      <input
        type="search"
        autocomplete="off"
        aria-label="Search cases"
        placeholder="Search ids, titles, clauses and reasons for skips"
        value={filters.q}
        onInput={(event) => update({ q: event.currentTarget.value })}
      />
      {choice("suite", Object.keys(results.suites))}
      {versions.length > 1 && choice("version", versions)}
      {choice("kind", KINDS)}
      <div class="row">
        {[...standingsOf(results)].map(([show, test]) => (
          <button key={show} type="button" aria-pressed={shown === show} onClick={() => update({ show })}>
            {show}{" "}
            <small>
              {matching.filter(test).length + (show === "changed" ? caselessChanges(results, filters).length : 0)}
            </small>
          </button>
        ))}
      </div>
    </search>
  );
}
