/**
 * Where the engine cannot know on the spot whether a quirk or an order makes a difference, it tries the other way. That
 * is done only for a listener, changes no game, and has its own allowance of work.
 */

import { asGameError } from "../errors.ts";
import type { Compiled, Scope } from "../scope.ts";
import type { Reporter } from "./reporter.ts";

export const TOO_MUCH = "limit-exceeded";

/** What some code gives, or the code of its error. */
export function outcomeOf<T>(run: () => T): T | string {
  try {
    return run();
  } catch (error) {
    return asGameError(error).code;
  }
}

/** Runs what the game itself does not, unheard unless `events` is given. */
export function whatIf<T>(scope: Scope, run: Compiled<T>, events?: Reporter): T | string {
  const meter = scope.meter.spare();
  return meter.isSpent ? TOO_MUCH : outcomeOf(() => run({ ...scope, events, meter }));
}

/** Whether a list holds different things. Once the allowance is used up, the safe answer is yes. */
export function varies(scope: Scope, list: () => readonly unknown[]): boolean {
  const differs = whatIf(scope, ({ meter }) => {
    const items = list();
    meter.spend(items.length);
    return new Set(items).size > 1;
  });
  return differs !== false;
}
