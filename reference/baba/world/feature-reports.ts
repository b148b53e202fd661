import { NOTHING } from "../board/collections.ts";
import { objectNameOf } from "../board/names.ts";
import type { Unit } from "../board/things.ts";
import { EVERY_WORD } from "../vocabulary.ts";
import type { Events } from "./events.ts";
import type { World } from "./world.ts";

// What an engine must support in order to play a board. Call these only when somebody listens.

/** A word on the board, or the noun of an object. */
export function reportWord(world: World, events: Events, word: string): void {
  if (EVERY_WORD.has(word)) events.needs("baba.basics.reading", `word:${word}`);
  const name = objectNameOf(word);
  events.needs(
    "baba.basics.reading",
    "named-noun",
    word === "cursor" || (name !== word && world.ruleset.words.has(name)),
  );
}

/** Text can pile up and part again between two readings, so this is also asked at each commit. */
export function reportStackedText(world: World, events: Events, wordObjects: Iterable<Unit> = NOTHING): void {
  if (!world.state.stale) return;
  events.needs("baba.stack.alternatives", "stacked-text", () => {
    const words = [...world.board.ofKind("text"), ...wordObjects];
    return new Set(words.map(({ tile }) => tile)).size < words.length;
  });
}
