import type { Game, Rejection } from "../game.ts";
import { Dictionary } from "./board/dictionary.ts";
import { DIRECTIONS, NONE } from "./board/direction.ts";
import { passes } from "./conditions/list.ts";
import { Budget } from "./limits.ts";
import { rulesetOf } from "./ruleset.ts";
import { describe } from "./setup.ts";
import { reportRestart } from "./turn/reports.ts";
import { startLevel } from "./turn/start.ts";
import { playTurn } from "./turn/turn.ts";
import { undo } from "./turn/undo.ts";
import { ACTIONS, type BabaAction, type BabaSetup, type BabaState } from "./types.ts";
import { NOTHING_READ } from "./world/derived.ts";
import { keyOf } from "./world/key.ts";
import { type Key, press, tick } from "./world/keyboard.ts";
import { statusOf } from "./world/outcome.ts";
import { Scratch } from "./world/scratch.ts";
import { snapshotOf } from "./world/snapshot.ts";
import { blankState, copyState } from "./world/state.ts";
import { type HashOrder, type Setting, World } from "./world/world.ts";

const PRESSES: ReadonlyMap<string, Key> = new Map<string, Key>([
  ["wait", { mode: "first", direction: NONE }],
  ...DIRECTIONS.map((direction) => [direction.name, { mode: "first", direction }] as const),
  ...DIRECTIONS.map((direction) => [`${direction.name}2`, { mode: "second", direction }] as const),
]);

/** How a game is to be played. */
export interface Conduct {
  readonly seed: number;
  readonly inHashOrder?: HashOrder;
  /** Is shown each world before anything happens in it, and may listen to it. */
  readonly attend?: (world: World) => void;
}

/** What a game and its clones start from, and restart to. */
interface Origin {
  readonly setup: BabaSetup;
  readonly setting: Setting;
  readonly seed: number;
}

function begin({ setup, setting, seed }: Origin, attend: Conduct["attend"]): World {
  const budget = new Budget();
  const world = new World(setting, budget, blankState(setup.width, setup.height, seed, budget), NOTHING_READ);
  attend?.(world);
  startLevel(world, setup.objects);
  return world;
}

/** One level in play. */
export class BabaGame implements Game<BabaState, BabaAction> {
  readonly #origin: Origin;
  readonly #attend: Conduct["attend"];
  #world: World;

  /** Takes a setup that has been checked. */
  static start(setup: BabaSetup, { seed, inHashOrder = (items) => items, attend }: Conduct): BabaGame {
    const ruleset = rulesetOf(setup.version);
    const dictionary = new Dictionary(ruleset, setup);
    const origin = { setup, setting: { ruleset, dictionary, inHashOrder, plainReadings: [], passes }, seed };
    return new BabaGame(origin, begin(origin, attend), attend);
  }

  private constructor(origin: Origin, world: World, attend?: Conduct["attend"]) {
    this.#origin = origin;
    this.#world = world;
    this.#attend = attend;
  }

  play(action: BabaAction): Rejection | undefined {
    const world = this.#world;
    const key = PRESSES.get(action);
    world.scratch = new Scratch();
    if (key || action === "tick") {
      world.events?.open("baba.destroy.endings", "after-the-end", world.state.exit !== undefined);
      const keys = world.state.exit ? undefined : key ? press(world, key) : tick(world);
      if (keys) playTurn(world, keys);
      world.events?.stage("baba.basics.overlap-at-end", "turn", true);
    } else if (action === "undo") {
      undo(world);
    } else if (action === "restart") {
      if (world.events) reportRestart(world, world.events);
      this.#world = begin(this.#origin, this.#attend);
    } else {
      const message = `the action must be one of ${ACTIONS.join(", ")}, but is ${describe(action)}`;
      return { code: "malformed-action", message, refused: true };
    }
    return undefined;
  }

  state(): BabaState {
    return snapshotOf(this.#world);
  }

  get over(): boolean {
    return statusOf(this.#world) !== "playing";
  }

  clone(): BabaGame {
    const { state, derived } = this.#world;
    const budget = new Budget();
    return new BabaGame(this.#origin, new World(this.#origin.setting, budget, copyState(state, budget), derived));
  }

  key(): string {
    return keyOf(this.#world);
  }
}
