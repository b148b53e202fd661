/** A finding's game, in words and as a case. */

import { withOrderFixed } from "../../../../model/cards/deck-orders.ts";
import type { Fields } from "../../../../model/fields.ts";
import { resultsOf } from "../../../../model/replay.ts";
import { plural } from "../../../../model/text.ts";
import { type CardsAction, type CardsState, startCards } from "../../../../reference/cards/index.ts";
import type { Result } from "../../../../reference/session.ts";
import { describeDeckOrder } from "../../../../reports/games/cards/outcomes.ts";
import { cardFinder, describeCard } from "../../../../reports/games/cards/wording.ts";
import { cardsAuthoring } from "../authoring.ts";
import type { Deal } from "./games/index.ts";

const MOVES_TOLD = 12;
const FIXED = "To fix that order, this copy of the rule has the last as a user property.";
const VARIES = "The original takes another order in some runs.";

interface KeptGame {
  told: string;
  /** The keys of a case that pins what the engine does in it, without an id or a title. No case can expect a limit. */
  written?: Fields;
}

export function keptGame({ setup, deckOrder }: Deal, actions: readonly CardsAction[], isOrderOpen: boolean): KeptGame {
  const sentences: string[] = [];
  const steps: Fields[] = [];
  const results = resultsOf({ start: startCards }, { setup, actions });
  let result = results.next().value as Result;
  for (const action of actions) {
    const cards = action.cards?.map(cardFinder([result.state])) ?? [];
    result = results.next().value as Result;
    const refusal = result.error && result.state ? `, which is refused (${result.error.code})` : "";
    const what = action.cards
      ? cards.length > 0
        ? `plays ${cards.map(describeCard).join(", ")}`
        : "passes"
      : `chooses ${action.choice}`;
    sentences.push(`${action.player} ${what}${refusal}`);
    // Where ids vary with hash order, a card's properties still find it.
    const chosen = cards.map((card) => (card as CardsState["deck"][number]).properties);
    steps.push({ do: isOrderOpen && cards.length > 0 ? { ...action, cards: chosen } : action });
  }
  const { state, error } = result;
  const checks = { error: error?.code, expect: state && cardsAuthoring.draftExpectation(state, setup) };
  const left = sentences.length - MOVES_TOLD;
  if (left > 0) sentences.splice(MOVES_TOLD / 2, left, `(${plural(left, "more move")})`);
  const order = isOrderOpen && actions.length > 0 ? `with ${describeDeckOrder(deckOrder)}: ` : "";
  const fixed = order && withOrderFixed({ design: setup.design, properties: deckOrder });
  const last = steps.pop();
  return {
    told: order + (sentences.join("; ") || "no moves, as it shows at the start"),
    written:
      error?.code === "limit-exceeded"
        ? undefined
        : {
            note: order ? `It is played with ${describeDeckOrder(deckOrder)}. ${fixed ? FIXED : VARIES}` : undefined,
            ...cardsAuthoring.writeSetup(fixed ? { ...setup, design: fixed } : setup),
            ...(last ? { steps: [...steps, { ...last, ...checks }] } : checks),
          },
  };
}
