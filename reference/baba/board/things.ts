import type { WordClass } from "../vocabulary.ts";
import { NOTHING } from "./collections.ts";
import type { Direction } from "./direction.ts";
import type { Meaning } from "./names.ts";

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
  readonly units: Unit[] = [];
  /** The subject that rules about EMPTY are tested for on this tile. */
  readonly empty: Empty = { sort: "empty", kind: "empty", tile: this };

  constructor(x: number, y: number, inside: boolean) {
    this.x = x;
    this.y = y;
    this.inside = inside;
  }

  get isEmpty(): boolean {
    return this.inside && this.units.length === 0;
  }
}

/** What it takes to bring an object into being, and all that the history keeps of a removed one. */
export interface Blueprint {
  readonly name: string;
  readonly facing: Direction;
  /** How the history, BACK and FOLLOW recognise the object. It outlives undo, and may outlive a transformation. */
  readonly tag: number;
  /** The name that REVERT restores. */
  readonly original: string;
  /** Whether it is a level icon of the setup or descends from one, so that SELECT can land on it. */
  readonly landing: boolean;
  readonly followed?: number | undefined;
  readonly backMark?: number | undefined;
}

/** The hidden state of an object that changes in play. `mark` sets a piece of it, and undo puts that back. */
export interface Marks {
  /** The tag of the neighbour that it is following. */
  followed: number | undefined;
  /** The record of the history at which BACK began. */
  backMark: number | undefined;
  floating: boolean;
  broken: boolean;
}

/** An object on the board, text included. */
export class Unit implements Blueprint, Marks {
  readonly sort = "object";
  /** Its place in ID order. */
  readonly id: number;
  readonly name: string;
  /** The noun that rules call it by. */
  readonly kind: string;
  /** What it reads as: the word of a text, or the noun of an object that is WORD. */
  readonly word: string;
  readonly wordClass: WordClass;
  readonly tag: number;
  readonly original: string;
  readonly landing: boolean;
  tile: Tile;
  facing: Direction;
  followed: number | undefined;
  backMark: number | undefined;
  floating = false;
  broken = false;
  /** Removed from the board. It still knows where it stood. */
  gone = false;
  /** Where its deferred moves lead. */
  destinations: readonly Tile[] = NOTHING;

  constructor(id: number, blueprint: Blueprint, { kind, word, wordClass }: Meaning, tile: Tile) {
    this.id = id;
    this.name = blueprint.name;
    this.kind = kind;
    this.word = word;
    this.wordClass = wordClass;
    this.tag = blueprint.tag;
    this.original = blueprint.original;
    this.landing = blueprint.landing;
    this.tile = tile;
    this.facing = blueprint.facing;
    this.followed = blueprint.followed;
    this.backMark = blueprint.backMark;
  }

  /** The same object, for a copy of its board. */
  copyOn(tile: Tile): Unit {
    const copy = new Unit(this.id, this, this, tile);
    copy.floating = this.floating;
    copy.broken = this.broken;
    return copy;
  }
}

export interface Empty {
  readonly sort: "empty";
  readonly kind: "empty";
  readonly tile: Tile;
}

/** The whole level. Its conditions are tested on the top left corner of the border. */
export interface Level {
  readonly sort: "level";
  readonly kind: "level";
  readonly tile: Tile;
  x: number;
  y: number;
  facing: Direction;
}

/** The subject that NOT SEEING mistakes a seen object for. */
export interface Nobody {
  readonly sort: "nobody";
  readonly kind: "";
  readonly tile: Tile;
}

/** What can move, be pushed and be destroyed. */
export type Thing = Unit | Empty;

/** What a rule can hold for. */
export type Subject = Thing | Level | Nobody;

export function byId(a: Unit, b: Unit): number {
  return a.id - b.id;
}

export function isText(unit: Unit): boolean {
  return unit.kind === "text";
}

export function isIcon(unit: Unit): boolean {
  return unit.kind === "level";
}
