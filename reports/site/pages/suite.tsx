import type { VNode } from "preact";
import { groupBy } from "../../../model/collections.ts";
import { plural } from "../../../model/text.ts";
import { countConfirmed } from "../../versioned-cases.ts";
import { changesTitle } from "../changes.ts";
import { isQuirk } from "../clause-list.tsx";
import type { SuiteContent } from "../content.ts";
import { PageInParts, type Part } from "../contents.tsx";
import type { Page } from "../frame.tsx";
import { changesPath, documentPath, quirksPath, rootFrom, suitePath } from "../paths.ts";
import type { Topic } from "../topics.ts";

export function suitePage(content: SuiteContent): Page {
  const { suite, view, playable, versions, clauses, cases, documents, areas, words } = content;
  const path = suitePath(suite);
  const root = rootFrom(path);
  const links = (to: readonly { path: string; title: string }[], style: string): VNode => (
    <p class="row">
      {to.map((page) => (
        <a key={page.path} class={style} href={root + page.path}>
          {page.title}
        </a>
      ))}
    </p>
  );
  const parts: Part[] = [
    {
      anchor: "areas",
      heading: "Areas",
      count: areas.length,
      body: (
        <div class="area-cards">
          {areas.map((area) => (
            <AreaCard key={area.name} {...area} path={root + area.path} />
          ))}
        </div>
      ),
    },
    ...[...groupBy(words, ({ group }) => group)].map(([heading, group]) => ({
      anchor: heading.toLowerCase().replaceAll(" ", "-"),
      heading,
      count: group.length,
      body: links(
        group.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
        "button chip",
      ),
    })),
    {
      anchor: "spec",
      heading: "The written spec",
      lead: "The whole behaviour in order, for someone who is writing an engine.",
      count: documents.length,
      body: links(documents, "button"),
    },
  ];
  const overviews = [
    ...(playable.primer
      ? [{ path: documentPath(suite, playable.primer), title: "New here? The basics on one page" }]
      : []),
    { path: quirksPath(suite), title: `All ${plural(clauses.filter(isQuirk).length, "quirk")}` },
    ...(versions.length > 1 ? [{ path: changesPath(suite), title: changesTitle(versions) }] : []),
  ];
  const body = (
    <PageInParts parts={parts}>
      <h1>{view.title}</h1>
      <p class="quiet">{playable.summary}</p>
      <p class="quiet">
        {plural(clauses.length, "clause")} say what it does. Its cases show them: {countConfirmed(cases)}.
      </p>
      {links(overviews, "button primary")}
    </PageInParts>
  );
  return { path, title: view.title, body };
}

function AreaCard({ title, path, clauses }: Topic): VNode {
  const quirks = clauses.filter(isQuirk).length;
  const counts = Object.entries({ rule: clauses.length - quirks, quirk: quirks }).filter(([, count]) => count > 0);
  return (
    <a class="area-card" href={path}>
      <b>{title}</b>
      <small>{counts.map(([noun, count]) => plural(count, noun)).join(", ")}</small>
    </a>
  );
}
