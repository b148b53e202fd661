import type { Game, GameOptions, Rejection } from "../game.ts";
import { acceptAction } from "./actions.ts";
import { asGameError } from "./errors.ts";
import { resumeAfter, runFrom } from "./flows/game-flow.ts";
import { checkSetup } from "./load/checks.ts";
import { readSetup } from "./load/setup.ts";
import { entryOf } from "./nodes.ts";
import type { CardsAction, CardsSetup, CardsState } from "./protocol.ts";
import { compileRule } from "./rule.ts";
import { gameScope, type Scope } from "./scope.ts";
import { snapshot } from "./snapshot.ts";
import { noteRefusal } from "./tracing/actions.ts";
import { createWorld } from "./world.ts";

/** Loads a rule and runs it until it waits for a player or ends. Throws a `GameError` if either fails. */
export function startCards(input: CardsSetup, { trace }: GameOptions = {}): Game<CardsState, CardsAction> {
  const setup = readSetup(input, trace);
  checkSetup(setup, trace);
  const rule = compileRule(setup.design);
  const world = createWorld(setup, trace);
  const scope = gameScope(rule, world, trace);
  runFrom(entryOf(rule.flows.match), scope);
  return { play: (action) => play(action, scope), state: () => snapshot(world) };
}

/** `cards.loop.failure-keeps-state`: nothing is rolled back, so a game that fails after an action is left stuck. */
function play(action: unknown, scope: Scope): Rejection | undefined {
  const actorBefore = scope.world.lastActor;
  let accepted = false;
  scope.meter.reset();
  try {
    const wait = acceptAction(action, scope);
    accepted = true;
    resumeAfter(wait, scope);
    return undefined;
  } catch (error) {
    const { code, message } = asGameError(error);
    noteRefusal(scope, accepted, actorBefore);
    return { code, message, refused: !accepted };
  }
}
