import type { Game, Rejection } from "../game.ts";
import { Dictionary } from "./sentences/dictionary.ts";
import { describe, ownNounsOf } from "./setup.ts";
import { stateOf } from "./state.ts";
import { type Key, Keyboard } from "./turn/keys.ts";
import { startLevel } from "./turn/start.ts";
import { playTurn } from "./turn/turn.ts";
import { undo } from "./turn/undo.ts";
import { ACTIONS, type BabaAction, type BabaSetup, type BabaState } from "./types.ts";
import { DIRECTIONS, NONE } from "./world/direction.ts";
import { type Surroundings, World } from "./world/world.ts";

const KEYS: ReadonlyMap<string, Key> = new Map<string, Key>([
  ["wait", { mode: "first", direction: NONE }],
  ...DIRECTIONS.map((direction) => [direction.name, { mode: "first", direction }] as const),
  ...DIRECTIONS.map((direction) => [`${direction.name}2`, { mode: "second", direction }] as const),
]);

export type Conduct = Omit<Surroundings, "width" | "height" | "dictionary">;

/** One level, played from a setup that has been checked. */
export class BabaGame implements Game<BabaState, BabaAction> {
  readonly #setup: BabaSetup;
  readonly #surroundings: Surroundings;
  readonly #keyboard = new Keyboard();
  #world: World;

  constructor(setup: BabaSetup, conduct: Conduct) {
    const { width, height, objects } = setup;
    const hasPlay = objects.some(({ name }) => name === "text_play");
    this.#setup = setup;
    this.#surroundings = { ...conduct, width, height, dictionary: new Dictionary(ownNounsOf(objects), hasPlay) };
    this.#world = this.#begin();
  }

  play(action: BabaAction): Rejection | undefined {
    const world = this.#world;
    const key = KEYS.get(action);
    if (key) {
      world.observer.actionBegan();
      if (world.exits.size === 0) playTurn(world, this.#keyboard.press(world, key));
    } else if (action === "undo") {
      world.observer.actionBegan();
      undo(world);
    } else if (action === "restart") {
      this.#world = this.#begin();
    } else {
      const message = `the action must be one of ${ACTIONS.join(", ")}, but is ${describe(action)}`;
      return { code: "malformed-action", message, refused: true };
    }
    return undefined;
  }

  state(): BabaState {
    return stateOf(this.#world);
  }

  #begin(): World {
    const world = new World(this.#surroundings);
    startLevel(world, this.#setup.objects);
    return world;
  }
}
