import { NOTHING } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Thing } from "../board/things.ts";
import { deferMove } from "../world/deferred.ts";
import type { World } from "../world/world.ts";
import { type Contact, settleContacts } from "./contacts.ts";
import type { Cause } from "./mover.ts";

/** A step that will be taken, unless its contacts destroy the stepper. */
export interface Booking {
  readonly thing: Thing;
  readonly direction: Direction;
  readonly facing: Direction;
  readonly contacts: readonly Contact[];
}

/** The way in which a mover goes, and why. */
export interface Effort {
  readonly world: World;
  readonly direction: Direction;
  readonly cause: Cause;
}

/** The pushing and pulling that one mover sets off. */
export interface Haul extends Effort {
  readonly bookings: Booking[];
  /** The things that it has reached, which keeps pushes and pulls from chasing each other. */
  readonly handled: Set<Thing>;
}

/** Books a step for something pushed or pulled, which ends up facing the way that it went. */
export function bookHauled({ bookings, direction }: Haul, thing: Thing, contacts: readonly Contact[] = NOTHING): void {
  bookings.push({ thing, direction, facing: direction, contacts });
}

/**
 * Ends a pass: each booked step has its contacts, and then becomes a deferred move.
 * Quirk `baba.pull.sandwich`: only a step booked in this very pass saves an object from a contact.
 */
export function settleBookings(world: World, bookings: readonly Booking[]): void {
  let stepping: Set<Thing> | undefined;
  const staysPut = ({ thing }: Contact): boolean => {
    stepping ??= new Set(bookings.map((booking) => booking.thing));
    return thing.sort === "empty" || !stepping.has(thing);
  };
  for (const { thing, direction, facing, contacts } of bookings) {
    if (contacts.length > 0) settleContacts(world, thing, contacts.filter(staysPut));
    if (thing.sort === "object" && !thing.gone) {
      deferMove(world, thing, world.board.next(thing.tile, direction), facing);
    }
  }
}

/** All empties count as the same leader. */
export function isSame(thing: Thing, leader: Thing | undefined): boolean {
  return thing === leader || (thing.sort === "empty" && leader?.sort === "empty");
}
