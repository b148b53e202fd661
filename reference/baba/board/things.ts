import type { IconState } from "../types.ts";
import type { WordClass } from "../vocabulary.ts";
import { NOTHING } from "./collections.ts";
import type { Direction } from "./direction.ts";
import { KIND_NUMBERS, type Meaning } from "./names.ts";

export interface Position {
  readonly x: number;
  readonly y: number;
}

export class Tile implements Position {
  readonly x: number;
  readonly y: number;
  /** False on the border and beyond it. */
  readonly inside: boolean;
  /** In tile order: by ID as of the last tidy, and then by arrival. */
  units: Unit[];
  /** Quirk `baba.border.wraps`: a tile beyond the border at either side shares its list with one of another row. */
  readonly wrapsTo: Tile | undefined;
  /** Whether an object has joined another here since the last tidy. */
  piled = false;
  #empty: Empty | undefined;

  constructor(x: number, y: number, inside: boolean, wrapsTo?: Tile) {
    this.x = x;
    this.y = y;
    this.inside = inside;
    this.wrapsTo = wrapsTo;
    this.units = wrapsTo?.units ?? [];
  }

  /** The subject that rules about EMPTY are tested for on this tile. */
  get empty(): Empty {
    this.#empty ??= { sort: "empty", kind: "empty", kindNumber: KIND_NUMBERS.empty, tile: this };
    return this.#empty;
  }

  get isEmpty(): boolean {
    return this.inside && this.units.length === 0;
  }
}

/** The state of the level that an object leads to, or that it is a path. Most objects have no role. */
export type Role = IconState | "path";

/** What it takes to bring an object into being, and all that the history keeps of a removed one. */
export interface Blueprint {
  readonly name: string;
  readonly facing: Direction;
  /** How the history, BACK and FOLLOW recognise the object. It outlives undo, and may outlive a transformation. */
  readonly tag: number;
  /** The name that REVERT restores, unless that has been lost. */
  readonly original: string | undefined;
  readonly role: Role | undefined;
  readonly followed?: number | undefined;
  readonly backMark?: number | undefined;
  /** Its layer before its first refresh. Only a copy made by MORE has one. */
  readonly floating?: boolean;
}

/** The hidden state of an object that changes in play. `mark` sets a piece of it, and undo puts that back. */
export interface Marks {
  /** The tag of the neighbour that it is following. */
  followed: number | undefined;
  /** The record of the history at which BACK began. */
  backMark: number | undefined;
  /** The tag of the HOLD object that carries it. */
  keeper: number | undefined;
  floating: boolean;
  broken: boolean;
}

/** An object on the board, text included. */
export class Unit implements Blueprint, Marks {
  /** Its place in ID order. */
  readonly id: number;
  readonly meaning: Meaning;
  readonly kindNumber: number;
  readonly tag: number;
  readonly original: string | undefined;
  readonly role: Role | undefined;
  tile: Tile;
  facing: Direction;
  followed: number | undefined;
  backMark: number | undefined;
  keeper: number | undefined;
  floating: boolean;
  broken = false;
  /** Removed from the board. It still knows where it stood. */
  gone = false;
  /** Where its deferred moves lead. */
  destinations: readonly Tile[] = NOTHING;
  /** The last set of fresh objects that it was put in. */
  freshIn: object | undefined;

  constructor(id: number, blueprint: Blueprint, meaning: Meaning, tile: Tile) {
    this.id = id;
    this.meaning = meaning;
    this.kindNumber = meaning.kindNumber;
    this.tag = blueprint.tag;
    this.original = blueprint.original;
    this.role = blueprint.role;
    this.tile = tile;
    this.facing = blueprint.facing;
    this.followed = blueprint.followed;
    this.backMark = blueprint.backMark;
    this.floating = blueprint.floating ?? false;
  }

  get sort(): "object" {
    return "object";
  }

  get name(): string {
    return this.meaning.name;
  }

  get kind(): string {
    return this.meaning.kind;
  }

  get word(): string {
    return this.meaning.word;
  }

  get wordClass(): WordClass {
    return this.meaning.wordClass;
  }

  /** The same object, for a copy of its board. */
  copyOn(tile: Tile): Unit {
    const copy = new Unit(this.id, this, this.meaning, tile);
    copy.keeper = this.keeper;
    copy.broken = this.broken;
    return copy;
  }
}

export interface Empty {
  readonly sort: "empty";
  readonly kind: "empty";
  readonly kindNumber: number;
  readonly tile: Tile;
}

/** The whole level. Its conditions are tested on the top left corner of the border. */
export interface Level {
  readonly sort: "level";
  readonly kind: "level";
  readonly kindNumber: number;
  readonly tile: Tile;
  x: number;
  y: number;
  facing: Direction;
}

/** The subject that NOT SEEING mistakes a seen object for. */
export interface Nobody {
  readonly sort: "nobody";
  readonly kind: "";
  readonly kindNumber: number;
  readonly tile: Tile;
}

/** What can move, be pushed and be destroyed. */
export type Thing = Unit | Empty;

/** What a rule can hold for. */
export type Subject = Thing | Level | Nobody;

export function byId(a: Unit, b: Unit): number {
  return a.id - b.id;
}

export function isPresentObject(thing: Thing): thing is Unit {
  return thing.sort === "object" && !thing.gone;
}

export function isGone(thing: Thing): boolean {
  return thing.sort === "object" && thing.gone;
}

export function isText(unit: Unit): boolean {
  return unit.kindNumber === KIND_NUMBERS.text;
}

export function isIcon(unit: Unit): boolean {
  return unit.kindNumber === KIND_NUMBERS.level;
}

export function leadsToLevel({ role }: Unit): boolean {
  return role !== undefined && role !== "path";
}

/** The role of what an object becomes or makes. Quirk `baba.level.revert-unlocks`: a new icon is an open one. */
export function inheritedRole(parent: Unit, name: string): Role | undefined {
  return name === "level" && leadsToLevel(parent) ? "open" : parent.role;
}
