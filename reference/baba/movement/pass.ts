import { isPresentObject, type Thing } from "../board/things.ts";
import { deferMove } from "../world/deferred.ts";
import type { World } from "../world/world.ts";
import { settleContacts } from "./contacts.ts";
import type { Booking } from "./haul.ts";
import { reportContacts } from "./reports/rounds.ts";
import type { Contact } from "./view.ts";

/**
 * Ends a pass: each booked step has its contacts, and then becomes a deferred move.
 * Quirk `baba.pull.sandwich`: only a step booked in this very pass saves an object from a contact.
 */
export function settleBookings(world: World, bookings: readonly Booking[]): void {
  let stepping: Set<Thing> | undefined;
  for (const booking of bookings) {
    const { thing, direction, facing, contacts } = booking;
    if (contacts.length > 0) {
      stepping ??= new Set(bookings.map((other) => other.thing));
      const settled = withThoseThatStay(contacts, stepping);
      if (world.events) reportContacts(world, world.events, booking, settled);
      settleContacts(world, thing, settled);
    }
    if (isPresentObject(thing)) {
      deferMove(world, thing, world.board.next(thing.tile, direction), facing);
    }
  }
}

function withThoseThatStay(contacts: readonly Contact[], stepping: ReadonlySet<Thing>): Contact[] {
  return contacts.filter(({ thing }) => thing.sort === "empty" || !stepping.has(thing));
}
