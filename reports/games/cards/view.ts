import { describeChoice } from "../../../model/cards/chosen-cards.ts";
import type { Case } from "../../../model/case.ts";
import { type Fields, isMap } from "../../../model/fields.ts";
import { clip } from "../../../model/text.ts";
import { NODE_TYPES } from "../../../reference/cards/node-info.ts";
import type { GameView } from "../view.ts";
import { narrateCards } from "./narration.ts";
import { describeCard } from "./wording.ts";

export const cardsView: GameView = {
  title: "WildCard",
  describeAction,
  describeNeed: (_key, type) => `node ${type} (${NODE_TYPES.get(Number(type))?.name})`,
  keywords: ({ moments }: Case) => [...new Set(moments.flatMap(({ error }) => error ?? []))],
  stateLines: (_setup, state) => stateLines(state),
  failureLines: () => [],
  narrate: narrateCards,
  drawing: async () => (await import("./drawing.tsx")).cardsDrawing,
  playable: async () => (await import("./playable.ts")).cardsPlayable,
};

function describeAction(action: unknown, written?: unknown): string {
  if (!isMap(action) || typeof action.player !== "string") return clip(String(JSON.stringify(action)), 80);
  const { player, cardIds, cards = cardIds, choice } = action;
  const hasCards = Array.isArray(cards) && cards.length > 0;
  const parts = [
    ...(hasCards ? [`plays ${describeCards(withChoices(cards, written))}`] : []),
    ...(choice === undefined ? [] : [`chooses ${JSON.stringify(choice)}`]),
  ];
  return clip(`${player} ${parts.join(" and ") || "passes"}`, 120);
}

/** Beside each card that the case chose by its properties, those. */
function withChoices(ids: readonly unknown[], written: unknown): unknown[] {
  const choices = isMap(written) ? [written.cards ?? written.cardIds].flat() : [];
  return ids.map((id, index) => {
    const choice = choices[index];
    const described = isMap(choice) && describeChoice(choice);
    return described && !String(id).endsWith(described) ? `${id} (${described})` : id;
  });
}

function describeCards(cards: unknown): string {
  if (!Array.isArray(cards) || cards.length === 0) return "none";
  return clip(cards.map(describeCard).join(" "), 300);
}

function describeProperties(properties: unknown): string {
  const entries = Object.entries(isMap(properties) ? properties : {});
  return entries.map(([name, value]) => `${name}=${JSON.stringify(value)}`).join(" ") || "none";
}

function stateLines(state: Fields): string[] {
  const { pending_action: pending, hands } = state;
  const waiting = isMap(pending) ? `, waiting for ${pending.player_id} at node ${pending.id}` : "";
  return [
    `status: ${state.status}${waiting}`,
    ...Object.entries(isMap(hands) ? hands : {}).map(([player, hand]) => `hand of ${player}: ${describeCards(hand)}`),
    `deck: ${describeCards(state.deck)}`,
    `discard pile: ${describeCards(state.discard_pile)}`,
    `table: ${describeProperties(state.table)}`,
    ...(state.status === "finished" ? [`results: ${describeProperties(state.settlement_results)}`] : []),
  ];
}
