import type { Board } from "../board/board.ts";
import type { Dictionary } from "../board/dictionary.ts";
import type { History } from "../board/history.ts";
import type { Level, Subject } from "../board/things.ts";
import type { Budget } from "../limits.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Conditional, Inquiry } from "../table/rule.ts";
import type { RuleTable } from "../table/table.ts";
import type { Derived, PlainReading } from "./derived.ts";
import type { Events } from "./events.ts";
import { Scratch } from "./scratch.ts";
import type { State } from "./state.ts";

/** Arranges what the game takes from a hash table, in an order of the engine's choosing. */
export type HashOrder = <Item>(items: Item[]) => Item[];

/** What stays the same for a whole game. */
export interface Setting {
  readonly ruleset: Ruleset;
  readonly dictionary: Dictionary;
  readonly inHashOrder: HashOrder;
  /** The latest plain readings of a game and its clones, the newest first. It only saves work. */
  readonly plainReadings: PlainReading[];
  /** Tests a list of conditions. Queries test conditions and conditions make queries, and here that circle closes. */
  readonly passes: (world: World, rule: Conditional, subject: Subject, caller: Inquiry | undefined) => boolean;
}

/** A level in play. Its four parts are the ruleset, the state, what is derived from that, and the scratch. */
export class World implements Setting {
  readonly ruleset: Ruleset;
  readonly state: State;
  derived: Derived;
  scratch = new Scratch();

  readonly dictionary: Dictionary;
  readonly inHashOrder: HashOrder;
  readonly plainReadings: PlainReading[];
  readonly passes: Setting["passes"];
  readonly budget: Budget;
  /** Missing when nobody listens. */
  events: Events | undefined;

  constructor(setting: Setting, budget: Budget, state: State, derived: Derived) {
    this.ruleset = setting.ruleset;
    this.state = state;
    this.derived = derived;
    this.dictionary = setting.dictionary;
    this.inHashOrder = setting.inHashOrder;
    this.plainReadings = setting.plainReadings;
    this.passes = setting.passes;
    this.budget = budget;
  }

  get board(): Board {
    return this.state.board;
  }

  get level(): Level {
    return this.state.level;
  }

  get history(): History {
    return this.state.history;
  }

  get table(): RuleTable {
    return this.derived.table;
  }
}
