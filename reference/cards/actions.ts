import { fail } from "./errors.ts";
import { LAST_CHOICE } from "./keywords.ts";
import { exactInteger } from "./limits.ts";
import { Fields, INTEGER, STRING, STRINGS } from "./load/fields.ts";
import { NodeType } from "./node-types.ts";
import type { Node } from "./nodes.ts";
import { judge, type Refusal } from "./plays.ts";
import type { Scope } from "./scope.ts";
import { reportChoice } from "./tracing/action-reports.ts";
import { type CardValue, cards, type Player } from "./values.ts";
import { copyCard, recountHand, type Wait } from "./world.ts";

export const NO_PASS: Refusal = { code: "cannot-pass", message: "nobody may pass before the first play" };

/** Applies an action and gives the wait node that it answers. Any error thrown here is a refusal. */
export function acceptAction(input: unknown, scope: Scope): Node {
  const action = Fields.of(input, "action", "malformed-action", scope.events);
  const userId = action.required("player", STRING);
  const cardIds = cardIdsOf(action, scope);
  const choice = action.nullable("choice", INTEGER);

  const { world } = scope;
  const wait = world.pending ?? fail("no-pending-action", "the game waits for no action");
  if (userId !== wait.player.id) fail("not-your-turn", `the game waits for "${wait.player.id}"`);
  if (wait.node.type === NodeType.WaitForChoice) {
    choose(wait, choice, scope);
  } else {
    // Quirk `cards.quirk.refusal-sets-last-player`: this comes before the play is judged, and is never undone.
    world.lastActor = wait.player;
    if (cardIds.length === 0) pass(wait.player, scope);
    else playCards(wait.player, cardIds, scope);
  }
  scope.events?.emit("cards.action.last-action", cards(world.lastActionCards), userId);
  world.pending = undefined;
  return wait.node;
}

function cardIdsOf(action: Fields, { events }: Scope): readonly string[] {
  if (action.raw.cardIds === undefined) return action.optional("cards", STRINGS) ?? [];
  events?.emit("cards.action.card-ids-alias");
  if (action.raw.cards !== undefined) fail("malformed-action", "an action takes cards or cardIds, not both");
  return action.required("cardIds", STRINGS);
}

/** Quirk `cards.quirk.choice-unchecked`: any integer is taken, offered or not. */
function choose(wait: Wait, choice: number | undefined, scope: Scope): void {
  if (choice === undefined) fail("missing-choice", "the game waits for a choice");
  const { world, events } = scope;
  world.table[LAST_CHOICE] = exactInteger(choice);
  if (events) reportChoice(events, wait, choice);
  world.lastActor = wait.player;
  world.lastActionCards = [];
  world.lastActionSkipped = false;
}

function pass(player: Player, { world, events }: Scope): void {
  if (!world.lastPlay) fail(NO_PASS.code, NO_PASS.message);
  events?.emit("cards.action.pass", undefined, player.id);
  world.lastActionCards = [];
  world.lastActionSkipped = true;
}

function playCards(player: Player, cardIds: readonly string[], scope: Scope): void {
  const { world, events } = scope;
  const chosen = chooseFromHand(player, cardIds);
  // The original classifies the last play anew each time, but as the copies never change and build flows see nothing
  // else, the answer is the one kept here.
  const copies = [...chosen].map(copyCard);
  const play = judge(player, copies, scope);
  if ("code" in play) fail(play.code, play.message);
  player.hand = player.hand.filter((card) => !chosen.has(card));
  recountHand(player, events);
  for (const card of chosen) world.discardPile.push(card);
  world.lastPlay = { player, play };
  world.lastActionCards = copies;
  events?.emit("cards.play.discards", play, player.id);
  events?.emit("cards.play.remembers-copies");
  world.lastActionSkipped = false;
}

/** The cards in the order submitted. A card that is not in the hand is reported before one that is named twice. */
export function chooseFromHand({ id: userId, hand }: Player, cardIds: readonly string[]): Set<CardValue> {
  const held = new Map(hand.map((card) => [card.id, card]));
  const chosen = new Set(
    cardIds.map((id) => held.get(id) ?? fail("card-not-in-hand", `"${userId}" does not hold "${id}"`)),
  );
  if (chosen.size < cardIds.length) fail("duplicate-card", "the play names a card twice");
  return chosen;
}
