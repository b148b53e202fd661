import { NO_IDS } from "../board/collections.ts";
import { RuleTable } from "../table/table.ts";

/**
 * What one reading made of the board. It is never edited once the reading is over, so clones share it.
 * It lasts until the rules are stale and are read again, which some quirks put off, and so the key includes it.
 */
export interface Derived {
  readonly table: RuleTable;
  /** The IDs of the word objects and the watched objects: moving one makes the rules stale. */
  readonly bearingOnRules: ReadonlySet<number>;
  readonly tagsBearingOnRules: ReadonlySet<number>;
  /** Where the text lay that made the table, if nothing else had a say in it. */
  readonly lines: readonly number[] | undefined;
}

export const NOTHING_READ: Derived = {
  table: new RuleTable(),
  bearingOnRules: NO_IDS,
  tagsBearingOnRules: NO_IDS,
  lines: undefined,
};
