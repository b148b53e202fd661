import { NO_IDS, NOTHING, plus } from "./collections.ts";
import { type Entry, pack, type Slot, unpack } from "./entries.ts";

/** What one turn changed, in the order in which it happened. It is never edited once it is closed. */
export class TurnRecord {
  /** Whether the turn played before this one was a wait. */
  readonly idle: boolean;
  /** The tags of the word objects and the watched objects, as the turn before left them. */
  bearingOnRules: ReadonlySet<number>;
  /** A turn that does not count leaves no undo step. */
  counts = false;
  /** Once it is closed: its number, counting from 1, and the record before it. */
  number = 0;
  previous: TurnRecord | undefined;
  /** The record whose number is this one's less its lowest bit, so that BACK finds an old one in few hops. */
  far: TurnRecord | undefined;
  #entries: readonly Entry[] = NOTHING;
  #packed: readonly Slot[] | undefined;

  constructor(idle: boolean, bearingOnRules: ReadonlySet<number>) {
    this.idle = idle;
    this.bearingOnRules = bearingOnRules;
  }

  get entries(): readonly Entry[] {
    return this.#packed ? unpack(this.#packed) : this.#entries;
  }

  add(entry: Entry): void {
    this.#entries = plus(this.#entries, entry);
  }

  close(previous: TurnRecord | undefined): void {
    this.number = (previous?.number ?? 0) + 1;
    this.previous = previous;
    this.far = recordNumbered(previous, this.number & (this.number - 1));
    this.#packed = pack(this.#entries);
    this.#entries = NOTHING;
  }
}

function recordNumbered(from: TurnRecord | undefined, number: number): TurnRecord | undefined {
  let record = from;
  while (record && record.number > number)
    record = record.far && record.far.number >= number ? record.far : record.previous;
  return record;
}

/** The closed records form a chain from the newest back, which copies share. */
export class History {
  current: TurnRecord = new TurnRecord(false, NO_IDS);
  #last: TurnRecord | undefined;

  /** The number of the current record, counting from 1. */
  get turnNumber(): number {
    return (this.#last?.number ?? 0) + 1;
  }

  /** A closed record, or else the current one. */
  numbered(number: number): TurnRecord {
    return number < this.turnNumber ? (recordNumbered(this.#last, number) as TurnRecord) : this.current;
  }

  /** Every record, from the current one back. */
  *records(): Generator<TurnRecord> {
    yield this.current;
    for (let record = this.#last; record; record = record.previous) yield record;
  }

  /** Writes down a change that does not by itself make the turn count. */
  note(entry: Entry): void {
    this.current.add(entry);
  }

  /** Writes down a change that makes the turn count. */
  record(entry: Entry): void {
    this.note(entry);
    this.current.counts = true;
  }

  close(idle: boolean, bearingOnRules: ReadonlySet<number>): void {
    if (this.current.counts) {
      this.current.close(this.#last);
      this.#last = this.current;
    }
    this.current = new TurnRecord(idle, bearingOnRules);
  }

  /** Takes off the last closed record, if there is one. */
  pop(): TurnRecord | undefined {
    const last = this.#last;
    this.#last = last?.previous;
    return last;
  }

  copy(): History {
    const copy = new History();
    const { idle, bearingOnRules, counts, entries } = this.current;
    copy.current = new TurnRecord(idle, bearingOnRules);
    copy.current.counts = counts;
    for (const entry of entries) copy.note(entry);
    copy.#last = this.#last;
    return copy;
  }
}
