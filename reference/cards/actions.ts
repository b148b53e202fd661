import { fail } from "./errors.ts";
import { LAST_CHOICE } from "./keywords.ts";
import { exactInteger } from "./limits.ts";
import { Fields, INTEGER, STRING, STRINGS } from "./load/fields.ts";
import { NodeType } from "./node-types.ts";
import type { Node } from "./nodes.ts";
import { beats, classify } from "./plays.ts";
import type { Scope } from "./scope.ts";
import { noteChoice, noteMustBeat } from "./tracing/actions.ts";
import type { CardValue, Player } from "./values.ts";
import { recountHand, type Wait, type World } from "./world.ts";

/** Applies an action and gives the wait node that it answers. Any error thrown here is a refusal. */
export function acceptAction(input: unknown, scope: Scope): Node {
  const action = Fields.of(input, "action", "malformed-action", scope.trace);
  const userId = action.required("player", STRING);
  const cardIds = action.optional("cards", STRINGS) ?? [];
  const choice = action.nullable("choice", INTEGER);

  const { world } = scope;
  const wait = world.pending ?? fail("no-pending-action", "the game waits for no action");
  if (userId !== wait.player.id) fail("not-your-turn", `the game waits for "${wait.player.id}"`);
  if (wait.node.type === NodeType.WaitForChoice) {
    choose(wait, choice, scope);
  } else {
    // Quirk `cards.quirk.refusal-sets-last-player`: this comes before the play is judged, and is never undone.
    world.lastActor = wait.player;
    if (cardIds.length === 0) pass(world);
    else playCards(wait.player, cardIds, scope);
  }
  world.pending = undefined;
  return wait.node;
}

/** Quirk `cards.quirk.choice-unchecked`: any integer is taken, offered or not. */
function choose(wait: Wait, choice: number | undefined, scope: Scope): void {
  if (choice === undefined) fail("missing-choice", "the game waits for a choice");
  const { world } = scope;
  world.table[LAST_CHOICE] = exactInteger(choice);
  noteChoice(scope, wait, choice);
  world.lastActor = wait.player;
  world.lastActionCards = [];
  world.lastActionSkipped = false;
}

function pass(world: World): void {
  if (!world.lastPlay) fail("cannot-pass", "nobody may pass before the first play");
  world.lastActionCards = [];
  world.lastActionSkipped = true;
}

function playCards(player: Player, cardIds: readonly string[], scope: Scope): void {
  const { world } = scope;
  const chosen = chooseFromHand(player, cardIds);
  // `cards.play.remembers-copies`. The original classifies the last play anew each time, but as the copies never change
  // and build flows see nothing else, the answer is the one kept here.
  const copies = [...chosen].map((card) => ({ ...card, properties: { ...card.properties } }));
  const play = classify(copies, scope);
  // Quirk `cards.quirk.leader-not-freed`: the last play is never cleared, so even its own player must beat it.
  if (world.lastPlay && !beats(play, world.lastPlay.play, scope)) {
    noteMustBeat(scope, player);
    fail("does-not-beat", `this "${play.cardset.name}" does not beat the last "${world.lastPlay.play.cardset.name}"`);
  }
  player.hand = player.hand.filter((card) => !chosen.has(card));
  recountHand(player);
  for (const card of chosen) world.discardPile.push(card);
  world.lastPlay = { player, play };
  world.lastActionCards = copies;
  world.lastActionSkipped = false;
}

/** The cards in the order submitted. A card that is not in the hand is reported before one that is named twice. */
function chooseFromHand({ id: userId, hand }: Player, cardIds: readonly string[]): Set<CardValue> {
  const held = new Map(hand.map((card) => [card.id, card]));
  const chosen = new Set(
    cardIds.map((id) => held.get(id) ?? fail("card-not-in-hand", `"${userId}" does not hold "${id}"`)),
  );
  if (chosen.size < cardIds.length) fail("duplicate-card", "the play names a card twice");
  return chosen;
}
