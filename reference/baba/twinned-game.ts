import type { Game, Rejection, Trace } from "../game.ts";
import { BabaGame, type Conduct } from "./game.ts";
import { LIMITS } from "./limits.ts";
import type { BabaAction, BabaSetup, BabaState } from "./types.ts";
import type { HashOrder, World } from "./world/world.ts";

/** Four rotations, forward and backward, less the engine's own order. For up to three items that is every order. */
const OTHER_ORDERS: readonly HashOrder[] = [0, 1, 2, 3]
  .flatMap((quarters) => [reordering(quarters, false), reordering(quarters, true)])
  .slice(1);

/** An action that takes more is too costly to play seven times over, so its order is taken to matter. */
const MOST_WORK_FOR_TWINS = LIMITS.work / 20;

function reordering(quarters: number, backward: boolean): HashOrder {
  return (items) => {
    const cut = (quarters * Math.max(1, Math.floor(items.length / 4))) % Math.max(1, items.length);
    const rotated = [...items.slice(cut), ...items.slice(0, cut)];
    return backward ? rotated.reverse() : rotated;
  };
}

function fingerprint({ objects, rules, ...rest }: BabaState): string {
  return JSON.stringify([objects.map((object) => JSON.stringify(object)).sort(), rules.toSorted(), rest]);
}

/**
 * A game that finds out whether it rests on hash order. Most of what the game takes from hash tables can come in any order to the same effect,
 * so once any order has been asked for, twins play along in other orders. The scenario rests on hash order if one of
 * them reaches another state.
 */
export class TwinnedGame implements Game<BabaState, BabaAction> {
  readonly #trace: Trace;
  readonly #game: BabaGame;
  readonly #startTwin: (order: HashOrder) => BabaGame;
  /** The actions that the twins have yet to play. */
  readonly #backlog: BabaAction[] = [];
  #twins: BabaGame[] | undefined;
  #orderAskedFor = false;
  #world: World | undefined;

  constructor(setup: BabaSetup, { seed, attend }: Conduct, trace: Trace) {
    this.#trace = trace;
    this.#game = BabaGame.start(setup, {
      seed,
      inHashOrder: (items) => {
        this.#orderAskedFor ||= items.length > 1;
        return items;
      },
      attend: (world) => {
        this.#world = world;
        attend?.(world);
      },
    });
    this.#startTwin = (inHashOrder) => BabaGame.start(setup, { seed, inHashOrder });
    this.#compareTwins();
  }

  play(action: BabaAction): Rejection | undefined {
    const rejection = this.#game.play(action);
    this.#backlog.push(action);
    this.#compareTwins();
    return rejection;
  }

  state(): BabaState {
    return this.#game.state();
  }

  get over(): boolean {
    return this.#game.over;
  }

  clone(): BabaGame {
    return this.#game.clone();
  }

  key(): string {
    return this.#game.key();
  }

  /** Once chance has had a say, or the work has run out, a twin may differ for that reason alone. */
  #compareTwins(): void {
    const { unsettled } = this.#trace;
    if (!this.#orderAskedFor || ["hash-order", "chance", "open:work-limit"].some((flag) => unsettled.has(flag))) return;
    if ((this.#world as World).budget.spent > MOST_WORK_FOR_TWINS) {
      unsettled.add("hash-order");
      return;
    }
    this.#twins ??= OTHER_ORDERS.map(this.#startTwin);
    for (const action of this.#backlog.splice(0)) for (const twin of this.#twins) twin.play(action);
    const state = fingerprint(this.state());
    if (this.#twins.some((twin) => fingerprint(twin.state()) !== state)) unsettled.add("hash-order");
  }
}
