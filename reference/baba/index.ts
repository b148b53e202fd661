import type { Game, GameOptions } from "../game.ts";
import type { BabaEvent } from "./event.ts";
import { BabaGame } from "./game.ts";
import { checkSetup } from "./setup.ts";
import { listenTo } from "./tracing/stream.ts";
import { TwinnedGame } from "./twinned-game.ts";
import type { BabaAction, BabaSetup, BabaState } from "./types.ts";
import type { World } from "./world/world.ts";

export type { BabaEvent } from "./event.ts";
export type { BabaAction, BabaObject, BabaSetup, BabaState, Facing } from "./types.ts";

/** Starts a level of Baba Is You. Throws a `GameError` if the setup is malformed or too large. */
export function startBaba(
  setup: BabaSetup,
  { seed = 0, trace, quickTrace = false, skipQuirks, featuresOnly, onEvent }: GameOptions<BabaEvent> = {},
): Game<BabaState, BabaAction> {
  const checked = checkSetup(setup);
  if (!trace && !onEvent) return BabaGame.start(checked, { seed });
  const attend = (world: World): void => listenTo(world, { trace, featuresOnly, skipQuirks, onEvent });
  if (trace && !quickTrace && !featuresOnly) return new TwinnedGame(checked, { seed, attend }, trace);
  return BabaGame.start(checked, { seed, attend });
}
