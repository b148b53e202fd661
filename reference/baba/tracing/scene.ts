import type { Direction } from "../board/direction.ts";
import type { Thing, Tile, Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import type { Rule } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import type { Recollection } from "../world/push-memory.ts";
import type { World } from "../world/world.ts";

type Unprefixed<Id> = Id extends `baba.${infer Rest}` ? Rest : never;

const NEAREST_CLAUSES = {
  "empty-facing-recursion": "baba.empty.facing-on-direction",
  "not-seeing-with-no-facing": "baba.cond.seeing",
  "powered-empty-recursion": "baba.empty.power",
  "reverse-locked": "baba.move.reverse",
  "reverse-fall": "baba.move.reverse",
  "fear-with-no-facing": "baba.move.fear-tie",
  "fear-obstacle": "baba.move.fear-tie",
  "faller-on-the-border": "baba.border.destroys",
  "beyond-the-border": "baba.border.destroys",
  "back-sees-itself": "baba.move.back",
  "stacked-letters": "baba.parse.spelling-stack",
  "unsupported-not-word": "baba.rules.word-support",
  "all-of-nothing": "baba.rules.all-argument",
  "enharmonic-note": "baba.parse.notes",
} as const;

export interface Passage {
  readonly tile: Tile;
  readonly direction: Direction;
}

/** What the hooks of the trace work with: the world, and what they remember between calls. */
export class Scene {
  readonly world: World;
  /** What the hook that is running has found. */
  readonly findings: ((events: Events) => void)[] = [];
  /** The tiles that movers have left in this round, and those on which a PULL object was run down from behind. */
  readonly departures: Passage[] = [];
  readonly runDown: Passage[] = [];
  /** The remembered results that a push test gave. */
  readonly pushResults = new WeakSet<Recollection>();
  /** For each stack that is being shoved, whether its first object gave way. */
  readonly firstReports = new WeakMap<readonly Thing[], boolean>();
  /** The word objects of the last reading, each with its rule and whether it met the conditions then. */
  wordObjects: ReadonlyMap<Unit, { readonly rule: Rule; readonly met: boolean }> = new Map();

  constructor(world: World) {
    this.world = world;
  }

  /** Takes a clause id without its `baba.`. */
  quirk(id: Unprefixed<ClauseId>, fired = true): void {
    if (fired) this.findings.push((events) => events.quirk(`baba.${id}`));
  }

  open(point: keyof typeof NEAREST_CLAUSES, restsOnIt = true): void {
    if (restsOnIt) this.findings.push((events) => events.open(NEAREST_CLAUSES[point], point));
  }
}
