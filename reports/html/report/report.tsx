import type { VNode } from "preact";
import type { Results } from "../../../model/results.ts";
import { VIEWS } from "../../games/index.ts";
import type { Drawing } from "../../games/view.ts";
import { provenance } from "../../run-facts.ts";
import { Masthead } from "../parts/masthead.tsx";
import { Citations } from "../parts/narration.tsx";
import { BaselineChanges } from "./baseline-changes.tsx";
import { CaseBrowser } from "./case-browser.tsx";
import { Causes } from "./causes.tsx";
import { CoverageMap } from "./coverage-map.tsx";
import { linkTo } from "./filters.ts";
import { EngineMemory } from "./rerun-command.tsx";
import { Scores } from "./scores.tsx";
import { Skips } from "./skips.tsx";
import { VerdictBanner } from "./verdict-banner.tsx";

export type Drawings = ReadonlyMap<string, Drawing>;

export async function loadDrawings(): Promise<Drawings> {
  return new Map(await Promise.all([...VIEWS].map(async ([suite, view]) => [suite, await view.drawing()] as const)));
}

export function Report({ results, drawings }: { results: Results; drawings: Drawings }): VNode {
  const citationOf = (id: string): { href: string; statement: string } | undefined => {
    const clause = results.clauses.find((known) => known.id === id);
    return clause && { href: linkTo({ clause: id }), statement: clause.statement };
  };
  return (
    <EngineMemory>
      <Masthead home="#verdict">
        <nav aria-label="Sections">
          {!!results.causes?.length && <a href="#causes">Causes</a>}
          {results.clauses.length > 0 && <a href="#coverage">Coverage</a>}
          <a href="#cases">Failures and cases</a>
        </nav>
      </Masthead>
      <Citations.Provider value={citationOf}>
        <main class="column stack">
          <div class="stack">
            <VerdictBanner results={results} />
            <Scores results={results} />
          </div>
          <Causes results={results} drawings={drawings} />
          <BaselineChanges results={results} />
          <Skips results={results} />
          <CoverageMap results={results} />
          <CaseBrowser results={results} drawings={drawings} />
        </main>
      </Citations.Provider>
      <footer class="column">{provenance(results)}</footer>
    </EngineMemory>
  );
}
