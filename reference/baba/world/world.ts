import type { Plan } from "../changes/outcomes.ts";
import { Survey } from "../conditions/survey.ts";
import { Budget } from "../limits.ts";
import { PushMemory } from "../movement/memory.ts";
import type { Condition, Conditional } from "../rules/rule.ts";
import { RuleTable } from "../rules/table.ts";
import type { Dictionary } from "../sentences/dictionary.ts";
import type { Observer } from "../tracing/observer.ts";
import { Board } from "./board.ts";
import { Chance } from "./chance.ts";
import type { DeferredChange } from "./deferred.ts";
import { DIRECTIONS, type Direction, DOWN } from "./direction.ts";
import { History } from "./history.ts";
import { isOrdinary } from "./names.ts";
import type { Empty, Level, Subject, Tile, Unit } from "./things.ts";

/** The ways in which a level is destroyed. */
export type Doom = "destroyed" | "infinite-loop" | "too-complex";

/** The ways in which the player leaves a level. */
export type Exit = "all-done" | "ended" | "won" | "transformed";

/** Arranges what the game takes from a hash table, in an order of the engine's choosing. */
export type HashOrder = <Item>(items: Item[]) => Item[];

export interface Surroundings {
  readonly width: number;
  readonly height: number;
  readonly dictionary: Dictionary;
  readonly seed: number;
  readonly inHashOrder: HashOrder;
  readonly observerFor: (world: World) => Observer;
}

/** The whole state of a level in play. */
export class World {
  readonly board: Board;
  readonly level: Level;
  readonly dictionary: Dictionary;
  readonly chance: Chance;
  readonly inHashOrder: HashOrder;
  history = new History();
  budget = new Budget();
  observer: Observer;
  readonly deferred: DeferredChange[] = [];

  table = new RuleTable();
  /** Whether the next occasion to read the rules will be taken. */
  stale = true;
  /** The word objects and the watched objects: moving one makes the rules stale. */
  bearingOnRules: ReadonlySet<Unit> = new Set();
  tagsBearingOnRules: ReadonlySet<number> = new Set();
  readonly knownNouns = new Set<string>();

  /** Whether the last key was a wait. */
  idle = false;
  /** The whole level's count of AUTO, as last taken. */
  autoCount = 0;
  hidden: ReadonlySet<Unit> = new Set();
  /** False only if no object is broken, floating or marked by BACK. */
  anyMarked = false;
  bonus = false;
  /** How the level will be destroyed at the end of the turn. */
  doom: Doom | undefined;
  /** How the level was destroyed. */
  ruin: Doom | undefined;
  readonly exits = new Set<Exit>();
  /** What the whole level became. */
  into: string[] = [];

  // Kept until the next tidy.
  readonly teleported = new Set<Unit>();
  readonly fallDirections = new Map<Unit, Direction>();
  readonly destroyedEmpties = new Set<Empty>();
  readonly pushMemory = new PushMemory();

  // Kept until the end of the turn, or some stage of it.
  /** The objects that may be fresh or newborn. */
  readonly recent: Unit[] = [];
  readonly emptied = new Set<Tile>();
  dice = new Map<Conditional, Map<Condition, Map<Subject, boolean>>>();
  levelPlan: Plan | undefined;
  /** The nouns that LEVEL IS ALL will turn the whole level into. */
  levelAsAll: readonly string[] = [];
  /** The last direction in which a mover pushed or pulled the whole level. */
  levelPush: Direction | undefined;
  levelPull: Direction | undefined;
  readings = 0;
  attempts = 0;
  /** Set when movement runs away, so that the stages up to SELECT are skipped. */
  cutShort = false;

  survey = new Survey();
  /** The questions that are being worked out, and so must not be asked again on the way. */
  readonly pending = new Set<Conditional | "brokenness" | "facing">();
  #nextTag = 0;

  constructor({ width, height, dictionary, seed, inHashOrder, observerFor }: Surroundings) {
    this.board = new Board(width, height);
    this.level = { sort: "level", kind: "level", tile: this.board.at(-1, -1), x: 0, y: 0, facing: DOWN };
    this.dictionary = dictionary;
    this.chance = new Chance(seed);
    this.inHashOrder = inHashOrder;
    this.observer = observerFor(this);
  }

  newTag(): number {
    return this.#nextTag++;
  }

  randomDirection(): Direction {
    this.observer.drewLots();
    return this.chance.pick(DIRECTIONS);
  }

  /** The nouns that ALL and NOT range over. */
  ordinaryNouns(): string[] {
    this.budget.spend(this.knownNouns.size);
    return this.inHashOrder([...this.knownNouns].filter(isOrdinary));
  }
}
