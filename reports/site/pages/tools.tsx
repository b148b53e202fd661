/** The pages that browser.tsx fills in. */

import type { SuiteContent } from "../content.ts";
import type { Page } from "../frame.tsx";
import { playgroundPath, SEARCH_PATH } from "../paths.ts";

export function playgroundPage({ suite, view }: SuiteContent): Page {
  const body = (
    <section class="stack">
      <h1>Playground</h1>
      <p class="quiet">{view.title}, on the reference engine. Nothing that you type leaves this page.</p>
      <div data-playground={suite}>
        <noscript>The playground takes JavaScript.</noscript>
      </div>
    </section>
  );
  return { path: playgroundPath(suite), title: `${view.title} playground`, body };
}

export function searchPage(): Page {
  const body = (
    <section class="stack narrow">
      <h1>Search</h1>
      <div data-search>
        <noscript>Searching takes JavaScript.</noscript>
      </div>
    </section>
  );
  return { path: SEARCH_PATH, title: "Search", body };
}
