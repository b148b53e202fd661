import { type CardsAction, type CardsGame, type CardsState, NodeType } from "../../../../reference/cards/index.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import type { ReferenceGame } from "../../../fuzz/reference-game.ts";
import { MoveFinder } from "../playtest/games/moves.ts";
import type { Setup } from "./design.ts";

const PLAYS_TRIED = 6;
const LONGEST_GAME = 200;
/** The share of the refused plays that stay in the scenario. */
const REFUSALS_KEPT = 0.12;

/** How often a long game tries plays at random, of which many are refused. */
const RANDOM_PLAYS = 0.2;

type Moves = (state: CardsState) => CardsAction[];

export function playMoves(
  dice: Dice,
  game: ReferenceGame,
  most: number,
  movesIn: Moves = (state) => attempts(dice, state),
): void {
  const end = game.actions.length + dice.int(Math.ceil(most / 2), most);
  const stateNow = (): CardsState | undefined => game.state as CardsState | undefined;
  for (let state = stateNow(); state?.pending_action && game.isOpen && game.actions.length < end; state = stateNow()) {
    const tries = movesIn(state);
    if (tries.length === 0) break;
    const copy = tries.length > 1 ? game.fork<CardsGame>() : undefined;
    for (const [index, action] of tries.entries()) {
      const isLast = index === tries.length - 1 || !copy?.refusalOf(action.cards ?? []);
      if (isLast || dice.chance(REFUSALS_KEPT)) game.play(action);
      if (isLast) break;
    }
  }
  if (game.isOpen && game.actions.length > 0 && !stateNow()?.pending_action && dice.chance(0.15))
    game.play({ player: dice.pick((game.setup as Setup).players), choice: 0 });
}

/** In a real rule few picks from a hand are a cardset, and fewer beat the last play, so the legal ones are sought. */
export function playInEarnest(dice: Dice, game: ReferenceGame): void {
  const finder = new MoveFinder(dice);
  let passes = 0;
  playMoves(dice, game, LONGEST_GAME, (state) => {
    // Twice round the table with no legal play is a deadlock.
    if (passes > 2 * state.players.length) return [];
    if (dice.chance(RANDOM_PLAYS)) return attempts(dice, state);
    const copy = game.fork<CardsGame>();
    const [move] = finder.movesIn({ refusalOf: (_player, cards) => copy.refusalOf(cards)?.code }, state);
    passes = move ? 0 : passes + 1;
    return [move ?? { player: state.pending_action?.player_id ?? "", cards: [] }];
  });
}

/** To be tried in turn until one is accepted. */
function attempts(dice: Dice, state: CardsState): CardsAction[] {
  const players = state.players.map(({ id }) => id);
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
