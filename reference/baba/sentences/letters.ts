import { addNew, groupBy } from "../board/collections.ts";
import { type Direction, DOWN, RIGHT } from "../board/direction.ts";
import { isGroup } from "../board/names.ts";
import type { Tile, Unit } from "../board/things.ts";
import { learnNoun } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { reportSpelled, reportStackedLetters } from "./letter-reports.ts";
import { isLetter, type SpelledWord } from "./token.ts";

/** Letters on consecutive tiles that are the beginning of some word. */
interface Stretch {
  readonly spelling: string;
  readonly units: readonly Unit[];
  /** The number of the first combination of stacked letters that has it, the line's first tile varying fastest. */
  readonly combination: bigint;
  /** Whether it is the one stretch that the game follows from the line's first tile. */
  readonly leading: boolean;
}

/** Every word that letters spell, rightward or downward. Spelling a noun makes it known. */
export function spellWords(world: World): SpelledWord[] {
  const tiles = new Set<Tile>();
  for (const unit of world.board.ofKind("text")) if (isLetter(unit)) tiles.add(unit.tile);
  const words = [...tiles].flatMap((tile) =>
    [RIGHT, DOWN]
      .filter((direction) => !tiles.has(world.board.next(tile, direction, -1)))
      .flatMap((direction) => wordsOfLine(world, tile, direction)),
  );
  if (world.events) reportSpelled(world, world.events, words);
  for (const { word, wordClass } of words) {
    if (wordClass === "noun" && word !== "text" && !isGroup(word)) learnNoun(world, word);
  }
  return words;
}

function wordsOfLine(world: World, start: Tile, direction: Direction): SpelledWord[] {
  world.events?.applied("baba.parse.vocabulary", start.units, world.dictionary.hasVocabulary);
  if (world.events) reportStackedLetters(world, world.events, start, direction);
  const words = stretchesOfLine(world, start, direction)
    .sort((a, b) => Number(a.combination - b.combination))
    .flatMap(({ spelling, units }): SpelledWord | [] => {
      const found = world.dictionary.lookUp(spelling);
      const first = (units[0] as Unit).tile;
      if (!found || (units.length === 1 && (found.wordClass !== "note" || first !== start))) return [];
      return { ...found, units, direction, first, last: (units.at(-1) as Unit).tile };
    });
  return [...groupBy(words, ({ first }) => first).values()].flatMap((ofTile) => withoutRepeats(world, ofTile));
}

/** Of the words that begin on one tile, keeps each once, and of the notes only those with the most characters. */
function withoutRepeats(world: World, words: readonly SpelledWord[]): SpelledWord[] {
  const notes = words.filter(({ wordClass }) => wordClass === "note");
  const longest = Math.max(...notes.map(({ word }) => word.length));
  world.events?.applied(
    "baba.parse.stacked-notes",
    notes[0]?.units,
    new Set(notes.map(({ units }) => units.length)).size < notes.length,
  );
  const seen = new Set<string>();
  return words.filter(({ word, wordClass }) => (wordClass !== "note" || word.length === longest) && addNew(seen, word));
}

/** Sweeps along a line of letters. Following only what can still become a word spares trying every combination. */
function stretchesOfLine(world: World, start: Tile, direction: Direction): Stretch[] {
  const found: Stretch[][] = [];
  let open: Stretch[] = [{ spelling: "", units: [], combination: 0n, leading: true }];
  let combinations = 1n;
  for (let tile = start; tile.units.some(isLetter); tile = world.board.next(tile, direction)) {
    const letters = tile.units.filter(isLetter);
    const before: Stretch[] = [...open, { spelling: "", units: [], combination: 0n, leading: false }];
    world.budget.spend(40 * letters.length * before.length);
    const seen = new Set<string>();
    open = letters
      .flatMap((letter, choice) =>
        before.flatMap((stretch) => extend(world, stretch, letter, BigInt(choice) * combinations)),
      )
      .filter(({ spelling, units, leading }) => addNew(seen, `${spelling} ${units.length} ${leading}`));
    found.push(open.toSorted((a, b) => Number(a.leading) - Number(b.leading)));
    combinations *= BigInt(letters.length);
  }
  return found.flat();
}

/**
 * When the leading stretch goes nowhere it starts afresh.
 * Quirk `baba.parse.long-letter-tail`: it keeps only the last character of a letter such as BA.
 */
function extend(world: World, stretch: Stretch, letter: Unit, offset: bigint): Stretch | [] {
  const { leading } = stretch;
  const spelling = stretch.spelling + letter.word;
  const combination = stretch.combination + offset;
  if (world.dictionary.begins(spelling)) return { spelling, units: [...stretch.units, letter], combination, leading };
  return leading ? { spelling: letter.word.slice(-1), units: [letter], combination, leading } : [];
}
