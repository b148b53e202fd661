import { LazyMap, LazySet, NOTHING } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Empty, Tile, Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import type { Channel, Condition, Conditional } from "../table/rule.ts";
import type { RuleTable } from "../table/table.ts";
import { PushMemory } from "./push-memory.ts";

// Each class here has one lifetime. It ends when a new one is made, so nothing is reset field by field.

/** A change that waits for the next commit. */
export interface DeferredChange {
  /** The object that it names, if any. */
  readonly unit?: Unit;
  readonly carryOut: () => void;
}

export interface PowerAnswer {
  readonly found: boolean;
  /** The quirk by which it was asked for, if that was a needless test. */
  readonly askedBy: ClauseId | undefined;
}

interface PowerMemory extends Readonly<Partial<Record<Channel, PowerAnswer>>> {
  /** For a listener only: what the game may still remember from drawing the level before this turn. */
  readonly leftOver?: PowerMemory | undefined;
}

export const NO_POWER_MEMORY: PowerMemory = {};

/** Some levels transform dozens of objects in every turn, so each object notes by itself that it is in this set. */
class FreshSet {
  has(unit: Unit): boolean {
    return unit.freshIn === this;
  }

  add(unit: Unit): void {
    unit.freshIn = this;
  }
}

/** What lasts for one action. */
export class Scratch {
  movement = new MovementScratch();
  /** The changes since the last commit. */
  deferred: readonly DeferredChange[] = NOTHING;
  /** The rules whose tests are waiting for an empty's facing, and the POWER rules being tested for the empties. */
  seekingFacing: readonly Conditional[] = NOTHING;
  seekingPower: readonly Conditional[] = NOTHING;

  /** Created or transformed in this turn: they cannot be transformed again, and MAKE overlooks them. */
  readonly fresh = new FreshSet();
  /** Created in this turn: WEAK does not destroy them on overlap. */
  readonly newborn = new LazySet<Unit>();
  readonly emptied = new LazySet<Tile>();
  /** The rules as they were when the whole level's transformations were listed. */
  tableForLevel: RuleTable | undefined;
  /** The nouns that LEVEL IS ALL will turn the whole level into. */
  levelAsAll: readonly string[] = NOTHING;
  readings = 0;
  /** The answers that POWERED remembers. It is replaced, and never edited. */
  power = NO_POWER_MEMORY;
  /** The quirk by which the test in progress is made, if nothing needs its answer. */
  needlessTest: ClauseId | undefined;
  /** Set when movement runs away, so that the stages up to SELECT are skipped this time round. */
  cutShort = false;
  #sinceTidy: SinceTidy | undefined;

  /** Made when first asked for, since between most tidies nothing is. */
  get sinceTidy(): SinceTidy {
    this.#sinceTidy ??= new SinceTidy();
    return this.#sinceTidy;
  }

  tidy(): void {
    this.#sinceTidy = undefined;
  }
}

/** What lasts until the next tidy. */
class SinceTidy {
  readonly teleported = new LazySet<Unit>();
  readonly fallDirections = new LazyMap<Unit, Direction>();
  readonly destroyedEmpties = new LazySet<Empty>();
  /** The dead objects that conditions still find on their tiles. */
  ghosts: Unit[] | undefined;
  pushMemory = new PushMemory();
  /** The number of shoves and drags. */
  pushes = 0;
  survey: SurveyAnswers | undefined;
}

/** What lasts for one run through the movement phases. */
export class MovementScratch {
  attempts = 0;
  /** The last direction in which a mover pushed or pulled the whole level. */
  levelPush: Direction | undefined;
  levelPull: Direction | undefined;
}

/** Whether anything meets some conditions, for as long as the board stays as it is. */
interface SurveyAnswers {
  readonly changes: number;
  readonly answers: Map<readonly Condition[], boolean>;
}
