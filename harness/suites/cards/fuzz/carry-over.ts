import { isMap } from "../../../../model/fields.ts";
import { type CardsAction, type CardsState, startCards } from "../../../../reference/cards/index.ts";
import { Session } from "../../../../reference/session.ts";
import type { Setup } from "./design.ts";

/** A user's case may have any value for an action. A malformed one changes nothing, and is kept or dropped whole. */
export function isEditable(action: unknown): boolean {
  return isMap(action) && (action.cards === undefined || Array.isArray(action.cards));
}

/**
 * Carries actions over to a changed setup. Each stays with whoever's turn it is, if it was, and its cards stay the
 * same ones or else those at the same places in the hand.
 */
export function carriedOver(
  actions: readonly { action: CardsAction; before?: CardsState }[],
  setup: Setup,
): CardsAction[] {
  const session = new Session<CardsState>();
  let { state } = session.start(startCards, setup);
  return actions.map(({ action, before }) => {
    if (!isEditable(action)) return action;
    const owner = state?.pending_action?.player_id;
    const player = owner !== undefined && action.player === before?.pending_action?.player_id ? owner : action.player;
    const [was, now] = [before?.hands[action.player], state?.hands[player]].map((hand = []) =>
      hand.map(({ id }) => id),
    );
    const isIntact = action.cards?.every((id) => now?.includes(id) === was?.includes(id));
    const cards = isIntact
      ? action.cards
      : action.cards?.map((id) => (was?.includes(id) && now?.[was.indexOf(id) % now.length]) || id);
    const carried = { ...action, player, ...(cards && { cards }) };
    state = session.step(carried).state;
    return carried;
  });
}
