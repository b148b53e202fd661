import type { VNode } from "preact";
import { PlayerSlot } from "../case-card.tsx";
import type { Content, SuiteContent } from "../content.ts";
import type { Page } from "../frame.tsx";
import { casePath, playgroundPath, suitePath } from "../paths.ts";

export function homePage({ suites }: Content): Page {
  const body = (
    <>
      <section class="hero stack">
        <h1>The spec that you can play</h1>
        <p>
          What rule-driven game engines really do, clause by clause, bugs included. Every case runs here in the page, on
          the same reference engines that ruleproof checks against recordings of the originals.
        </p>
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

function SuiteCard({ suite, view, playable, clauses, cases, documents }: SuiteContent): VNode {
  const figures = {
    clauses: clauses.length,
    quirks: clauses.filter(({ kind }) => kind === "quirk").length,
    cases: cases.length,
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
          Quirks and clauses
        </a>
        {documents[0] && (
          <a class="button" href={documents[0].path}>
            Written spec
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
      <PlayerSlot testCase={testCase} />
    </section>
  );
}
