import type { ComponentChildren, VNode } from "preact";
import { viewOf } from "../games/index.ts";
import { htmlDocument } from "../html/document.tsx";
import { Masthead } from "../html/parts/masthead.tsx";
import type { Content } from "./content.ts";
import { playgroundPath, rootFrom, SEARCH_PATH, suitePath } from "./paths.ts";

export interface Page {
  path: string;
  title: string;
  body: VNode;
}

/** Where a page stands within its suite. */
export function Crumbs({
  suite,
  root,
  children,
}: {
  suite: string;
  root: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <p class="row quiet">
      <a href={root + suitePath(suite)}>{viewOf(suite).title}</a> {children}
    </p>
  );
}

/** A page with what every page has around it. */
export function sitePage({ path, title, body }: Page, { suites, version, hash }: Content): string {
  const root = rootFrom(path);
  const playgrounds = suites.filter(({ playable }) => playable.Playground);
  const links = [
    ...suites.map(({ suite, view }) => ({ to: suitePath(suite), label: view.title })),
    ...playgrounds.map(({ suite, view }) => ({
      to: playgroundPath(suite),
      label: playgrounds.length > 1 ? `${view.title} playground` : "Playground",
    })),
  ];
  return htmlDocument({
    title: `${title} · ruleproof`,
    head: (
      <>
        <link rel="stylesheet" href={`${root}assets/site.css`} />
        {path === SEARCH_PATH && <script defer src="assets/search-entries.js" />}
        <script defer src={`${root}assets/site.js`} />
      </>
    ),
    body: (
      <>
        <Masthead home={`${root}index.html`}>
          <nav aria-label="Site">
            {links.map(({ to, label }) => (
              <a key={to} href={root + to} aria-current={to === path ? "page" : undefined}>
                {label}
              </a>
            ))}
          </nav>
          {path !== SEARCH_PATH && (
            <form action={root + SEARCH_PATH}>
              <input type="search" name="q" aria-label="Search the spec" placeholder="Search or ask" />
            </form>
          )}
        </Masthead>
        <main class="column stack">{body}</main>
        <footer class="column">
          ruleproof {version}, suite {hash.slice(0, 12)}. The pictures are ruleproof's own, and it is not affiliated
          with the makers of these games.
        </footer>
      </>
    ),
  });
}
