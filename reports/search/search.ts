import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { termOf, wordsIn } from "./terms.ts";

export interface Searchable {
  /** An id, or the like. */
  name: string;
  title: string;
  /** The title again, as people would put it. */
  gist?: string;
  /** Searched too, but worth less. */
  text: string;
  /** How likely people are to ask about it, where 1 is usual. */
  weight?: number;
}

const MOST_WORDS = 24;
const LONGEST_QUESTION = 400;

/** Gives the entries that best answer a question, the best first. */
export function searcherOf<Entry extends Searchable>(
  entries: readonly Entry[],
  respell: (word: string) => string = spellerOf(entries),
): (question: string) => Entry[] {
  const index = new MiniSearch({ fields: ["name", "title", "gist", "text"], tokenize: wordsIn, processTerm: termOf });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  return (question) => {
    const named = entries.filter(({ name }) => name.toLowerCase() === question.trim().toLowerCase());
    // A word in capitals is a word of the game, and the entry that is named after it comes forward.
    const gameWords =
      question
        .slice(0, LONGEST_QUESTION)
        .match(/\b[A-Z]{2,}\d?\b/g)
        ?.map((word) => `.${word.toLowerCase()}`) ?? [];
    const weightOf = ({ name, weight = 1 }: Entry): number =>
      gameWords.some((ending) => name.endsWith(ending)) ? 2 * weight : weight;
    const found = index.search(termsOf(question, respell).join(" "), {
      processTerm: String,
      // Many ids hold an everyday word, such as "make" or "down", that a question uses in passing.
      boost: { name: 0.8, title: 1.5, gist: 2 },
      boostDocument: (id) => weightOf(entries[id] as Entry),
      // No floor under a match, or a long text would gain from each common word that it happens to have.
      bm25: { k: 1.2, b: 0.7, d: 0 },
    });
    const least = (found[0]?.score ?? 0) / 8;
    const answers = found.filter(({ score }) => score >= least).flatMap(({ id }) => entries[id] ?? []);
    return [...new Set([...named, ...answers])];
  };
}

/** Takes a word that no entry has for the start of one, or for a slip. A slip spoils the stem, so this comes first. */
export function spellerOf(entries: readonly Searchable[]): (word: string) => string {
  const uses = new SearchableMap<number>();
  for (const { name, title, gist, text } of entries) {
    for (const word of wordsIn([name, title, gist, text].join(" ").toLowerCase()))
      uses.update(word, (count = 0) => count + 1);
  }
  const terms = new Set([...uses.keys()].map(termOf));
  return (word) => {
    const lower = word.toLowerCase();
    if (lower.length < 3 || !termOf(word) || terms.has(termOf(word))) return word;
    const slips = lower.length > 7 ? 2 : Number(lower.length > 3);
    const near = [...uses.fuzzyGet(lower, slips)].map(([other, [count, apart]]) => ({ other, count, apart }));
    const longer = [...uses.atPrefix(lower)].map(([other, count]) => ({ other, count, apart: 0 }));
    return [...longer, ...near].sort((a, b) => a.apart - b.apart || b.count - a.count)[0]?.other ?? word;
  };
}

/** A question of nothing but small words, such as "you", asks about the game's words of those names. */
function termsOf(question: string, respell: (word: string) => string = String): string[] {
  const words = wordsIn(question.slice(0, LONGEST_QUESTION)).slice(0, MOST_WORDS);
  const terms = words.flatMap((word) => termOf(respell(word)) ?? []);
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
