import type { Game, GameOptions, Problem, Rejection } from "../game.ts";
import { acceptAction } from "./actions.ts";
import { copyWorld } from "./clone.ts";
import { asGameError } from "./errors.ts";
import type { CardsEvent } from "./events.ts";
import { resumeAfter, runFrom } from "./flows/game-flow.ts";
import { keyOf } from "./key.ts";
import { checkSetup } from "./load/checks.ts";
import { readSetup } from "./load/setup.ts";
import { entryOf } from "./nodes.ts";
import type { CardsAction, CardsSetup, CardsState } from "./protocol.ts";
import { refusalOf } from "./refusal.ts";
import { compileRule } from "./rule.ts";
import { gameScope, type Scope } from "./scope.ts";
import { snapshot } from "./snapshot.ts";
import { reporterFor } from "./tracing/reporter.ts";
import { createWorld } from "./world.ts";

/** Loads a rule and runs it until it waits for a player or ends. Throws a `GameError` if either fails. */
export function startCards(input: CardsSetup, options: GameOptions<CardsEvent> = {}): CardsGame {
  const events = reporterFor(options);
  try {
    const setup = readSetup(input, events);
    checkSetup(setup, events);
    const rule = compileRule(setup.design);
    const scope = gameScope(rule, createWorld(setup, events), events);
    events?.emit("cards.start.runs-until-blocked");
    runFrom(entryOf(rule.flows.match), scope);
    return gameOf(scope);
  } catch (error) {
    events?.failed(error);
    throw error;
  }
}

export interface CardsGame extends Game<CardsState, CardsAction> {
  /** Nobody listens to a clone, unless these options say so. */
  clone(options?: GameOptions<CardsEvent>): CardsGame;
  /** Why the player who is asked for cards could not play these, if they could not. It changes nothing. */
  refusalOf(cardIds: readonly string[]): Problem | undefined;
}

function gameOf(scope: Scope): CardsGame {
  const { rule, world } = scope;
  return {
    play: (action) => play(action, scope),
    state: () => snapshot(world),
    // A game that is stuck after a failure is over too.
    get over() {
      return world.pending === undefined;
    },
    clone: (options = {}) => gameOf(gameScope(rule, copyWorld(world), reporterFor(options))),
    key: () => keyOf(world),
    refusalOf: (cardIds) => refusalOf(cardIds, scope),
  };
}

function play(action: unknown, scope: Scope): Rejection | undefined {
  const { world, meter, events } = scope;
  const actorBefore = world.lastActor;
  let accepted = false;
  meter.reset();
  events?.beginRequest();
  try {
    const wait = acceptAction(action, scope);
    accepted = true;
    resumeAfter(wait, scope);
    return undefined;
  } catch (error) {
    const { code, message } = asGameError(error);
    events?.failed(error);
    // Nothing is rolled back, so a game that fails after an action is left stuck.
    if (accepted) events?.emit("cards.loop.failure-keeps-state");
    else if (world.pending) events?.emit("cards.action.refusal-keeps-waiting");
    if (!accepted && world.lastActor !== actorBefore) {
      events?.emit("cards.quirk.refusal-sets-last-player", undefined, world.lastActor?.id);
    }
    return { code, message, refused: !accepted };
  }
}
