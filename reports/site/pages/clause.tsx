import type { VNode } from "preact";
import type { Clause } from "../../../model/case.ts";
import { areaOf } from "../../../model/clause-coverage.ts";
import { plural } from "../../../model/text.ts";
import { ClauseNote, ClauseTags } from "../../html/parts/clause-note.tsx";
import { countConfirmed, type VersionedCase } from "../../versioned-cases.ts";
import { CaseCard } from "../case-card.tsx";
import type { Content, SuiteContent } from "../content.ts";
import { Crumbs, type Page } from "../frame.tsx";
import { Passages } from "../passages.tsx";
import { clausePath, rootFrom } from "../paths.ts";

export function clausePage(
  clause: Clause,
  { cases, covering, areas, words }: SuiteContent,
  { clauses, passages }: Content,
): Page {
  const path = clausePath(clause);
  const root = rootFrom(path);
  const own = covering.get(clause.id) ?? [];
  const area = areas.find(({ name }) => name === areaOf(clause.id));
  const itsWords = words.filter((word) => word.clauses.includes(clause));
  const contrasting = cases.filter((testCase) => testCase.contrasts?.includes(clause.id) && !own.includes(testCase));
  const section = (heading: string, group: readonly VersionedCase[]): VNode | false =>
    group.length > 0 && (
      <section class="stack">
        <h2>
          {heading} <small class="quiet beside-heading">{countConfirmed(group)}</small>
        </h2>
        {group.map((testCase, index) => (
          <CaseCard key={testCase.id} testCase={testCase} clauses={clauses} root={root} open={index === 0} />
        ))}
      </section>
    );
  const body = (
    <>
      <section class="stack">
        <Crumbs suite={clause.suite} root={root}>
          / <a href={root + area?.path}>{area?.title}</a> / <code>{clause.id}</code>
          <ClauseTags clause={clause} />
        </Crumbs>
        <h1 class="statement">{clause.statement}</h1>
        <ClauseNote clause={clause} />
        <p class="row">
          {itsWords.map((word) => (
            <a key={word.name} class="tag" href={root + word.path}>
              {word.title}
            </a>
          ))}
        </p>
      </section>
      {section(plural(own.length, "case"), own)}
      {section("Where the quirk does not fire", contrasting)}
      <section class="stack">
        <h2>In the written spec</h2>
        <Passages passages={passages.get(clause.id) ?? []} clauses={clauses} root={root} />
      </section>
    </>
  );
  return { path, title: clause.id, body };
}
