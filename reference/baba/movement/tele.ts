import { groupBy } from "../board/collections.ts";
import type { Unit } from "../board/things.ts";
import { is, touching } from "../queries/query.ts";
import { drawOneOf } from "../world/chance.ts";
import { place } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { isAboutToDie } from "./about-to-die.ts";
import { reportDyingPad, reportPad, reportTeleport } from "./reports/pads.ts";

/**
 * TELE: a pad sends what stands on it to another pad of its kind.
 * Quirk `baba.tele.doomed`: a pad that is about to die sends nothing, but still receives.
 */
export function teleport(world: World, pads: readonly Unit[]): void {
  if (pads.length === 0) return;
  const padsByKind = groupBy(
    pads.filter(({ gone }) => !gone),
    ({ kind }) => kind,
  );
  for (const pad of pads) {
    const passengers = touching(world, pad).filter(({ kind }) => kind !== pad.kind);
    const network = padsByKind.get(pad.kind) ?? [];
    if (world.events) reportPad(world, world.events, pad, passengers);
    if (passengers.length === 0 || network.every((other) => other === pad)) continue;
    if (isAboutToDie(world, pad)) {
      if (world.events) reportDyingPad(world, world.events, pad, passengers);
      continue;
    }
    for (const passenger of passengers) {
      if (world.scratch.sinceTidy.teleported.has(passenger) || is(world, passenger, "still")) continue;
      const { tile } = drawDestination(world, network, pad);
      if (world.events) reportTeleport(world, world.events, passenger, pad, network, tile);
      place(world, passenger, tile, passenger.facing);
      world.scratch.sinceTidy.teleported.add(passenger);
    }
  }
}

function drawDestination(world: World, network: readonly Unit[], from: Unit): Unit {
  // With nothing to choose nothing is drawn, so the game's key stays the same.
  if (network.length === 2 && network.includes(from)) return network.find((pad) => pad !== from) as Unit;
  let destination = from;
  while (destination === from) destination = drawOneOf(world, network);
  return destination;
}
