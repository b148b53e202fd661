import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { groupBy } from "../../model/collections.ts";
import { plural } from "../../model/text.ts";
import { replaceAddress } from "../html/parts/address.ts";
import { excerpt, searcherOf, spellerOf } from "../search/search.ts";
import type { Entry } from "./search-entries.ts";

const HEADINGS = { clause: "Rules and quirks", section: "The written spec", case: "Cases" } as const;
const SHOWN_AT_FIRST = 6;
const MOST_TOPICS = 5;

function questionInAddress(): string {
  return new URLSearchParams(location.search).get("q") ?? "";
}

export function SearchView({ entries }: { entries: readonly Entry[] }): VNode {
  const [question, setQuestion] = useState(questionInAddress);
  // Each kind is ranked by itself, and the clauses just as `explain` ranks them.
  const searchers = useMemo(() => {
    const kinds = groupBy(entries, ({ kind }) => kind);
    const respell = spellerOf(entries);
    return [...kinds].map(
      ([kind, group]) => [kind, searcherOf(group, kind === "clause" ? undefined : respell)] as const,
    );
  }, [entries]);
  const found = new Map(searchers.map(([kind, search]) => [kind as string, search(question)]));
  const count = [...found.values()].flat().length;
  const type = (typed: string): void => {
    replaceAddress(`?${new URLSearchParams({ q: typed })}`);
    setQuestion(typed);
  };
  return (
    <div class="stack">
      <input
        type="search"
        autocomplete="off"
        aria-label="Search the spec"
        placeholder="A question, a word of a game, an id or an error code"
        value={question}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <output class="quiet">
        {question.trim() &&
          (count > 0 ? plural(count, "result") : "Nothing found. Try other words, or browse a game by area.")}
      </output>
      <p class="row">
        {found
          .get("topic")
          ?.slice(0, MOST_TOPICS)
          .map(({ href, title }) => (
            <a key={href} class="button chip" href={href}>
              {title}
            </a>
          ))}
      </p>
      {Object.entries(HEADINGS).map(([kind, heading]) => (
        <Found key={`${kind} ${question}`} heading={heading} question={question} entries={found.get(kind) ?? []} />
      ))}
    </div>
  );
}

function Found({ heading, question, entries }: { heading: string; question: string; entries: Entry[] }): VNode | null {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  if (entries.length === 0) return null;
  return (
    <section class="stack">
      <h2>{heading}</h2>
      <ul class="listing">
        {entries.slice(0, limit).map(({ kind, href, name, title, text, tags = [] }) => (
          <li key={href}>
            <a href={href}>
              <span class="row">
                {kind === "section" ? <b>{title}</b> : <code>{name}</code>}
                {kind === "section" && <small>{name}</small>}
                {tags.map((tag) => (
                  <span key={tag} class={tag === "quirk" ? "tag quirk" : "tag version"}>
                    {tag}
                  </span>
                ))}
              </span>
              {kind === "section" ? excerpt(text, question) : title}
            </a>
          </li>
        ))}
      </ul>
      {entries.length > limit && (
        <button type="button" onClick={() => setLimit(limit + 4 * SHOWN_AT_FIRST)}>
          Show more ({entries.length - limit} left)
        </button>
      )}
    </section>
  );
}
