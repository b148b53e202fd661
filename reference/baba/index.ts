import type { Game, GameOptions } from "../game.ts";
import { BabaGame } from "./game.ts";
import { checkSetup } from "./setup.ts";
import { BLIND } from "./tracing/observer.ts";
import { TracedGame } from "./tracing/traced-game.ts";
import type { BabaAction, BabaSetup, BabaState } from "./types.ts";

export type { BabaAction, BabaObject, BabaSetup, BabaState, BabaStatus, Facing } from "./types.ts";

/** Starts a level of Baba Is You, version 448. Throws a `GameError` if the setup is malformed or too large. */
export function startBaba(
  setup: BabaSetup,
  { seed = 0, trace, quickTrace = false }: GameOptions = {},
): Game<BabaState, BabaAction> {
  const checked = checkSetup(setup);
  if (trace) return new TracedGame(checked, seed, trace, quickTrace);
  return new BabaGame(checked, { seed, inHashOrder: (items) => items, observerFor: () => BLIND });
}
