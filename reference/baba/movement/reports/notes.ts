import type { Direction } from "../../board/direction.ts";
import type { Thing, Tile, Unit } from "../../board/things.ts";
import type { Recollection } from "../../world/push-memory.ts";
import type { Scratch } from "../../world/scratch.ts";
import type { World } from "../../world/world.ts";
import type { Mover } from "../mover.ts";

/** One step that something has been given in a round. */
export interface Move {
  readonly how: "stepped" | "pushed" | "pulled";
  readonly thing: Thing;
  readonly direction: Direction;
}

/** What the reports remember of the round that is being played. */
class RoundNotes {
  readonly movers: readonly Mover[];
  readonly moving: ReadonlySet<Thing>;
  readonly movesOf = new Map<Thing, Move[]>();
  readonly arrivals = new Map<Tile, Thing>();
  /** The ways in which movers have gone on from just ahead of a tile. */
  readonly departures = new Map<Tile, Direction[]>();
  /** The PULL objects that were eaten or unlocked by a step, each with the direction of that step. */
  readonly runDown: Omit<Move, "how">[] = [];

  constructor(movers: readonly Mover[]) {
    this.movers = movers;
    this.moving = new Set(movers.map(({ thing }) => thing));
  }
}

/** What they remember of the action. */
class ActionNotes {
  round = new RoundNotes([]);
  /** The first mover of each phase that has had any. */
  readonly phases: Mover[] = [];
  /** The number of steps on which each mover has pulled. */
  readonly pulls = new Map<Thing, number>();
  /** The remembered results that a push test gave, and not a pull test. */
  readonly pushResults = new Set<Recollection>();
  /** For each stack that is being shoved, whether its first object gave way. */
  readonly firstReports = new Map<readonly Thing[], boolean>();
  /** The SELECT objects that may be riding, each with what it would ride on. */
  readonly riders = new Map<Unit, Unit>();
  /** The objects that BACK has moved or turned. */
  readonly rewound = new Set<Unit>();
  /** The objects that SELECT has moved. */
  readonly jumpers = new Set<Unit>();
  fallStages = 0;
}

const NOTES = new WeakMap<Scratch, ActionNotes>();

export function notesOf({ scratch }: World): ActionNotes {
  const notes = NOTES.get(scratch) ?? new ActionNotes();
  NOTES.set(scratch, notes);
  return notes;
}

export function noteRound(world: World, movers: readonly Mover[]): void {
  notesOf(world).round = new RoundNotes(movers);
}
