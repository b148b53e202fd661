import type { VNode } from "preact";
import type { Clause } from "../../model/case.ts";
import { plural } from "../../model/text.ts";
import { ClauseTags } from "../html/parts/clause-note.tsx";
import type { SuiteContent } from "./content.ts";
import { clausePath } from "./paths.ts";

export const QUIRKS_LEAD = "Bugs of the original that a compatible engine must share.";

export function isQuirk({ kind }: Clause): boolean {
  return kind === "quirk";
}

interface ClauseListProps extends Pick<SuiteContent, "covering"> {
  clauses: readonly Clause[];
  root: string;
}

export function ClauseList({ clauses, covering, root }: ClauseListProps): VNode {
  return (
    <ul class="listing">
      {clauses.map((clause) => (
        <li key={clause.id}>
          <a href={root + clausePath(clause)}>
            <span class="row">
              <code>{clause.id}</code>
              <ClauseTags clause={clause} />
              {clause.testable && <small>{plural(covering.get(clause.id)?.length ?? 0, "case")}</small>}
            </span>
            {clause.statement}
          </a>
        </li>
      ))}
    </ul>
  );
}
