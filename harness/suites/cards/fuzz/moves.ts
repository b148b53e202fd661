/** Chooses actions while watching the game, so that most of them are legal. */

import { type CardsAction, type CardsState, NodeType, startCards } from "../../../../reference/cards/index.ts";
import { Session } from "../../../../reference/session.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import type { Setup } from "./design.ts";

const PLAYS_TRIED = 6;
/** The share of the refused plays that stay in the scenario. */
const REFUSALS_KEPT = 0.12;

export function playMoves(dice: Dice, setup: Setup, most: number): CardsAction[] {
  const session = new Session<CardsState>();
  const actions: CardsAction[] = [];
  let { state } = session.start(startCards, setup);
  for (const length = dice.int(Math.ceil(most / 2), most); state?.pending_action && actions.length < length; ) {
    const tries = attempts(dice, state, setup.players);
    for (const [index, action] of tries.entries()) {
      const result = session.step(action);
      const isRefused = result.error !== undefined && result.state !== undefined;
      // A refusal changes nothing that a rule can read, so the game goes on alike without it.
      if (!isRefused || index === tries.length - 1 || dice.chance(REFUSALS_KEPT)) actions.push(action);
      state = result.state;
      if (!isRefused) break;
    }
  }
  const isLate = actions.length > 0 && !state?.pending_action && dice.chance(0.15);
  return isLate ? [...actions, { player: dice.pick(setup.players), choice: 0 }] : actions;
}

/** To be tried in turn until one is accepted. */
function attempts(dice: Dice, state: CardsState, players: readonly string[]): CardsAction[] {
  const { player_id: player = "", component_type: type } = state.pending_action ?? {};
  const hand = (state.hands[player] ?? []).map(({ id }) => id);
  const [held = "card_1"] = hand;
  if (dice.chance(0.07)) {
    const foreign = [...state.deck, ...state.discard_pile, ...Object.values(state.hands).flat()].map(({ id }) => id);
    return [
      dice.pick<CardsAction>([
        { player: dice.pick([...players, "nobody"]), cards: [held], choice: 1 },
        { player },
        { player, cards: [held, held] },
        { player, cards: [held, dice.pick([...foreign, "card_0"])] },
        { player, cards: [held], choice: type === NodeType.WaitForChoice ? null : 1 },
      ]),
    ];
  }
  if (type === NodeType.WaitForChoice) return [{ player, choice: dice.pick([0, 1, 1, 2, 2, 3, -1, 7]) }];
  const pass = { player, cards: [] };
  if (hand.length === 0 || dice.chance(state.last_successful_play ? 0.15 : 0.03)) return [pass];
  return [
    ...dice.times(PLAYS_TRIED, PLAYS_TRIED, () => ({ player, cards: dice.some(hand, dice.pick([1, 1, 1, 2, 2, 3])) })),
    pass,
  ];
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
