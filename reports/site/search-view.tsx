import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../model/text.ts";
import { type Entry, excerpt, search } from "./search.ts";

const HEADINGS: Record<Entry["kind"], string> = {
  quirk: "Quirks",
  rule: "Rules",
  section: "The written spec",
  case: "Cases",
};
const SHOWN_AT_FIRST = 6;

export function SearchView({ entries }: { entries: readonly Entry[] }): VNode {
  const [query, setQuery] = useState(new URLSearchParams(location.search).get("q") ?? "");
  const found = search(entries, query);
  const type = (typed: string): void => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: typed })}`);
    setQuery(typed);
  };
  return (
    <div class="stack">
      <input
        type="search"
        aria-label="Search the spec"
        placeholder="A word of a game, an id, an error code, or plain English"
        value={query}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <output class="quiet">{query.trim() && plural(found.length, "result")}</output>
      {Object.entries(HEADINGS).map(([kind, heading]) => (
        <Found
          key={`${kind} ${query}`}
          heading={heading}
          query={query}
          entries={found.filter((entry) => entry.kind === kind)}
        />
      ))}
    </div>
  );
}

function Found({ heading, query, entries }: { heading: string; query: string; entries: Entry[] }): VNode | null {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  if (entries.length === 0) return null;
  return (
    <section class="stack">
      <h2>{heading}</h2>
      <ul class="listing">
        {entries.slice(0, limit).map(({ kind, href, name, title, text }) => (
          <li key={href}>
            <a href={href}>
              <span class="row">
                {kind === "section" ? <b>{title}</b> : <code>{name}</code>}
                {kind === "section" && <small>{name}</small>}
              </span>
              {kind === "section" ? excerpt(text, query) : title}
            </a>
          </li>
        ))}
      </ul>
      {entries.length > limit && (
        <button type="button" onClick={() => setLimit(entries.length)}>
          Show all {entries.length}
        </button>
      )}
    </section>
  );
}
