import type { VNode } from "preact";
import type { Case, Clause } from "../../../model/case.ts";
import { plural } from "../../../model/text.ts";
import { ClauseNote } from "../../html/parts/clause-note.tsx";
import { CaseCard } from "../case-card.tsx";
import type { Content, SuiteContent } from "../content.ts";
import type { Page } from "../frame.tsx";
import { Passages } from "../passages.tsx";
import { caseAnchor, clausePath, rootFrom, suitePath } from "../paths.ts";

export function clausePage(
  clause: Clause,
  { view, cases, covering }: SuiteContent,
  { clauses, passages }: Content,
): Page {
  const path = clausePath(clause);
  const root = rootFrom(path);
  // The cases that are chiefly about this clause come first.
  const own = (covering.get(clause.id) ?? []).toSorted(
    (a, b) => a.covers.indexOf(clause.id) - b.covers.indexOf(clause.id),
  );
  const contrasting = cases.filter((testCase) => testCase.contrasts?.includes(clause.id) && !own.includes(testCase));
  const section = (heading: string, group: readonly Case[]): VNode | false =>
    group.length > 0 && (
      <section class="stack">
        <h2>{heading}</h2>
        {group.map((testCase, index) => (
          <CaseCard key={testCase.id} testCase={testCase} clauses={clauses} root={root} open={index === 0} />
        ))}
      </section>
    );
  const body = (
    <>
      <section class="stack">
        <p class="row quiet">
          <a href={root + suitePath(clause.suite)}>{view.title}</a> / <code>{clause.id}</code>
          <span class={`tag ${clause.kind}`}>{clause.kind}</span>
          {!clause.testable && <span class="tag">untestable</span>}
        </p>
        <h1 class="statement">{clause.statement}</h1>
        <ClauseNote clause={clause} />
      </section>
      {section(plural(own.length, "case"), own)}
      {section("Where the quirk does not fire", contrasting)}
      <section class="stack">
        <h2>Evidence</h2>
        <Recordings clause={clause} cases={[...own, ...contrasting]} />
        <Passages passages={passages.get(clause.id) ?? []} clauses={clauses} root={root} />
      </section>
    </>
  );
  return { path, title: clause.id, body };
}

function Recordings({ clause, cases }: { clause: Clause; cases: readonly Case[] }): VNode {
  const recorded = cases.filter(({ evidence }) => evidence);
  if (recorded.length === 0) {
    return (
      <p class="quiet">
        {clause.testable ? "No case of this clause names a recording of the original." : "No recording can show it."}
      </p>
    );
  }
  return (
    <div class="panel prose">
      <p>
        The original was recorded on the same setup and actions as {recorded.length > 1 ? "these cases" : "this case"}:
      </p>
      <ul>
        {recorded.map((testCase) => (
          <li key={testCase.id}>
            <code>{testCase.evidence}</code>: <a href={`#${caseAnchor(testCase)}`}>{testCase.title}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}
