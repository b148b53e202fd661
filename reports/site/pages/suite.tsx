import type { VNode } from "preact";
import type { Clause } from "../../../model/case.ts";
import { areaOf } from "../../../model/clause-coverage.ts";
import { groupBy } from "../../../model/collections.ts";
import { plural } from "../../../model/text.ts";
import { ClauseNote } from "../../html/parts/clause-note.tsx";
import type { SuiteContent } from "../content.ts";
import type { Page } from "../frame.tsx";
import { clausePath, rootFrom, SEARCH_PATH, suitePath } from "../paths.ts";

interface Group {
  anchor: string;
  heading: string;
  lead?: string;
  clauses: Clause[];
}

export function suitePage(content: SuiteContent): Page {
  const { suite, view, playable, documents, cases } = content;
  const path = suitePath(suite);
  const root = rootFrom(path);
  const groups = groupsOf(content.clauses);
  const keywords = [...new Set(cases.flatMap((testCase) => view.keywords(testCase)))].sort();
  const body = (
    <div class="with-contents">
      <div class="stack sections">
        <section class="stack">
          <h1>{view.title}</h1>
          <p class="quiet">{playable.summary}</p>
          <h2 class="eyebrow">The written spec</h2>
          <p class="row">
            {documents.map((document) => (
              <a key={document.path} class="button" href={root + document.path}>
                {document.title}
              </a>
            ))}
          </p>
          <details class="fold">
            <summary>Look up one of {plural(keywords.length, "word")} that the cases use</summary>
            <div class="row">
              {keywords.map((word) => (
                <a key={word} class="tag" href={`${root}${SEARCH_PATH}?${new URLSearchParams({ q: word })}`}>
                  {word}
                </a>
              ))}
            </div>
          </details>
        </section>
        {groups.map((group) => (
          <Clauses key={group.anchor} {...group} content={content} root={root} />
        ))}
      </div>
      <nav class="contents" aria-label="Contents">
        <p class="eyebrow">Clauses</p>
        {groups.map(({ anchor, heading, clauses }) => (
          <a key={anchor} href={`#${anchor}`}>
            {heading} <small>{clauses.length}</small>
          </a>
        ))}
      </nav>
    </div>
  );
  return { path, title: view.title, body };
}

/** Quirks first, as most readers come for them, then the rules by area. Untestable clauses stand apart. */
function groupsOf(all: readonly Clause[]): Group[] {
  const testable = all.filter((clause) => clause.testable);
  const rules = groupBy(
    testable.filter(({ kind }) => kind === "rule"),
    ({ id }) => areaOf(id),
  );
  const groups: Group[] = [
    {
      anchor: "quirks",
      heading: "Quirks",
      lead: "Bugs of the original that a compatible engine must share.",
      clauses: testable.filter(({ kind }) => kind === "quirk"),
    },
    ...[...rules]
      .sort(([a], [b]) => a.localeCompare(b, "en"))
      .map(([area, clauses]) => ({ anchor: `rules-${area}`, heading: area, clauses })),
    {
      anchor: "untestable",
      heading: "Untestable",
      lead: "No case can show these through the protocol, so no figure counts them.",
      clauses: all.filter((clause) => !clause.testable),
    },
  ];
  return groups.filter(({ clauses }) => clauses.length > 0);
}

function Clauses({
  anchor,
  heading,
  lead,
  clauses,
  content,
  root,
}: Group & { content: SuiteContent; root: string }): VNode {
  return (
    <section id={anchor} class="stack">
      <div>
        <h2>{heading}</h2>
        {lead && <p class="quiet">{lead}</p>}
      </div>
      <ul class="listing">
        {clauses.map((clause) => (
          <li key={clause.id}>
            <a href={root + clausePath(clause)}>
              <span class="row">
                <code>{clause.id}</code>
                {clause.testable && <small>{plural(content.covering.get(clause.id)?.length ?? 0, "case")}</small>}
              </span>
              {clause.statement}
              <ClauseNote clause={clause} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
