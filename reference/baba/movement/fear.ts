import { type Direction, NONE, RIGHT } from "../board/direction.ts";
import type { Thing, Unit } from "../board/things.ts";
import { facingOf } from "../queries/empty-facing.ts";
import { isFindable, targetsOf } from "../queries/query.ts";
import { face } from "../status/facing.ts";
import type { World } from "../world/world.ts";
import { isAwake, isFreeToGo } from "./enlist.ts";
import { lookAhead } from "./look.ts";
import { type Mover, newMover } from "./mover.ts";
import { canPush } from "./push.ts";
import { reportDread, reportTie } from "./reports/fear.ts";

interface Flight {
  readonly direction: Direction;
  readonly steps: number;
}

/** FEAR: whatever has something that it fears beside it runs away. */
export function enlistAfraid(world: World): readonly Mover[] {
  const fearful = world
    .inHashOrder(world.table.kindsWith("fear"))
    .flatMap((kind): readonly Thing[] =>
      kind === "empty" ? world.inHashOrder(world.board.empties()) : world.board.ofKind(kind),
    )
    .map((thing) => ({ thing, feared: targetsOf(world, thing, "fear") }));
  const movers: Mover[] = [];
  for (const { thing, feared } of fearful) {
    const flight = flightOf(world, thing, feared);
    if (world.events) reportDread(world, world.events, thing, feared, flight !== undefined);
    if (!flight || !isAwake(world, thing)) continue;
    const { direction } = flight;
    const steps = thing.sort === "object" ? flight.steps : stepsOfEmpty(world, feared);
    world.events?.quirk("baba.empty.one-tile", thing, steps < flight.steps);
    if (isFreeToGo(world, thing, direction, "baba.locked.carried"))
      movers.push(newMover(thing, "fear", direction, steps));
    if (thing.sort === "object") face(world, "baba.move.fear", [thing], direction, "fear");
  }
  return movers;
}

/** Quirk `baba.empty.fear-steps`: an empty has a step for each noun that it fears, whatever is beside it. */
function stepsOfEmpty(world: World, feared: readonly string[]): number {
  return world.ruleset.has["baba.empty.fear-steps"] ? feared.length : 1;
}

/** Quirk `baba.empty.fear-border`: any tile without objects counts as EMPTY, the border too. */
function isPresent(world: World, units: readonly Unit[], noun: string): boolean {
  return noun === "empty" ? units.length === 0 : units.some((unit) => unit.kind === noun && isFindable(world, unit));
}

function flightOf(world: World, thing: Thing, feared: readonly string[]): Flight | undefined {
  const dread = (direction: Direction): number => {
    const tile = world.board.next(thing.tile, direction);
    return feared.filter((noun) => isPresent(world, world.board.on(tile), noun)).length;
  };
  const scores = [0, 1, 2, 3].map((quarters) => dread(RIGHT.turned(quarters)));
  const steps = Math.max(...scores);
  if (steps === 0) return undefined;

  const facing = facingOf(world, thing);
  const ahead = facing === NONE ? RIGHT : facing;
  if (scores.filter((score) => score === steps).length === 1) {
    // Quirk `baba.move.fear-last-threat`: it flees the first of these that scores at all, though another scores more.
    const threat = [ahead.leftHand, ahead, ahead.rightHand, ahead.opposite].find((direction) => dread(direction) > 0);
    world.events?.quirk("baba.move.fear-last-threat", thing, () => dread(threat as Direction) < steps);
    return { direction: (threat as Direction).opposite, steps };
  }
  const isAcceptable = (direction: Direction): boolean =>
    (steps > 1 || direction === NONE || dread(direction) === 0) && isWayOut(world, thing, direction);
  // Quirk `baba.move.fear-no-facing`: with no facing, the first way tried is the object's own tile.
  const direction = [facing, ahead.rightHand, ahead.leftHand, ahead.opposite].find(isAcceptable);
  if (world.events) reportTie(world, world.events, thing, facing, direction);
  return direction && { direction, steps };
}

function isWayOut(world: World, thing: Thing, direction: Direction): boolean {
  const { border, walls, pushables } = lookAhead(world, thing, direction);
  if (walls.length > 0) return false;
  if (direction === NONE || !world.ruleset.has["baba.move.fear-obstacles"]) return true;
  const [first] = pushables;
  const tested = first?.sort === "empty" ? thing.tile.empty : first;
  const isOpen = !border && (!tested || canPush({ world, direction, cause: "fear" }, tested));
  world.events?.applied("baba.move.fear-obstacles", thing, !isOpen);
  return isOpen;
}
