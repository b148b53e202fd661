import { Fragment, type VNode } from "preact";
import type { Clause } from "../../model/case.ts";
import type { PlayerProps } from "../games/view.ts";
import { nameVersions, type VersionedCase } from "../versioned-cases.ts";
import { caseAnchor, clausePath } from "./paths.ts";

/** Where browser.tsx starts the game's player. It plays each version of a case whose versions differ. */
export function PlayerSlot({ testCase: { suite, inVersions, changed } }: { testCase: VersionedCase }): VNode {
  const cases = inVersions
    .slice(0, changed ? undefined : 1)
    .map(
      ({ setup, moments }): PlayerProps => ({ setup, moments: moments.map(({ line: _line, ...moment }) => moment) }),
    );
  // With no `<` in it, the JSON can neither end its element nor open a comment.
  const json = JSON.stringify(cases).replaceAll("<", "\\u003c");
  return (
    <div data-player={suite}>
      <script type="application/json" dangerouslySetInnerHTML={{ __html: json }} />
      <noscript>Playing a case takes JavaScript.</noscript>
    </div>
  );
}

interface CaseCardProps {
  testCase: VersionedCase;
  clauses: ReadonlyMap<string, Clause>;
  root: string;
  open: boolean;
}

export function CaseCard({ testCase, clauses, root, open }: CaseCardProps): VNode {
  const { id, title, note, covers, contrasts = [], advisory, evidence, source, inVersions, changed } = testCase;
  const versions = nameVersions(inVersions);
  const links = (lead: string, ids: readonly string[]): VNode | false =>
    ids.length > 0 && (
      <span>
        {lead}
        {ids
          .flatMap((other) => clauses.get(other) ?? [])
          .map((clause) => (
            <Fragment key={clause.id}>
              {" "}
              <a class="cite" href={root + clausePath(clause)} title={clause.statement}>
                {clause.id}
              </a>
            </Fragment>
          ))}
      </span>
    );
  return (
    <details class="fold" id={caseAnchor(testCase)} open={open}>
      <summary>
        <span class="case-title">{title}</span> {evidence && <span class="tag passed">recorded</span>}{" "}
        {advisory && <span class="tag quirk">advisory</span>}{" "}
        {versions && <span class={changed ? "tag version" : "tag"}>{changed ? `${versions} differ` : versions}</span>}
        <code class="case-id">{id}</code>
      </summary>
      <div class="stack">
        {note && <p>{note}</p>}
        {advisory && (
          <p class="aside">The original varies here from run to run, so no engine is judged on this case.</p>
        )}
        <PlayerSlot testCase={testCase} />
        <p class="row quiet case-foot">
          <a href={`#${caseAnchor(testCase)}`}>Link to this case</a>
          {links("Covers", covers)}
          {links("Contrasts with", contrasts)}
          <code>
            {source.file}:{source.line}
          </code>
        </p>
      </div>
    </details>
  );
}
