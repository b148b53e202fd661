import { distance } from "fastest-levenshtein";

const CHOICES_LISTED = 14;
const LONGEST_WORD = 200;

/** The choice that `word` is most likely a misspelling of, if any is close. */
export function nearest(word: string, choices: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const choice of choices) {
    const [typed, meant] = [word.toLowerCase(), choice.toLowerCase()];
    const edits = distance(typed, meant);
    // Two letters swapped are one slip of the fingers.
    const apart = edits === 2 && [...typed].sort().join() === [...meant].sort().join() ? 1 : edits;
    if (apart < bestDistance && apart < word.length) [best, bestDistance] = [choice, apart];
  }
  return best;
}

/** As `sandwich` and `pull.sandwich` are for the id `baba.pull.sandwich`. */
export function isShortFor(word: string, id: string): boolean {
  return id.endsWith(`.${word.toLowerCase()}`);
}

/** The fix for a word that is not among its choices. `otherwise` serves when they are too many to list. */
export function suggest(word: string, choices: Iterable<string>, otherwise = "check its spelling"): string {
  const all = [...choices];
  const close = all.find((choice) => isShortFor(word, choice)) ?? nearest(word, all);
  if (close) return `did you mean "${close}"?`;
  return all.length <= CHOICES_LISTED ? `use one of: ${all.join(", ")}` : otherwise;
}
