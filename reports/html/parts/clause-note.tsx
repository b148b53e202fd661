import type { VNode } from "preact";
import type { Clause } from "../../../model/case.ts";

const WIKI_LEAD = "The wiki differs:";

/** What stands beside a clause: the wiki's differing claim, or why no case can test it. */
export function ClauseNote({ clause }: { clause: Clause }): VNode | null {
  if (!clause.note) return null;
  const plainLead = clause.testable ? "Note" : "Untestable";
  const [lead, text] = clause.note.startsWith(WIKI_LEAD)
    ? ["The wiki claims otherwise", clause.note.slice(WIKI_LEAD.length)]
    : [plainLead, clause.note];
  return (
    <p class="aside">
      <b>{lead}:</b> {text.trim()}
    </p>
  );
}

/** What sets a clause apart from a plain rule of every version. */
export function ClauseTags({ clause: { kind, versions, testable } }: { clause: Clause }): VNode {
  return (
    <>
      {kind === "quirk" && <span class="tag quirk">quirk</span>}
      {versions && <span class="tag version">{versions.join(" and ")} only</span>}
      {!testable && <span class="tag">untestable</span>}
    </>
  );
}
