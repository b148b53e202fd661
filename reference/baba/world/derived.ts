import { NO_IDS } from "../board/collections.ts";
import { RuleTable } from "../table/table.ts";

/**
 * What one reading made of the board. It is never edited once the reading is over, so clones share it.
 * It lasts until the rules are stale and are read again, which some quirks put off, and so the key includes it.
 */
export class Derived {
  readonly table: RuleTable;
  /** The IDs of the word objects and the watched objects: moving one makes the rules stale. */
  readonly bearingOnRules: ReadonlySet<number>;
  readonly tagsBearingOnRules: ReadonlySet<number>;

  constructor(table: RuleTable, bearingOnRules = NO_IDS, tagsBearingOnRules = NO_IDS) {
    this.table = table;
    this.bearingOnRules = bearingOnRules;
    this.tagsBearingOnRules = tagsBearingOnRules;
  }
}

export const NOTHING_READ = new Derived(new RuleTable());

export function withTable({ bearingOnRules, tagsBearingOnRules }: Derived, table: RuleTable): Derived {
  return new Derived(table, bearingOnRules, tagsBearingOnRules);
}

/** A reading in which only some lines of text and the known nouns had a say. The same again give the same table. */
export interface PlainReading {
  readonly lines: readonly number[];
  readonly knownNouns: ReadonlySet<string>;
  readonly derived: Derived;
}
