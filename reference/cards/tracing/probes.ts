/**
 * This folder is all that the engine does only for a trace. Each function returns at once when there is none, and none
 * changes a game. A quirk is noted only where an engine without that bug would have done something else.
 */

import type { Trace } from "../../game.ts";
import { asGameError } from "../errors.ts";
import type { Scope } from "../scope.ts";

export function quirk({ trace }: Scope, name: string): void {
  trace?.quirks.add(`cards.quirk.${name}`);
}

/** Whether there is nothing to find out about a quirk: it has fired already, or this scope is itself a probe. */
export function needsNoProbe({ trace, meter }: Scope, name: string): boolean {
  return meter.isSpare || trace?.quirks.has(`cards.quirk.${name}`) === true;
}

/** What some code gives, or the code of its error. */
export function outcomeOf<T>(run: () => T): T | string {
  try {
    return run();
  } catch (error) {
    return asGameError(error).code;
  }
}

/** A scope for trying what the game itself does not do. */
export function probe(scope: Scope, trace?: Trace): Scope {
  return { ...scope, trace, meter: scope.meter.spare() };
}
