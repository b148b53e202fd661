import type { Budget } from "../limits.ts";
import { addNew, addTo, bisect, getOrAdd, groupBy, NOTHING, removeFrom } from "./collections.ts";
import type { Direction } from "./direction.ts";
import type { Meaning } from "./names.ts";
import { type Blueprint, byId, type Empty, Tile, Unit } from "./things.ts";
import { UnitList } from "./unit-list.ts";

/**
 * Where every object is. The board knows nothing of rules or of the history: play goes through `world/edits.ts`.
 * Whatever it hands out is charged to the budget, which pays for the caller's one look at each tile and object.
 */
export class Board {
  readonly width: number;
  readonly height: number;
  /** The number of empties. */
  emptyCount: number;
  /** The number of objects that are not inside the border. */
  strayCount = 0;
  /** The number of objects that have ever been added. */
  made = 0;
  readonly #budget: Budget;
  readonly #units = new UnitList();
  readonly #byKind = new Map<string, UnitList>();
  readonly #byKindNumber: UnitList[] = [];
  /** The tiles, those of the border included, in column order. Each is made when first asked for. */
  readonly #grid: (Tile | undefined)[];
  readonly #beyond = new Map<string, Tile>();
  /** Only undo asks for it, so it is made then. */
  #byTag: Map<number, Unit[]> | undefined;
  /** The tiles on which an object has joined another since the last tidy. */
  readonly #piles: Tile[] = [];
  /** Until the next tidy an object can be listed on tiles where it is not, and be missing from its own. */
  readonly #echoes = new Map<Unit, Tile[]>();
  readonly #unlisted = new Set<Unit>();

  constructor(width: number, height: number, budget: Budget) {
    this.width = width;
    this.height = height;
    this.emptyCount = width * height;
    this.#budget = budget;
    this.#grid = new Array((width + 2) * (height + 2));
  }

  /** Between two actions every tile is in ID order, so the objects alone tell the whole board. */
  copy(budget: Budget): Board {
    const copy = new Board(this.width, this.height, budget);
    copy.made = this.made;
    for (const original of this.#units.units) {
      const unit = original.copyOn(copy.at(original.tile.x, original.tile.y));
      copy.#enter(unit);
      if (!unit.tile.isEmpty) {
        copy.#list(unit, unit.tile);
        continue;
      }
      // An array that grows by `push` takes room for 17, and a solver keeps many copies.
      unit.tile.units = [unit];
      copy.emptyCount--;
    }
    return copy;
  }

  at(x: number, y: number): Tile {
    const { width, height } = this;
    if (x < -1 || y < -1 || x > width || y > height) return this.#beyondAt(x, y);
    const index = (x + 1) * (height + 2) + y + 1;
    return this.#grid[index] ?? this.#lay(index, x, y);
  }

  /** The tile some steps away in a direction. Negative steps go backward. */
  next(tile: Tile, direction: Direction, steps = 1): Tile {
    // A product can be -0, which is no small integer and would make all the arithmetic slow.
    return this.lookAt(tile.x + Math.imul(direction.dx, steps), tile.y + Math.imul(direction.dy, steps));
  }

  /** The tile at a position, for going through its objects. */
  lookAt(x: number, y: number): Tile {
    const tile = this.at(x, y);
    this.#budget.spendOnLooking(1 + tile.units.length);
    return tile;
  }

  /** The objects on a tile, in tile order. */
  on(tile: Tile): readonly Unit[] {
    this.#budget.spend(tile.units.length);
    return tile.units;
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
        tiles.push(this.lookAt(x, y));
      }
    }
    return tiles;
  }

  /** The tiles inside the border, in column order. */
  tiles(): Tile[] {
    const tiles: Tile[] = [];
    this.#budget.spend(this.width * this.height);
    for (let x = 0; x < this.width; x++) for (let y = 0; y < this.height; y++) tiles.push(this.at(x, y));
    return tiles;
  }

  empties(): Empty[] {
    return this.tiles()
      .filter((tile) => tile.isEmpty)
      .map((tile) => tile.empty);
  }

  /** Every object, in ID order. */
  get units(): readonly Unit[] {
    this.#budget.spend(this.#units.size);
    return this.#units.units;
  }

  /** Whether every object is inside the border, and is listed on its tile and no other. */
  get isOrderly(): boolean {
    return this.strayCount === 0 && this.#echoes.size === 0;
  }

  /** The number of objects. */
  get size(): number {
    return this.#units.size;
  }

  /** In ID order. */
  ofKind(kind: string): readonly Unit[] {
    const units = this.#byKind.get(kind)?.units ?? NOTHING;
    this.#budget.spend(1 + units.length);
    return units;
  }

  count(kind: string): number {
    return this.#byKind.get(kind)?.size ?? 0;
  }

  /** The kinds on the board, in the order of their first objects. */
  kinds(): string[] {
    this.#budget.spendOnLooking(this.#byKind.size);
    const firsts = [...this.#byKind.values()].flatMap(({ units }) => units[0] ?? []);
    return firsts.sort(byId).map(({ kind }) => kind);
  }

  withId(id: number): Unit | undefined {
    const unit = bisect(this.#units.units, (other) => other.id < id);
    return unit?.id === id ? unit : undefined;
  }

  /** The object with the lowest ID among those that bear a tag. */
  tagged(tag: number): Unit | undefined {
    this.#byTag ??= groupBy(this.#units.units, (unit) => unit.tag);
    return this.#byTag.get(tag)?.[0];
  }

  add(blueprint: Blueprint, meaning: Meaning, tile: Tile): Unit {
    this.#budget.spendOnMaking();
    const unit = new Unit(this.made++, blueprint, meaning, tile);
    this.#enter(unit);
    this.#list(unit, tile);
    return unit;
  }

  remove(unit: Unit): void {
    unit.gone = true;
    this.#units.lose();
    this.#listFor(unit).lose();
    if (this.#byTag) removeFrom(this.#byTag.get(unit.tag) as Unit[], unit);
    if (!unit.tile.inside) this.strayCount--;
    this.#leaveTile(unit);
    if (this.#echoes.size > 0) this.#silence(unit);
  }

  /** Puts an object last on a tile, which may be its own. */
  move(unit: Unit, tile: Tile): void {
    if (tile.inside !== unit.tile.inside) this.strayCount += tile.inside ? -1 : 1;
    this.#leaveTile(unit);
    unit.tile = tile;
    this.#list(unit, tile);
  }

  /** Gives an object a new position, and leaves the tiles' lists as they are until the next tidy. */
  displace(unit: Unit, tile: Tile): void {
    if (tile.inside !== unit.tile.inside) this.strayCount += tile.inside ? -1 : 1;
    if (addNew(this.#unlisted, unit)) addTo(this.#echoes, unit, unit.tile);
    unit.tile = tile;
  }

  /** Lists an object on a second tile, until the next tidy. */
  echo(unit: Unit, tile: Tile): void {
    addTo(this.#echoes, unit, tile);
    this.#list(unit, tile);
  }

  /** Brings every tile's order back to ID order. Gives the tiles that have come to hold more than so many objects. */
  restack(most: number): readonly Tile[] {
    if (this.#echoes.size > 0) {
      for (const unit of this.#echoes.keys()) this.#silence(unit);
      for (const unit of this.#unlisted) this.move(unit, unit.tile);
    }
    let crowded: Tile[] | undefined;
    for (let tile = this.#piles.pop(); tile; tile = this.#piles.pop()) {
      tile.piled = false;
      if (!isInIdOrder(tile.units)) tile.units.sort(byId);
      if (tile.units.length <= most) continue;
      crowded ??= [];
      crowded.push(tile);
    }
    return crowded ?? NOTHING;
  }

  #enter(unit: Unit): void {
    this.#units.add(unit);
    this.#listFor(unit).add(unit);
    if (this.#byTag) addTo(this.#byTag, unit.tag, unit);
    if (!unit.tile.inside) this.strayCount++;
  }

  #listFor({ kind, kindNumber }: Unit): UnitList {
    this.#byKindNumber[kindNumber] ??= getOrAdd(this.#byKind, kind, () => new UnitList());
    return this.#byKindNumber[kindNumber];
  }

  #lay(index: number, x: number, y: number): Tile {
    const tile = new Tile(x, y, x >= 0 && y >= 0 && x < this.width && y < this.height);
    this.#grid[index] = tile;
    return tile;
  }

  #beyondAt(x: number, y: number): Tile {
    return getOrAdd(this.#beyond, `${x},${y}`, () => new Tile(x, y, false, this.#wrapped(x, y)));
  }

  /** The game numbers tiles row by row, border included, so a position past either side has the number of another. */
  #wrapped(x: number, y: number): Tile | undefined {
    const rowLength = this.width + 2;
    const rows = Math.floor((x + 1) / rowLength);
    return rows === 0 ? undefined : this.at(x - rows * rowLength, y + rows);
  }

  #leaveTile(unit: Unit): void {
    if (this.#unlisted.size === 0 || !this.#unlisted.delete(unit)) this.#unlist(unit, unit.tile);
  }

  #silence(unit: Unit): void {
    const tiles = this.#echoes.get(unit);
    if (!tiles) return;
    this.#echoes.delete(unit);
    for (const tile of tiles) this.#unlist(unit, tile);
  }

  #list(unit: Unit, position: Tile): void {
    const tile = position.wrapsTo ?? position;
    if (tile.isEmpty) this.emptyCount--;
    if (tile.units.push(unit) === 1 || tile.piled) return;
    tile.piled = true;
    this.#piles.push(tile);
  }

  #unlist(unit: Unit, position: Tile): void {
    const tile = position.wrapsTo ?? position;
    removeFrom(tile.units, unit);
    if (tile.isEmpty) this.emptyCount++;
  }
}

function isInIdOrder(units: readonly Unit[]): boolean {
  for (let index = 1; index < units.length; index++) {
    if ((units[index - 1] as Unit).id > (units[index] as Unit).id) return false;
  }
  return true;
}
