import { is, touching } from "../rules/query.ts";
import { groupBy } from "../world/collections.ts";
import { place } from "../world/edits.ts";
import type { Unit } from "../world/things.ts";
import type { World } from "../world/world.ts";
import { isAboutToDie } from "./about-to-die.ts";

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
    if (passengers.length === 0 || network.every((other) => other === pad)) continue;
    if (isAboutToDie(world, pad)) {
      world.observer.padDying(pad);
      continue;
    }
    for (const passenger of passengers) {
      if (world.teleported.has(passenger) || is(world, passenger, "still")) continue;
      world.observer.teleporting(passenger, pad, network);
      place(world, passenger, drawDestination(world, network, pad).tile, passenger.facing);
      world.teleported.add(passenger);
    }
  }
}

function drawDestination(world: World, network: readonly Unit[], from: Unit): Unit {
  let destination = from;
  while (destination === from) destination = world.chance.pick(network);
  return destination;
}
