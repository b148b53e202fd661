import type { Direction } from "./direction.ts";
import type { Blueprint, Tile, Unit } from "./things.ts";

export type Marks = Partial<Pick<Unit, "followed" | "backMark" | "broken" | "floating">>;

/** One change, with what it takes to reverse it. A `jump` is a move by SELECT, which BACK does not replay. */
export type Entry =
  | { type: "move" | "jump"; tag: number; from: Tile; to: Tile; facing: Direction }
  | { type: "creation"; tag: number; source: number | undefined }
  | { type: "removal" | "done"; tag: number; unit: Blueprint; boreOnRules: boolean }
  | { type: "marks"; tag: number; marks: Marks }
  | { type: "level"; x: number; y: number; facing: Direction }
  | { type: "bonus" };

/** What one turn changed, in the order in which it happened. */
export interface TurnRecord {
  readonly entries: Entry[];
  /** Whether the turn played before this one was a wait. */
  readonly idle: boolean;
  /** The tags of the word objects and the watched objects as the turn began. */
  bearingOnRules: ReadonlySet<number>;
  /** A turn that does not count leaves no undo step. */
  counts: boolean;
}

const NO_TAGS: ReadonlySet<number> = new Set();

export class History {
  readonly records: TurnRecord[] = [];
  current: TurnRecord = { entries: [], idle: false, bearingOnRules: NO_TAGS, counts: false };

  /** The number of the current record, counting from 1. */
  get turnNumber(): number {
    return this.records.length + 1;
  }

  /** Writes down a change that does not by itself make the turn count. */
  note(entry: Entry): void {
    this.current.entries.push(entry);
  }

  /** Writes down a change that makes the turn count. */
  record(entry: Entry): void {
    this.note(entry);
    this.current.counts = true;
  }

  close(idle: boolean): void {
    if (this.current.counts) this.records.push(this.current);
    this.current = { entries: [], idle, bearingOnRules: NO_TAGS, counts: false };
  }
}
