import type { Clause } from "../model/case.ts";
import { printable } from "../model/text.ts";
import type { Sentence } from "./games/view.ts";

/** At most so many, from the start and the end. */
export function abridged(sentences: readonly Sentence[], most: number): Sentence[] {
  if (sentences.length <= most) return [...sentences];
  const tail = Math.floor(most / 3);
  const left = sentences.length - most + 1;
  return [
    ...sentences.slice(0, most - tail - 1),
    { text: `(${left} more things happened.)` },
    ...sentences.slice(-tail),
  ];
}

/** A quirk is told by its statement, if it is among `clauses`. */
export function sentenceLine({ text, clause, isQuirk }: Sentence, clauses: readonly Clause[] = []): string {
  const statement = isQuirk && clauses.find(({ id }) => id === clause)?.statement;
  return printable([text, statement, clause && `[${clause}]`].filter(Boolean).join(" "));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Such as `a, b and c`. */
export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}
