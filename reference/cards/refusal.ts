import type { Problem } from "../game.ts";
import { chooseFromHand, NO_PASS } from "./actions.ts";
import { asGameError, fail } from "./errors.ts";
import { NodeType } from "./node-types.ts";
import { judge } from "./plays.ts";
import type { Scope } from "./scope.ts";

/** Why the player who is asked for cards could not play these. It changes nothing, and is no part of the protocol. */
export function refusalOf(cardIds: readonly string[], scope: Scope): Problem | undefined {
  const { world, meter, events } = scope;
  meter.reset();
  events?.beginRequest();
  try {
    const wait = world.pending;
    if (wait?.node.type !== NodeType.WaitForCards) fail("no-pending-action", "the game waits for no cards");
    if (cardIds.length === 0) return world.lastPlay ? undefined : { ...NO_PASS };
    const play = judge(wait.player, [...chooseFromHand(wait.player, cardIds)], scope);
    return "code" in play ? { ...play } : undefined;
  } catch (error) {
    const { code, message } = asGameError(error);
    events?.failed(error);
    return { code, message };
  }
}
