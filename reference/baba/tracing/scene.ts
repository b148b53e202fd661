import type { Trace } from "../../game.ts";
import type { Recollection } from "../movement/memory.ts";
import type { Rule } from "../rules/rule.ts";
import type { Direction } from "../world/direction.ts";
import type { Thing, Tile, Unit } from "../world/things.ts";
import type { World } from "../world/world.ts";

export interface Passage {
  readonly tile: Tile;
  readonly direction: Direction;
}

/** What the hooks of the trace work with: the world, the trace, and what they remember between calls. */
export class Scene {
  readonly world: World;
  readonly trace: Trace;
  /** The objects that HAS dropped in this turn. */
  readonly drops = new Set<Unit>();
  /** The HAS rules that held just before the thing now being destroyed dropped anything. */
  heldBeforeDrops: ReadonlySet<Rule> = new Set();
  /** The tiles that movers have left in this round, and those on which a PULL object was run down from behind. */
  readonly departures: Passage[] = [];
  readonly runDown: Passage[] = [];
  /** The remembered results that a push test gave. */
  readonly pushResults = new WeakSet<Recollection>();
  /** For each stack that is being shoved, whether its first object gave way. */
  readonly firstReports = new WeakMap<readonly Thing[], boolean>();
  /** The word objects of the last reading, each with its rule and whether it met the conditions then. */
  wordObjects: ReadonlyMap<Unit, { readonly rule: Rule; readonly met: boolean }> = new Map();
  /** The records whose undoing will leave the whole level facing the wrong way. */
  readonly reversedRecords = new WeakSet<object>();
  /** The readings of the last undo, which the game may count toward the next turn. */
  readingsOfUndo = 0;
  /** The records that an undo wrote hidden state into, which the game may have thrown away. */
  readonly doubtfulRecords = new WeakSet<object>();

  constructor(world: World, trace: Trace) {
    this.world = world;
    this.trace = trace;
  }

  /** Takes a clause id without its `baba.`. */
  quirk(id: string, fired = true): void {
    if (fired) this.trace.quirks.add(`baba.${id}`);
  }

  open(name: string, restsOnIt = true): void {
    if (restsOnIt) this.trace.unsettled.add(`open:${name}`);
  }

  chance(matters = true): void {
    if (matters) this.trace.unsettled.add("chance");
  }
}
