export interface Entry {
  kind: "quirk" | "rule" | "section" | "case";
  href: string;
  /** An id, or the title of a section's document. */
  name: string;
  title: string;
  /** Searched too, but worth less. */
  text: string;
}

const MOST_WORDS = 12;

/** The entries in which each word of the query begins a word, the best first. */
export function search(entries: readonly Entry[], query: string): Entry[] {
  const words = query.split(/\s+/).filter(Boolean).slice(0, MOST_WORDS).map(matcherOf);
  if (words.length === 0) return [];
  return entries
    .filter(({ name, title, text }) => words.every(({ start }) => start.test(`${name} ${title} ${text}`)))
    .map((entry) => ({ entry, score: words.reduce((sum, word) => sum + scoreOf(entry, word), 0) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

interface Matcher {
  start: RegExp;
  whole: RegExp;
  /** The game's own words are written in capitals, which tells the word ON from the English one. */
  capitals: RegExp;
}

/** Only Latin letters join a word, as Chinese is written without spaces. */
function matcherOf(word: string): Matcher {
  const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const start = `(?<![a-zA-Z])${literal}`;
  return {
    start: new RegExp(start, "i"),
    whole: new RegExp(`${start}(?![a-z])`, "i"),
    capitals: new RegExp(`(?<![a-zA-Z])${literal.toUpperCase()}(?![a-zA-Z])`),
  };
}

function scoreOf({ name, title, text }: Entry, { whole, capitals }: Matcher): number {
  return (
    4 * Number(capitals.test(title)) +
    3 * Number(whole.test(name)) +
    2 * Number(whole.test(title)) +
    Number(whole.test(text))
  );
}

/** The part of a long text around the query's first word. */
export function excerpt(text: string, query: string): string {
  const found = Math.max(text.search(matcherOf(query.trim().split(/\s+/)[0] ?? "").start), 0);
  const from = found < 60 ? 0 : text.indexOf(" ", found - 60) + 1;
  return `${from > 0 ? "…" : ""}${text.slice(from, from + 200)}${text.length > from + 200 ? "…" : ""}`;
}
