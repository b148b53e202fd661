import { groupBy } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import { isOrdinary, objectNameOf } from "../board/names.ts";
import type { Tile } from "../board/things.ts";
import { EVERY_WORD, NOUNS_OF_480, WORDS } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import { reportWord } from "../world/feature-reports.ts";
import type { World } from "../world/world.ts";
import { isLetter, type SpelledWord } from "./token.ts";

// What letters tell a listener.

export function reportSpelled(world: World, events: Events, words: readonly SpelledWord[]): void {
  const uses = groupBy(
    words.flatMap(({ units }) => units),
    (unit) => unit,
  );
  for (const { word, wordClass, units } of words) {
    const letters = units.map((letter) => letter.word);
    events.emit("baba.parse.spelling", "spelled", units, { word });
    events.applied("baba.word.letters", units);
    events.applied("baba.parse.notes", units, wordClass === "note");
    events.applied(
      "baba.parse.spelling-overlap",
      units,
      units.some((unit) => uses.get(unit)?.length !== 1),
    );
    events.applied(
      "baba.parse.spelling-stack",
      units,
      units.some(({ tile }) => tile.units.filter(isLetter).length > 1),
    );
    events.applied(
      "baba.parse.new-words",
      units,
      wordClass !== "note" &&
        (NOUNS_OF_480.includes(word) || (EVERY_WORD.has(word) && !WORDS.has(word))) &&
        world.ruleset.has["baba.parse.new-words"],
    );
    events.applied(
      "baba.parse.long-letters",
      units,
      letters.some((letter) => letter.length > 1),
    );
    for (const letter of ["ab", "ba", "sharp", "flat"] as const)
      events.applied(`baba.word.${letter}`, units, letters.includes(letter));
    events.quirk("baba.parse.long-letter-tail", units, letters.join("") !== objectNameOf(word));
    events.needs("baba.parse.spelling", "named-noun", wordClass === "noun" && isOrdinary(word));
    reportWord(world, events, word);
  }
}

/** The builds before and after 448 go through stacks on several tiles differently. */
export function reportStackedLetters(
  { board, ruleset }: World,
  events: Events,
  start: Tile,
  direction: Direction,
): void {
  if (ruleset.has["baba.parse.new-words"]) return;
  events.open("baba.parse.spelling-stack", "stacked-letters", () => {
    let stacks = 0;
    for (let tile = start; tile.units.some(isLetter); tile = board.next(tile, direction)) {
      if (tile.units.filter(isLetter).length > 1) stacks++;
    }
    return stacks > 1;
  });
}
