/** Follows a game that went wrong back to a fault in the rule. */

import { resultsOf } from "../../../../model/replay.ts";
import { type CardsEvent, type CardsSetup, NodeType, startCards } from "../../../../reference/cards/index.ts";
import { placeKey } from "./fault.ts";
import { actionsOf, isError, type Sighting } from "./games/logbook.ts";

/** Enough of a game that never ends to have gone round its loop. */
const MOST_MOVES_FOLLOWED = 100;

/**
 * The fault in the step that failed. Or else the one behind the last branch that a fault decided: by being in its
 * condition, or in an assignment to a property that the condition read. `faults` are by `placeKey`.
 */
export function causeOf<Fault>(
  sighting: Sighting,
  setup: CardsSetup,
  faults: ReadonlyMap<string, Fault>,
): Fault | undefined {
  const spoilt = new Map<string, Fault | undefined>();
  const found: { inStep?: Fault; misled?: Fault; failed?: Fault } = {};
  function onEvent(event: unknown): void {
    const { clause, flow, node, role, type, subject, error } = event as CardsEvent;
    if (role === "step" || role === "value") found.inStep ??= faults.get(placeKey(flow, node));
    else if (clause === "cards.node.assign-target") found.inStep ??= faults.get(placeKey(flow, subject));
    else if (subject !== undefined) found.inStep ??= spoilt.get(subject);
    if (clause === "cards.loop.turn-index") found.misled = spoilt.get("player_index") ?? found.misled;
    if (role !== "step") return;
    if (error) found.failed ??= found.inStep;
    if (type === NodeType.Branch) found.misled = found.inStep ?? found.misled;
    if (type === NodeType.Assign && subject) spoilt.set(subject.slice(subject.indexOf(".") + 1), found.inStep);
    // What a method gives goes into the step that called it.
    if (!flow?.startsWith("classes.")) found.inStep = undefined;
  }
  const actions = actionsOf(sighting.playedOn ?? sighting.moves).slice(
    0,
    isError(sighting) ? undefined : MOST_MOVES_FOLLOWED,
  );
  for (const _ of resultsOf({ start: startCards }, { setup, actions }, { onEvent }));
  return found.failed ?? found.misled;
}
