import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { printable } from "../../../model/text.ts";
import type { Sentence } from "../../games/view.ts";
import { abridged } from "../../sentences.ts";

/** Where a page sends its reader for a clause, and the clause's statement, if it has them. */
export const Citations = createContext<(clause: string) => { href: string; statement: string } | undefined>(
  () => undefined,
);

const MOST_SENTENCES = 60;

export function Narration({ sentences }: { sentences: readonly Sentence[] }): VNode {
  const citationOf = useContext(Citations);
  return (
    <ol class="narration" aria-label="What happened">
      {abridged(sentences, MOST_SENTENCES).map(({ text, clause, isQuirk }, index) => {
        const citation = clause === undefined ? undefined : citationOf(clause);
        return (
          <li key={index} class={isQuirk ? "quirky" : undefined}>
            {printable(text)} {isQuirk && citation?.statement}{" "}
            {clause && (
              <a href={citation?.href} title={citation?.statement}>
                {clause}
              </a>
            )}
          </li>
        );
      })}
    </ol>
  );
}
