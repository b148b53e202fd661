/** Finds the moves that the engine would take. */

import {
  type Card,
  type CardsAction,
  type CardsState,
  NodeType,
  type PendingAction,
} from "../../../../../reference/cards/index.ts";
import { fieldsOf, isInteger } from "../../../../../reference/cards/json.ts";
import type { Dice } from "../../../../fuzz/dice.ts";
import { range } from "../../../../fuzz/lists.ts";
import { PLAYTEST } from "../limits.ts";
import { arrangementsOf, picksOf, rankProperty } from "./picks.ts";
import type { Position } from "./position.ts";

/** The picks from a hand that some cardset matches. */
interface Combinations {
  /** The hand's cards, each with its properties. */
  readonly faces: ReadonlySet<string>;
  /** A list for each size that has any. */
  readonly bySize: readonly (readonly (readonly string[])[])[];
}

const HANDS_KEPT = 64;
const DEAD_ENDS_KEPT = 20_000;

const faceOf = (card: Card): string => JSON.stringify(card);

/**
 * A build or compare flow sees nothing but its cards. So what matches in a hand also matches in what is left of it, and a
 * hand that cannot answer a play never can.
 */
export class MoveFinder {
  readonly #dice: Dice;
  /** The most recently used first. */
  #hands: Combinations[] = [];
  readonly #deadEnds = new Set<string>();

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  /** Every move but a pass, in a random order in which the sizes of plays come alike. */
  *movesIn(position: Pick<Position, "refusalOf">, state: CardsState): Generator<CardsAction> {
    const { player_id: player, component_type, options } = state.pending_action as PendingAction;
    if (component_type === NodeType.WaitForChoice) {
      const offered = options.map((option) => fieldsOf(option).value ?? option).filter(isInteger);
      const choices = offered.length > 0 ? offered : range(Math.max(state.players.length, 2));
      for (const choice of this.#fromAnywhere(choices)) yield { player, choice };
      return;
    }
    const hand = state.hands[player] ?? [];
    const key = JSON.stringify([hand, state.last_successful_play?.cards]);
    if (this.#deadEnds.has(key)) return;
    let hasAny = false;
    for (const cards of this.combinationsIn(position, state)) {
      if (position.refusalOf(player, cards)) continue;
      hasAny = true;
      yield { player, cards };
    }
    if (this.#deadEnds.size > DEAD_ENDS_KEPT) this.#deadEnds.clear();
    if (!hasAny) this.#deadEnds.add(key);
  }

  /** The plays that the waiting player could lead with. */
  *combinationsIn(position: Pick<Position, "refusalOf">, state: CardsState): Generator<readonly string[]> {
    const player = state.pending_action?.player_id as string;
    const hand = state.hands[player] ?? [];
    const held = new Set(hand.map(({ id }) => id));
    const { bySize } = this.#combinationsOf(hand, (cards) => position.refusalOf(player, cards));
    for (const picks of this.#dice.some(bySize, bySize.length)) {
      if ((picks[0]?.length ?? 0) > hand.length) continue;
      for (const cards of this.#fromAnywhere(picks)) if (cards.every((id) => held.has(id))) yield cards;
    }
  }

  #combinationsOf(hand: readonly Card[], refusalOf: (cards: string[]) => string | undefined): Combinations {
    const faces = hand.map(faceOf);
    const found = this.#hands.find((known) => faces.every((face) => known.faces.has(face))) ?? {
      faces: new Set(faces),
      bySize: this.#search(hand, refusalOf),
    };
    if (found !== this.#hands[0])
      this.#hands = [found, ...this.#hands.filter((other) => other !== found)].slice(0, HANDS_KEPT);
    return found;
  }

  #search(hand: readonly Card[], refusalOf: (cards: string[]) => string | undefined): string[][][] {
    const rank = rankProperty(hand);
    const sizes = range(hand.length + 1).filter((size) => size > 0 && (size <= PLAYTEST.cards || size === hand.length));
    const matches = (cards: string[]): boolean => refusalOf(cards) !== "no-matching-cardset";
    return sizes
      .map((size) =>
        picksOf(hand, size, this.#dice).flatMap((pick) =>
          arrangementsOf(pick, rank)
            .map((cards) => cards.map(({ id }) => id))
            .filter(matches),
        ),
      )
      .filter(({ length }) => length > 0);
  }

  /** A shuffle that costs only as much as is taken from it. */
  *#fromAnywhere<Item>(items: readonly Item[]): Generator<Item> {
    const moved = new Map<number, number>();
    for (let left = items.length - 1; left >= 0; left--) {
      const at = this.#dice.int(0, left);
      yield items[moved.get(at) ?? at] as Item;
      moved.set(at, moved.get(left) ?? left);
    }
  }
}
