import { NO_IDS } from "./collections.ts";
import type { Direction } from "./direction.ts";
import type { Blueprint, Marks, Position } from "./things.ts";

/**
 * One change, with what it takes to reverse it. Entries are plain values that know no tile and no object, so clones
 * share them. A `turn` stays on its tile, and a `jump` is a move by SELECT, which BACK does not replay.
 */
export type Entry =
  | ({ type: "move" | "turn" | "jump"; tag: number; facing: Direction } & Position)
  | { type: "creation"; tag: number; source: number | undefined }
  | Loss
  | { type: "marks"; tag: number; marks: Partial<Marks> }
  | ({ type: "level"; facing: Direction } & Position)
  | { type: "bonus" };

/** An object was taken away from this position. */
export interface Loss extends Position {
  type: "removal" | "done";
  tag: number;
  unit: Blueprint;
  boreOnRules: boolean;
}

/** What one turn changed, in the order in which it happened. It is never edited once it is closed. */
export interface TurnRecord {
  readonly entries: Entry[];
  /** Whether the turn played before this one was a wait. */
  readonly idle: boolean;
  /** The tags of the word objects and the watched objects, as the turn before left them. */
  bearingOnRules: ReadonlySet<number>;
  /** A turn that does not count leaves no undo step. */
  counts: boolean;
}

/** A closed record, and the way to those before it. */
interface Link {
  readonly record: TurnRecord;
  readonly number: number;
  readonly previous: Link | undefined;
  /** The link whose number is this one's less its lowest bit, so that BACK finds an old record in few hops. */
  readonly far: Link | undefined;
}

function linkNumbered(from: Link | undefined, number: number): Link | undefined {
  let link = from;
  while (link && link.number > number) link = link.far && link.far.number >= number ? link.far : link.previous;
  return link;
}

function openRecord(idle: boolean, bearingOnRules: ReadonlySet<number>): TurnRecord {
  return { entries: [], idle, bearingOnRules, counts: false };
}

/** The closed records form a chain from the newest back, which copies share. */
export class History {
  current: TurnRecord = openRecord(false, NO_IDS);
  #last: Link | undefined;

  /** The number of the current record, counting from 1. */
  get turnNumber(): number {
    return (this.#last?.number ?? 0) + 1;
  }

  /** A closed record, or else the current one. */
  numbered(number: number): TurnRecord {
    return number < this.turnNumber ? (linkNumbered(this.#last, number) as Link).record : this.current;
  }

  /** Every record, from the current one back. */
  *records(): Generator<TurnRecord> {
    yield this.current;
    for (let link = this.#last; link; link = link.previous) yield link.record;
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

  close(idle: boolean, bearingOnRules: ReadonlySet<number>): void {
    if (this.current.counts) {
      const [number, previous] = [this.turnNumber, this.#last];
      this.#last = { record: this.current, number, previous, far: linkNumbered(previous, number & (number - 1)) };
    }
    this.current = openRecord(idle, bearingOnRules);
  }

  /** Takes off the last closed record, if there is one. */
  pop(): TurnRecord | undefined {
    const last = this.#last;
    this.#last = last?.previous;
    return last?.record;
  }

  copy(): History {
    const copy = new History();
    copy.current = { ...this.current, entries: [...this.current.entries] };
    copy.#last = this.#last;
    return copy;
  }
}
