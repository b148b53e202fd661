import { getOrAdd, NOTHING, removeFrom } from "./collections.ts";
import type { Direction } from "./direction.ts";
import { type Meaning, meaningOf } from "./names.ts";
import { type Blueprint, byId, type Empty, Tile, Unit } from "./things.ts";

const NO_UNITS: ReadonlySet<Unit> = new Set();

/** Where every object is. The board knows nothing of rules or of the history: play goes through `edits.ts`. */
export class Board {
  readonly width: number;
  readonly height: number;
  /** Every object, in ID order. */
  readonly units = new Set<Unit>();
  /** The objects that are not inside the border. */
  readonly strays = new Set<Unit>();
  /** The number of empties. */
  emptyCount: number;
  /** The number of objects that have ever been added. */
  made = 0;
  /** The tiles inside the border, in column order. Each is made when first asked for. */
  readonly #grid: (Tile | undefined)[];
  readonly #outside = new Map<string, Tile>();
  readonly #byKind = new Map<string, Set<Unit>>();
  readonly #byTag: Unit[][] = [];
  readonly #meanings = new Map<string, Meaning>();
  /** The tiles on which an object has joined another since the last tidy. */
  readonly #stacked = new Set<Tile>();
  readonly #echoes = new Map<Unit, Tile>();

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.emptyCount = width * height;
    this.#grid = new Array(width * height);
  }

  at(x: number, y: number): Tile {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return this.#outsideAt(x, y);
    const index = x * this.height + y;
    this.#grid[index] ??= new Tile(x, y, true);
    return this.#grid[index];
  }

  /** The tile some steps away in a direction. Negative steps go backward. */
  next(tile: Tile, direction: Direction, steps = 1): Tile {
    return this.at(tile.x + direction.dx * steps, tile.y + direction.dy * steps);
  }

  /** The tiles from the next one up to the last before the border. */
  line(from: Tile, direction: Direction): Tile[] {
    const tiles: Tile[] = [];
    for (let tile = this.next(from, direction); tile.inside; tile = this.next(tile, direction)) tiles.push(tile);
    return tiles;
  }

  /** The square that reaches so many tiles from its centre, in column order, with what it covers of the border. */
  square(centre: Tile, reach: number): Tile[] {
    const tiles: Tile[] = [];
    for (let x = Math.max(centre.x - reach, -1); x <= Math.min(centre.x + reach, this.width); x++) {
      for (let y = Math.max(centre.y - reach, -1); y <= Math.min(centre.y + reach, this.height); y++) {
        tiles.push(this.at(x, y));
      }
    }
    return tiles;
  }

  /** The tiles inside the border, in column order. */
  tiles(): Tile[] {
    return Array.from(this.#grid, (tile, i) => tile ?? this.at(Math.floor(i / this.height), i % this.height));
  }

  empties(): Empty[] {
    return this.tiles()
      .filter((tile) => tile.isEmpty)
      .map((tile) => tile.empty);
  }

  /** In ID order. */
  ofKind(kind: string): ReadonlySet<Unit> {
    return this.#byKind.get(kind) ?? NO_UNITS;
  }

  kinds(): string[] {
    return [...this.#byKind.keys()];
  }

  /** The object with the lowest ID among those that bear a tag. */
  tagged(tag: number): Unit | undefined {
    return this.#bearersOf(tag)[0];
  }

  add(blueprint: Blueprint): Unit {
    const meaning = getOrAdd(this.#meanings, blueprint.name, meaningOf);
    const unit = new Unit(this.made++, blueprint, meaning);
    this.units.add(unit);
    getOrAdd(this.#byKind, unit.kind, () => new Set()).add(unit);
    this.#bearersOf(unit.tag).push(unit);
    this.#list(unit, unit.tile);
    return unit;
  }

  remove(unit: Unit): void {
    unit.gone = true;
    this.units.delete(unit);
    (this.ofKind(unit.kind) as Set<Unit>).delete(unit);
    removeFrom(this.#bearersOf(unit.tag), unit);
    this.#unlist(unit, unit.tile);
    this.#silence(unit);
  }

  /** Puts an object last on a tile, which may be its own. */
  move(unit: Unit, tile: Tile): void {
    this.#unlist(unit, unit.tile);
    unit.tile = tile;
    this.#list(unit, tile);
  }

  /** Lists an object on a second tile, until the next tidy. */
  echo(unit: Unit, tile: Tile): void {
    this.#echoes.set(unit, tile);
    this.#list(unit, tile);
  }

  /** Brings every tile's order back to ID order, and gives the tiles on which objects have piled up since last time. */
  restack(): readonly Tile[] {
    if (this.#stacked.size === 0 && this.#echoes.size === 0) return NOTHING;
    for (const unit of this.#echoes.keys()) this.#silence(unit);
    const stacks = [...this.#stacked];
    for (const tile of stacks) tile.units.sort(byId);
    this.#stacked.clear();
    return stacks;
  }

  #bearersOf(tag: number): Unit[] {
    this.#byTag[tag] ??= [];
    return this.#byTag[tag];
  }

  #outsideAt(x: number, y: number): Tile {
    return getOrAdd(this.#outside, `${x},${y}`, () => new Tile(x, y, false));
  }

  #silence(unit: Unit): void {
    const tile = this.#echoes.get(unit);
    if (!tile) return;
    this.#echoes.delete(unit);
    this.#unlist(unit, tile);
  }

  #list(unit: Unit, tile: Tile): void {
    if (tile.isEmpty) this.emptyCount--;
    if (tile.units.push(unit) > 1) this.#stacked.add(tile);
    if (!unit.tile.inside) this.strays.add(unit);
  }

  #unlist(unit: Unit, tile: Tile): void {
    removeFrom(tile.units, unit);
    if (tile.isEmpty) this.emptyCount++;
    if (!tile.inside && tile === unit.tile) this.strays.delete(unit);
  }
}
