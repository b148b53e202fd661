import type { Clause } from "../../../model/case.ts";
import { CaseCard } from "../case-card.tsx";
import { changesTitle } from "../changes.ts";
import { ClauseList, isQuirk, QUIRKS_LEAD } from "../clause-list.tsx";
import type { Content, SuiteContent } from "../content.ts";
import { PageInParts, type Part } from "../contents.tsx";
import { Crumbs, type Page } from "../frame.tsx";
import { Passages } from "../passages.tsx";
import { rootFrom } from "../paths.ts";
import type { Topic } from "../topics.ts";
import { ChangeList } from "./changes.tsx";

/** A word such as IS is in most clauses. The written spec is the place to read them all. */
const MOST_PASSAGES = 24;

/** All that the spec has on one area or one word. */
export function topicPage(topic: Topic, suiteContent: SuiteContent, content: Content): Page {
  const { suite, view, versions, covering } = suiteContent;
  const { path, title, clauses } = topic;
  const root = rootFrom(path);
  const listed = (group: readonly Clause[]): Pick<Part, "count" | "body"> => ({
    count: group.length,
    body: <ClauseList clauses={group} covering={covering} root={root} />,
  });
  const changes = suiteContent.changes.filter(({ clause, replaces }) =>
    [clause, ...replaces].some((one) => clauses.includes(one)),
  );
  const passages = [...new Set(clauses.flatMap(({ id }) => content.passages.get(id)?.[0] ?? []))].slice(
    0,
    MOST_PASSAGES,
  );
  const parts: Part[] = [
    { anchor: "rules", heading: "Rules", ...listed(clauses.filter((clause) => !isQuirk(clause))) },
    { anchor: "quirks", heading: "Quirks", lead: QUIRKS_LEAD, ...listed(clauses.filter(isQuirk)) },
    {
      anchor: "changes",
      heading: changesTitle(versions),
      count: changes.length,
      body: <ChangeList changes={changes} suite={suiteContent} root={root} />,
    },
    {
      anchor: "spec",
      heading: "In the written spec",
      count: passages.length,
      body: <Passages passages={passages} clauses={content.clauses} root={root} />,
    },
  ];
  const example = clauses.map(({ id }) => covering.get(id)?.[0]).find(Boolean);
  const body = (
    <PageInParts parts={parts}>
      <Crumbs suite={suite} root={root}>
        / {topic.group}
      </Crumbs>
      <h1>{title}</h1>
      {example && <CaseCard testCase={example} clauses={content.clauses} root={root} open />}
    </PageInParts>
  );
  return { path, title: `${title} in ${view.title}`, body };
}
