import { addTo, NOTHING } from "../../board/collections.ts";
import type { Thing } from "../../board/things.ts";
import type { ClauseId } from "../../clauses.ts";
import { is, isSolid } from "../../queries/query.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import type { Booking } from "../haul.ts";
import { isSteered, type Mover } from "../mover.ts";
import type { Contact } from "../view.ts";
import { type Move, noteRound, notesOf } from "./notes.ts";

export function reportPhase(world: World, events: Events, movers: readonly Mover[]): void {
  const [first] = movers;
  if (!first) return;
  const { phases } = notesOf(world);
  const nudges = first.cause === "nudge" ? phases.filter(({ cause }) => cause === "nudge") : NOTHING;
  const isTooLateToFear = first.cause === "shift" && world.table.uses("fear");
  events.applied("baba.order.movement", first.thing, phases.length > nudges.length || isTooLateToFear);
  events.applied("baba.order.nudge", first.thing, nudges.length > 0);
  events.applied(
    "baba.move.opposites-cancel",
    first.thing,
    nudges.some(({ sent }) => sent === first.sent.opposite),
  );
  phases.push(first);
  const objects = movers.map(({ thing }) => thing).filter(({ sort }) => sort === "object");
  events.applied("baba.basics.every-you", objects, isSteered(first.cause) && objects.length > 1);
  for (const { thing, cause, steps } of movers) {
    if (steps > 1 && cause !== "fear")
      events.applied(cause === "shift" ? "baba.shift.several" : "baba.move.steps", thing);
  }
}

export function reportRoundBegins(world: World, events: Events, movers: readonly Mover[]): void {
  const again = new Set(movers);
  const before = notesOf(world).round.movers.filter((mover) => again.has(mover));
  const overtaker = before.length > 0 ? movers.find((mover, place) => mover !== before[place]) : undefined;
  if (overtaker) events.applied("baba.id.next-round", overtaker.thing);
  noteRound(world, movers);
}

export function reportRoundEnds(world: World, events: Events): void {
  const { runDown, departures } = notesOf(world).round;
  for (const { thing, direction } of runDown) {
    events.quirk("baba.pull.sandwich", thing, departures.get(thing.tile)?.includes(direction) === true);
  }
}

/** Something is given a step. Tells whether that is news, since a thing can be booked the same way many times over. */
export function reportMove(
  world: World,
  events: Events,
  clause: ClauseId,
  move: Move,
  word: string,
  by?: Thing,
): boolean {
  const { how, thing, direction } = move;
  const { movesOf, arrivals } = notesOf(world).round;
  const earlier = movesOf.get(thing) ?? NOTHING;
  if (earlier.some((other) => other.how === how && other.direction === direction)) return false;
  const tile = world.board.at(thing.tile.x + direction.dx, thing.tile.y + direction.dy);
  events.emit(clause, how, by ? [thing, by] : thing, { tile, word, direction });
  events.applied("baba.id.double-push", thing, how === "pushed" && earlier.some((other) => other.how === how));
  events.applied(
    "baba.pull.moving-object",
    thing,
    earlier.some((other) => how === "pulled" || other.how === "pulled"),
  );
  addTo(movesOf, thing, move);
  if (thing.sort === "empty") return true;
  events.quirk("baba.border.wraps", thing, tile.wrapsTo?.inside === true);
  const rival = arrivals.get(tile);
  if (rival && rival !== thing) {
    events.applied("baba.move.same-phase-stack", [thing, rival], () => isSolid(world, thing) || isSolid(world, rival));
  }
  arrivals.set(tile, thing);
  return true;
}

/** The contacts of a booked step are about to be settled. Those left out are void. */
export function reportContacts(world: World, events: Events, booking: Booking, settled: readonly Contact[]): void {
  const { round } = notesOf(world);
  for (const contact of booking.contacts) {
    const { type, thing } = contact;
    if (type === "crush" || thing.sort === "empty" || thing.gone) continue;
    const isVoid = !settled.includes(contact);
    const about = [thing, booking.thing];
    events.applied("baba.move.contact-void", about, isVoid || thing.destinations.length > 0);
    if (isVoid)
      events.applied(
        "baba.pull.escapes",
        about,
        round.movesOf.get(thing)?.some(({ how }) => how === "pulled") === true,
      );
    else if (events.detect(() => is(world, thing, "pull"))) round.runDown.push({ thing, direction: booking.direction });
  }
}
