import { groupBy } from "../board/collections.ts";
import type { Unit } from "../board/things.ts";
import { is, touching } from "../queries/query.ts";
import { drawOneOf } from "../world/chance.ts";
import { place } from "../world/edits.ts";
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
      world.observer?.padDying(pad);
      continue;
    }
    for (const passenger of passengers) {
      if (world.scratch.sinceTidy.teleported.has(passenger) || is(world, passenger, "still")) continue;
      const { tile } = drawDestination(world, network, pad);
      world.events?.emit("baba.word.tele", "teleported", [passenger, pad], { tile, word: "tele" });
      world.events?.quirk("baba.move.back-two-tiles", passenger, passenger.tile !== pad.tile);
      if (world.events && network.some((other) => other !== pad && other.tile !== tile))
        world.events.chance("baba.tele.random", passenger);
      place(world, passenger, tile, passenger.facing);
      world.scratch.sinceTidy.teleported.add(passenger);
    }
  }
}

function drawDestination(world: World, network: readonly Unit[], from: Unit): Unit {
  // With nothing to choose nothing is drawn, so the game's key stays the same.
  let destination =
    network.length === 2 && network.includes(from) ? (network.find((pad) => pad !== from) as Unit) : from;
  while (destination === from) destination = drawOneOf(world, network);
  return destination;
}
