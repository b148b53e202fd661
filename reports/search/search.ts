import MiniSearch from "minisearch";
import { termOf, wordsIn } from "./terms.ts";

export interface Searchable {
  /** An id, or the like. */
  name: string;
  title: string;
  /** The title again, as people would put it. */
  gist?: string;
  /** Searched too, but worth less. */
  text: string;
}

const MOST_WORDS = 24;
const LONGEST_QUESTION = 400;

/** Gives the entries that best answer a question, the best first. */
export function searcherOf<Entry extends Searchable>(entries: readonly Entry[]): (question: string) => Entry[] {
  const index = new MiniSearch({ fields: ["name", "title", "gist", "text"], tokenize: wordsIn, processTerm: termOf });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  // Only a word that nothing has is taken for a slip, or for the start of a longer one.
  const isUnknown = (term: string): boolean => index.search(term, { processTerm: String }).length === 0;
  return (question) => {
    const named = entries.filter(({ name }) => name.toLowerCase() === question.trim().toLowerCase());
    const found = index.search(termsOf(question).join(" "), {
      processTerm: String,
      boost: { name: 1.5, title: 1.5, gist: 1.5 },
      // No floor under a match, or a long text would gain from each common word that it happens to have.
      bm25: { k: 1.2, b: 0.7, d: 0 },
      prefix: isUnknown,
      fuzzy: (term) => term.length > 3 && isUnknown(term) && 0.3,
    });
    const least = (found[0]?.score ?? 0) / 8;
    const answers = found.filter(({ score }) => score >= least).flatMap(({ id }) => entries[id] ?? []);
    return [...new Set([...named, ...answers])];
  };
}

/** A question of nothing but small words, such as "you", asks about the game's words of those names. */
function termsOf(question: string): string[] {
  const words = wordsIn(question.slice(0, LONGEST_QUESTION)).slice(0, MOST_WORDS);
  const terms = words.flatMap((word) => termOf(word) ?? []);
  return [...new Set(terms.length > 0 ? terms : words.map((word) => word.toLowerCase()))];
}

/** The part of a long text around the first word that it shares with the question. */
export function excerpt(text: string, question: string): string {
  const terms = termsOf(question);
  const shared = wordsIn(text).find((word) => terms.includes(termOf(word) ?? ""));
  const found = text.indexOf(shared ?? "");
  const from = found < 60 ? 0 : text.indexOf(" ", found - 60) + 1;
  return `${from > 0 ? "…" : ""}${text.slice(from, from + 200)}${text.length > from + 200 ? "…" : ""}`;
}
