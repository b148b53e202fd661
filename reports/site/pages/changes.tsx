import type { VNode } from "preact";
import type { Clause } from "../../../model/case.ts";
import { areaOf } from "../../../model/clause-coverage.ts";
import { groupBy } from "../../../model/collections.ts";
import { plural } from "../../../model/text.ts";
import type { VersionedCase } from "../../versioned-cases.ts";
import { PlayerSlot } from "../case-card.tsx";
import type { SuiteContent } from "../content.ts";
import { PageInParts } from "../contents.tsx";
import { Crumbs, type Page } from "../frame.tsx";
import { changesPath, clausePath, rootFrom } from "../paths.ts";

export interface VersionChange {
  /** What holds now. */
  clause: Clause;
  /** What held before, where a case shows both. */
  replaces: Clause[];
  /** One that plays differently in the two versions, or failing that one of the newer alone. */
  example?: VersionedCase;
}

export function changesTitle(versions: readonly string[]): string {
  return `What changed from ${versions[0]} to ${versions.at(-1)}`;
}

/** Each clause of the newest version alone, and any other under which a case shows a difference. */
export function changesIn({ versions, clauses, cases, covering }: SuiteContent): VersionChange[] {
  const isNew = (clause: Clause): boolean => clause.versions?.includes(versions.at(-1) ?? "") ?? false;
  const newIds = new Set(clauses.filter(isNew).map(({ id }) => id));
  const unclaimed = cases.filter(({ changed, covers }) => changed && !covers.some((id) => newIds.has(id)));
  const others = groupBy(unclaimed, ({ inVersions }) => inVersions.at(-1)?.covers[0]);
  return clauses
    .filter((clause) => isNew(clause) || others.has(clause.id))
    .map((clause) => {
      const own = others.get(clause.id) ?? covering.get(clause.id) ?? [];
      const shown = own.find(({ changed }) => changed);
      const replaces = clauses.filter((old) => old.versions && !isNew(old) && shown?.covers.includes(old.id));
      return { clause, replaces, example: shown ?? own[0] };
    });
}

export function changesPage(content: SuiteContent): Page {
  const { suite, versions, areas } = content;
  const path = changesPath(suite);
  const root = rootFrom(path);
  const changes = changesIn(content);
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
      {changes.map(({ clause, replaces, example }) => (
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
            {example ? <h3>{example.title}</h3> : <p class="quiet">No case can show it. {clause.note}</p>}
            {example && <PlayerSlot testCase={example} />}
            <p class="case-foot">
              <a href={root + clausePath(clause)}>All its cases, and the spec's passage</a>
            </p>
          </div>
        </details>
      ))}
    </>
  );
}
