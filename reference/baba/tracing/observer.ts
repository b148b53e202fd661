import type { Trace } from "../../game.ts";
import { Survey } from "../conditions/survey.ts";
import { Budget } from "../limits.ts";
import type { World } from "../world/world.ts";
import * as changes from "./changes.ts";
import * as conditions from "./conditions.ts";
import * as groups from "./groups.ts";
import * as hauling from "./hauling.ts";
import * as level from "./level.ts";
import * as movement from "./movement.ts";
import * as reading from "./reading.ts";
import { Scene } from "./scene.ts";
import * as turn from "./turn.ts";

const HOOKS = { ...reading, ...conditions, ...groups, ...movement, ...hauling, ...changes, ...level, ...turn };

type Hook = (scene: Scene, ...args: never[]) => void;

/** The engine tells its observer what is happening, and never asks it anything. Each method is a hook of this folder. */
export type Observer = {
  readonly [Name in keyof typeof HOOKS]: (typeof HOOKS)[Name] extends (scene: Scene, ...args: infer Args) => void
    ? (...args: Args) => void
    : never;
};

function observerOf(method: (hook: Hook, name: string) => (...args: never[]) => void): Observer {
  const methods = Object.entries(HOOKS).map(([name, hook]) => [name, method(hook, name)]);
  return { ...Object.fromEntries(methods) };
}

function ignore(): void {}

/** The observer of a game with no trace. Its calls compile to nothing. */
export const BLIND: Observer = observerOf(() => ignore);

export function tracingObserver(world: World, trace: Trace): Observer {
  const scene = new Scene(world, trace);
  const budget = new Budget();
  return observerOf((hook, name) => (...args) => {
    if (name === "actionBegan") budget.refill();
    const finished = withoutEffect(world, budget, () => hook(scene, ...args));
    scene.open("work-limit", !finished);
  });
}

/** A hook may test rules to see what would have happened. That must not cast dice, doom the level or be observed. */
function withoutEffect(world: World, hookBudget: Budget, task: () => void): boolean {
  const { observer, budget, dice, survey, doom } = world;
  const chance = world.chance.state;
  const pending = world.pending.size;
  Object.assign(world, { observer: BLIND, budget: hookBudget, dice: new Map(), survey: new Survey() });
  const finished = hookBudget.covers(task);
  Object.assign(world, { observer, budget, dice, survey, doom });
  world.chance.state = chance;
  if (!finished) for (const question of [...world.pending].slice(pending)) world.pending.delete(question);
  return finished;
}
