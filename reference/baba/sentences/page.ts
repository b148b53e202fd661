import { groupBy, NOTHING } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import { isText, type Tile, type Unit } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import type { Rule } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";
import { spellWords } from "./letters.ts";
import { isLetter, type SpelledWord, type Token } from "./token.ts";
import { reportWordTest } from "./word-reports.ts";

/** The board as one reading of the rules sees it. */
export class Page {
  readonly world: World;
  readonly spelled: readonly SpelledWord[];
  /** The word objects that met their conditions before the old table was emptied. */
  readonly wordsByOldTable: ReadonlySet<Unit>;
  readonly #wordObjects: ReadonlyMap<Unit, Rule>;
  readonly #beginning: Map<Tile, SpelledWord[]>;
  readonly #ending: Map<Tile, SpelledWord[]>;

  constructor(world: World, wordObjects: ReadonlyMap<Unit, Rule>, wordsByOldTable: ReadonlySet<Unit>) {
    this.world = world;
    this.wordsByOldTable = wordsByOldTable;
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

  /** Whether a sentence can begin on a tile, or with a word spelled from it: there is nothing to read behind, but ahead. */
  isStart(tile: Tile, direction: Direction, spelled?: SpelledWord): boolean {
    const { board, ruleset } = this.world;
    const byOldTable = !spelled && ruleset.has["baba.rules.word-start-test"];
    return (
      !this.#isReadable(board.next(tile, direction, -1), direction, tile, byOldTable) &&
      this.#isReadable(board.next(spelled?.last ?? tile, direction), direction, tile, byOldTable)
    );
  }

  /** A spelled word that runs into the start from behind is disregarded. */
  #isReadable(tile: Tile, direction: Direction, start: Tile, byOldTable: boolean): boolean {
    for (const unit of tile.units) if (byOldTable ? this.#wasWord(unit) : this.#isWord(unit)) return true;
    if (this.spelled.length === 0) return false;
    const runsIntoStart = (word: SpelledWord): boolean =>
      word.first !== start && word.units.some((unit) => unit.tile === start);
    const words = [...(this.#beginning.get(tile) ?? NOTHING), ...(this.#ending.get(tile) ?? NOTHING)];
    return words.some((word) => word.direction === direction && !runsIntoStart(word));
  }

  /** Quirk `baba.rules.word-early-test`: the conditions are tested under a table that is not complete yet. */
  #isWord(unit: Unit): boolean {
    if (isText(unit)) return !isLetter(unit);
    const rule = this.#wordObjects.get(unit);
    if (!rule) return false;
    const met = meets(this.world, rule, unit);
    if (this.world.events) reportWordTest(this.world, this.world.events, rule, unit, met);
    return met;
  }

  /** Quirk `baba.rules.word-start-test`: the starts go by the old table, though the runs are read by the new. */
  #wasWord(unit: Unit): boolean {
    if (!this.#wordObjects.has(unit)) return this.#isWord(unit);
    const met = this.wordsByOldTable.has(unit);
    if (this.world.events) this.#reportOldAnswer(this.world.events, unit, met);
    return met;
  }

  #reportOldAnswer(events: Events, unit: Unit, met: boolean): void {
    events.quirk("baba.rules.word-start-test", unit, () => met !== this.#isWord(unit));
  }
}
