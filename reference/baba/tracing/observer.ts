import type { World } from "../world/world.ts";
import * as conditions from "./conditions.ts";
import { Detectors } from "./detectors.ts";
import * as groups from "./groups.ts";
import * as movement from "./movement.ts";
import * as reading from "./reading.ts";
import { Scene } from "./scene.ts";
import { type Audience, Stream } from "./stream.ts";
import * as turn from "./turn.ts";

const HOOKS = { ...reading, ...conditions, ...groups, ...movement, ...turn };

type Hook = (scene: Scene, ...args: never[]) => void;

/** The engine tells its observer what is happening, and never asks it anything. Each method is a hook of this folder. */
export type Observer = {
  readonly [Name in keyof typeof HOOKS]: (typeof HOOKS)[Name] extends (scene: Scene, ...args: infer Args) => void
    ? (...args: Args) => void
    : never;
};

/** Has a world report its events to an audience. */
export function listenTo(world: World, audience: Audience): void {
  const detectors = new Detectors(world);
  const stream = new Stream(world, audience, detectors);
  const scene = new Scene(world);
  const method =
    (hook: Hook) =>
    (...args: never[]) => {
      const finished = detectors.run(() => {
        hook(scene, ...args);
        return true;
      });
      for (const report of scene.findings.splice(0)) report(stream);
      if (!finished) stream.open("baba.limit.too-complex", "work-limit");
    };
  world.events = stream;
  world.observer = Object.fromEntries(Object.entries(HOOKS).map(([name, hook]) => [name, method(hook)])) as Observer;
}
