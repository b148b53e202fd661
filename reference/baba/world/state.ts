import { Board } from "../board/board.ts";
import { NO_IDS, NOTHING } from "../board/collections.ts";
import { type Direction, DOWN, NONE } from "../board/direction.ts";
import { History } from "../board/history.ts";
import { KIND_NUMBERS } from "../board/names.ts";
import type { Level } from "../board/things.ts";
import type { Budget } from "../limits.ts";
import type { Conditional } from "../table/rule.ts";
import type { Doom, Exit } from "../types.ts";

/** All that decides the future. A field is replaced and never edited, unless `copyState` copies it. */
export interface State {
  readonly board: Board;
  readonly level: Level;
  history: History;
  knownNouns: ReadonlySet<string>;
  nextTag: number;

  /** Whether the next occasion to read the rules will be taken. */
  stale: boolean;
  /** The IDs of the objects whose layer an undo changed. The next turn's first commit names them. */
  namedByUndo: readonly number[];
  /** The IDs of the hidden objects. */
  hidden: ReadonlySet<number>;
  /** False only if no object is broken, floating or marked by BACK. */
  anyMarked: boolean;

  /** Whether the last key was a wait. */
  idle: boolean;
  /** The whole level's count of AUTO, as last taken. */
  autoCount: number;
  /** The last key of each set, kept for the next tick. */
  firstKey: Direction | undefined;
  secondKey: Direction;

  /** The state of the source of chance. */
  chance: number;
  /** What the dice of OFTEN and SELDOM show: for each rule, by condition and subject. */
  dice: Map<Conditional, Map<string, boolean>> | undefined;

  bonus: boolean;
  /** How the level will be destroyed at the end of the turn. */
  doom: Doom | undefined;
  /** How the level was destroyed. */
  ruin: Doom | undefined;
  /** How the player left the level. */
  exit: Exit | undefined;
  /** What the whole level became. */
  into: readonly string[];
}

/** The state of a board with nothing on it yet. */
export function blankState(width: number, height: number, seed: number, budget: Budget): State {
  const board = new Board(width, height, budget);
  return {
    board,
    level: {
      sort: "level",
      kind: "level",
      kindNumber: KIND_NUMBERS.level,
      tile: board.at(-1, -1),
      x: 0,
      y: 0,
      facing: DOWN,
    },
    history: new History(),
    knownNouns: new Set(),
    nextTag: 0,
    stale: true,
    namedByUndo: NOTHING,
    hidden: NO_IDS,
    anyMarked: false,
    idle: false,
    autoCount: 0,
    firstKey: undefined,
    secondKey: NONE,
    chance: seed | 0,
    dice: undefined,
    bonus: false,
    doom: undefined,
    ruin: undefined,
    exit: undefined,
    into: NOTHING,
  };
}

/** A copy of a state between two actions, on a board that charges another budget. */
export function copyState(state: State, budget: Budget): State {
  const board = state.board.copy(budget);
  return {
    ...state,
    board,
    level: { ...state.level, tile: board.at(-1, -1) },
    history: state.history.copy(),
    dice: state.dice && new Map([...state.dice].map(([rule, dice]) => [rule, new Map(dice)])),
  };
}
