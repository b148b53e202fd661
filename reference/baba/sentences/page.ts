import { groupBy, NOTHING } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import { isText, type Tile, type Unit } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import type { Rule } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { isLetter, type SpelledWord, spellWords } from "./letters.ts";
import type { Token } from "./token.ts";

/** The board as one reading of the rules sees it. */
export class Page {
  readonly world: World;
  readonly spelled: readonly SpelledWord[];
  readonly #wordObjects: ReadonlyMap<Unit, Rule>;
  readonly #beginning: Map<Tile, SpelledWord[]>;
  readonly #ending: Map<Tile, SpelledWord[]>;

  constructor(world: World, wordObjects: ReadonlyMap<Unit, Rule>) {
    this.world = world;
    this.spelled = spellWords(world);
    this.#wordObjects = wordObjects;
    this.#beginning = groupBy(this.spelled, ({ first }) => first);
    this.#ending = groupBy(this.spelled, ({ last }) => last);
  }

  /** The words that a tile offers: its text and word objects in tile order, then the spelled words that begin there. */
  wordsOn(tile: Tile, direction: Direction): Token[] {
    const tokens: Token[] = [];
    for (const unit of tile.units) {
      if (this.#isWord(unit)) tokens.push({ word: unit.word, wordClass: unit.wordClass, units: [unit] });
    }
    for (const word of this.#beginning.get(tile) ?? NOTHING) if (word.direction === direction) tokens.push(word);
    return tokens;
  }

  /** Whether a sentence can begin with a word so many tiles wide: there is nothing to read behind it, but ahead. */
  isStart(tile: Tile, direction: Direction, width: number): boolean {
    const { board } = this.world;
    return (
      !this.#isReadable(board.next(tile, direction, -1), direction, tile) &&
      this.#isReadable(board.next(tile, direction, width), direction, tile)
    );
  }

  /** A spelled word that runs into the start from behind is disregarded. */
  #isReadable(tile: Tile, direction: Direction, start: Tile): boolean {
    for (const unit of tile.units) if (this.#isWord(unit)) return true;
    if (this.spelled.length === 0) return false;
    const runsIntoStart = (word: SpelledWord): boolean =>
      word.first !== start && word.units.some((unit) => unit.tile === start);
    const words = [...(this.#beginning.get(tile) ?? NOTHING), ...(this.#ending.get(tile) ?? NOTHING)];
    return words.some((word) => word.direction === direction && !runsIntoStart(word));
  }

  #isWord(unit: Unit): boolean {
    if (isText(unit)) return !isLetter(unit);
    const rule = this.#wordObjects.get(unit);
    return rule !== undefined && meets(this.world, rule, unit);
  }
}
