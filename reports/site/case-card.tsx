import { Fragment, type VNode } from "preact";
import type { Case, Clause } from "../../model/case.ts";
import type { PlayerProps } from "../games/view.ts";
import { capitalised } from "../sentences.ts";
import { describeConfirmation, nameVersions, type VersionedCase } from "../versioned-cases.ts";
import { caseAnchor, clausePath } from "./paths.ts";

/** A case in each of its versions if they differ, and otherwise in the first. */
export function worthPlaying({ inVersions, changed }: VersionedCase): Case[] {
  return inVersions.slice(0, changed ? undefined : 1);
}

/** Where browser.tsx starts the game's player, on one case or on one case in several versions. */
export function PlayerSlot({ cases }: { cases: readonly Case[] }): VNode {
  const props = cases.map(
    ({ setup, moments }): PlayerProps => ({ setup, moments: moments.map(({ line: _line, ...moment }) => moment) }),
  );
  // With no `<` in it, the JSON can neither end its element nor open a comment.
  const json = JSON.stringify(props).replaceAll("<", "\\u003c");
  return (
    <div data-player={cases[0]?.suite}>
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
  const { id, title, note, covers, contrasts = [], advisory, confirmed, source, inVersions, changed } = testCase;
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
        <span class="case-title">{title}</span>{" "}
        <span class={confirmed ? "tag passed" : "tag"}>
          {confirmed ? "confirmed" : inVersions.some((one) => one.confirmed) ? "confirmed in part" : "not confirmed"}
        </span>{" "}
        {advisory && <span class="tag quirk">advisory</span>}{" "}
        {versions && <span class={changed ? "tag version" : "tag"}>{changed ? `${versions} differ` : versions}</span>}
        <code class="case-id">{id}</code>
      </summary>
      <div class="stack">
        {note && <p>{note}</p>}
        {advisory && (
          <p class="aside">The original varies here from run to run, so no engine is judged on this case.</p>
        )}
        <PlayerSlot cases={worthPlaying(testCase)} />
        <p class="row quiet case-foot">
          <a href={`#${caseAnchor(testCase)}`}>Link to this case</a>
          <span>{capitalised(describeConfirmation(inVersions))}</span>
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
