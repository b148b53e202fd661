import { LazySet, NOTHING, plus } from "../board/collections.ts";
import type { Thing, Unit } from "../board/things.ts";
import { isSafe } from "../queries/query.ts";
import type { World } from "../world/world.ts";
import { type Hazard, reportCondemnation } from "./reports.ts";

/** The objects that one effect will destroy. It condemns them all on an unchanging board, and then destroys them. */
export class Condemned {
  /** In the order of their condemnation, with repeats. */
  units: readonly Unit[] = NOTHING;
  readonly #seen = new LazySet<Unit>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  has(unit: Unit): boolean {
    return this.#seen.has(unit);
  }

  /** Condemns a victim unless it is SAFE. */
  add(victim: Unit, word: Hazard, culprits: readonly Thing[]): void {
    const world = this.#world;
    const safe = isSafe(world, victim);
    if (world.events && !this.has(victim)) reportCondemnation(world, world.events, victim, word, culprits, safe);
    if (safe) return;
    this.#seen.add(victim);
    this.units = plus(this.units, victim);
  }
}
