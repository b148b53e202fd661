import type { Game, GameOptions } from "../game.ts";
import { BabaGame } from "./game.ts";
import { checkSetup } from "./setup.ts";
import type { BabaAction, BabaSetup, BabaState } from "./types.ts";

export type { BabaAction, BabaObject, BabaSetup, BabaState, BabaStatus, Facing } from "./types.ts";

/** Starts a level of Baba Is You, version 448. Throws a `GameError` if the setup is malformed or too large. */
export function startBaba(setup: BabaSetup, { seed = 0 }: GameOptions = {}): Game<BabaState, BabaAction> {
  return new BabaGame(checkSetup(setup), { seed, inHashOrder: (items) => items });
}
