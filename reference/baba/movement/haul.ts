import { LazySet, NOTHING, plus } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Thing } from "../board/things.ts";
import type { World } from "../world/world.ts";
import type { Cause, Mover } from "./mover.ts";
import type { Contact, Effort } from "./view.ts";

/** A step that will be taken, unless its contacts destroy the stepper. */
export interface Booking {
  readonly thing: Thing;
  readonly direction: Direction;
  readonly facing: Direction;
  readonly contacts: readonly Contact[];
}

/** The steps of one pass, in the order in which they were booked. */
export class Bookings {
  steps: readonly Booking[] = NOTHING;

  add(booking: Booking): void {
    this.steps = plus(this.steps, booking);
  }
}

/** The pushing and pulling that one mover sets off. */
export interface Haul extends Effort {
  readonly cause: Cause;
  readonly mover: Thing;
  readonly bookings: Bookings;
  /** The things that it has reached, which keeps pushes and pulls from chasing each other. */
  handled: LazySet<Thing>;
}

export function newHaul(world: World, { thing, cause }: Mover, direction: Direction, bookings: Bookings): Haul {
  return { world, direction, cause, mover: thing, bookings, handled: new LazySet() };
}

/** Books a step for something pushed or pulled, which ends up facing the way that it went. */
export function bookHauled({ bookings, direction }: Haul, thing: Thing, contacts: readonly Contact[] = NOTHING): void {
  bookings.add({ thing, direction, facing: direction, contacts });
}
