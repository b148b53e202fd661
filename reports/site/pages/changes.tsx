import type { VNode } from "preact";
import { areaOf } from "../../../model/clause-coverage.ts";
import { plural } from "../../../model/text.ts";
import { PlayerSlot } from "../case-card.tsx";
import { changesTitle, type VersionChange } from "../changes.ts";
import type { SuiteContent } from "../content.ts";
import { PageInParts } from "../contents.tsx";
import { Crumbs, type Page } from "../frame.tsx";
import { changesPath, clausePath, rootFrom } from "../paths.ts";

export function changesPage(content: SuiteContent): Page {
  const { suite, versions, areas, changes } = content;
  const path = changesPath(suite);
  const root = rootFrom(path);
  const parts = areas.map(({ name, title }) => {
    const own = changes.filter(({ clause }) => areaOf(clause.id) === name);
    const body = <ChangeList changes={own} suite={content} root={root} />;
    return { anchor: name, heading: title, count: own.length, body };
  });
  const body = (
    <PageInParts parts={parts}>
      <Crumbs suite={suite} root={root} />
      <h1>{changesTitle(versions)}</h1>
      <p class="quiet">
        {plural(changes.length, "change")}. Open one to play the same board in both versions, with one set of keys. The
        tiles that differ are ringed. A board with a new word plays in {versions.at(-1)} alone.
      </p>
    </PageInParts>
  );
  return { path, title: changesTitle(versions), body };
}

interface ChangeListProps {
  changes: readonly VersionChange[];
  suite: SuiteContent;
  root: string;
}

export function ChangeList({ changes, suite: { versions }, root }: ChangeListProps): VNode {
  return (
    <>
      {changes.map(({ clause, replaces, example, isOlderUnchecked }) => (
        <details key={clause.id} id={clause.id} class="fold">
          <summary>
            <span class="case-title">{clause.statement}</span>
            <code class="case-id">{clause.id}</code>
          </summary>
          <div class="stack">
            {replaces.map((old) => (
              <p key={old.id}>
                <span class="tag version">in {versions[0]}</span> {old.statement}{" "}
                <a class="cite" href={root + clausePath(old)}>
                  {old.id}
                </a>
              </p>
            ))}
            {example[0] ? <h3>{example[0].title}</h3> : <p class="quiet">No case can show it. {clause.note}</p>}
            {isOlderUnchecked && (
              <p class="aside">
                No case holds version {versions[0]} to this board, so that side shows only what the reference does.
              </p>
            )}
            {example.length > 0 && <PlayerSlot cases={example} />}
            <p class="case-foot">
              <a href={root + clausePath(clause)}>All its cases, and the spec's passage</a>
            </p>
          </div>
        </details>
      ))}
    </>
  );
}
