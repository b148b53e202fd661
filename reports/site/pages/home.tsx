import type { VNode } from "preact";
import { PlayerSlot, worthPlaying } from "../case-card.tsx";
import { changesTitle } from "../changes.ts";
import { isQuirk } from "../clause-list.tsx";
import type { Content, SuiteContent } from "../content.ts";
import type { Page } from "../frame.tsx";
import { casePath, changesPath, playgroundPath, quirksPath, SEARCH_PATH, suitePath } from "../paths.ts";

export function homePage({ suites }: Content): Page {
  const body = (
    <>
      <section class="hero stack">
        <h1>The spec that you can play</h1>
        <p>
          What rule-driven game engines really do, clause by clause, bugs included. Every case runs here in the page, on
          the same reference engines that ruleproof checks against recordings of the originals. A case is{" "}
          <em>confirmed</em> when the original itself was played on it, and did what it expects.
        </p>
        <form class="row ask" action={SEARCH_PATH}>
          <input type="search" name="q" aria-label="Ask a question" placeholder="Ask: can I undo a restart?" />
          <button type="submit">Search</button>
        </form>
      </section>
      <div class="suite-cards">
        {suites.map((suite) => (
          <SuiteCard key={suite.suite} {...suite} />
        ))}
      </div>
      {suites.map((suite) => (
        <Showcase key={suite.suite} {...suite} />
      ))}
    </>
  );
  return { path: "index.html", title: "The spec that you can play", body };
}

function SuiteCard({ suite, view, playable, versions, clauses, cases }: SuiteContent): VNode {
  const figures = {
    clauses: clauses.length,
    quirks: clauses.filter(isQuirk).length,
    cases: cases.length,
    "of them confirmed": cases.filter(({ confirmed }) => confirmed).length,
  };
  return (
    <section class="panel stack">
      <h2>{view.title}</h2>
      <p class="quiet">{playable.summary}</p>
      <p class="figures">
        {Object.entries(figures).map(([name, count]) => (
          <span key={name}>
            <b>{count}</b> {name}
          </span>
        ))}
      </p>
      <p class="row">
        <a class="button primary" href={suitePath(suite)}>
          Browse
        </a>
        <a class="button" href={quirksPath(suite)}>
          Quirks
        </a>
        {versions.length > 1 && (
          <a class="button" href={changesPath(suite)}>
            {changesTitle(versions)}
          </a>
        )}
        {playable.Playground && (
          <a class="button" href={playgroundPath(suite)}>
            Playground
          </a>
        )}
      </p>
    </section>
  );
}

function Showcase({ playable, cases }: SuiteContent): VNode | null {
  const testCase = cases.find(({ id }) => id === playable.showcase);
  if (!testCase) return null;
  return (
    <section class="panel stack">
      <div>
        <p class="eyebrow">Try a {testCase.kind}</p>
        <h2>{testCase.title}</h2>
        <p class="quiet">
          {testCase.note} <a href={casePath(testCase)}>Read its clause</a>
        </p>
      </div>
      <PlayerSlot cases={worthPlaying(testCase)} />
    </section>
  );
}
