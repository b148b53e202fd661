import { fail } from "./errors.ts";
import type { Cardset, Comparison } from "./rule.ts";
import { cardsetScope, type Scope } from "./scope.ts";
import { noteTrialOrder } from "./tracing/actions.ts";
import { noteRivalComparisons } from "./tracing/unsettled.ts";
import type { CardValue, Play } from "./values.ts";

/** `cards.play.first-match`: the first cardset whose build flow matches gives the play its type and properties. */
export function classify(cards: readonly CardValue[], scope: Scope): Play {
  noteTrialOrder(scope, cards, firstMatch);
  return firstMatch(scope.rule.trialOrder, cards, scope) ?? fail("no-matching-cardset", "the cards match no cardset");
}

function firstMatch(cardsets: readonly Cardset[], cards: readonly CardValue[], scope: Scope): Play | undefined {
  const building = cardsetScope(scope, cards);
  for (const cardset of cardsets) {
    const properties = cardset.build(building);
    if (properties) return { kind: "play", cardset, items: cards, properties };
  }
  return undefined;
}

export function beats(play: Play, last: Play, scope: Scope): boolean {
  const { cardset } = play;
  if (cardset === last.cardset) {
    // `cards.play.same-type`, `cards.play.no-compare-flow`
    return cardset.compare?.(cardsetScope(scope, [], { A: play, B: last })) === "A";
  }
  const comparisons = scope.rule.comparisons.filter((each) => isBetween(each, cardset.name, last.cardset.name));
  noteRivalComparisons(scope, comparisons, (rival, inScope) => winsBy(rival, play, last, inScope));
  // `cards.play.cross-type`, `cards.play.successors`
  return comparisons[0] ? winsBy(comparisons[0], play, last, scope) : cardset.successors.has(last.cardset.id);
}

function isBetween({ nameA, nameB }: Comparison, one: string, other: string): boolean {
  return (nameA === one && nameB === other) || (nameA === other && nameB === one);
}

/** `cards.play.reversed-comparison`: the comparison's own names say which play is A. */
function winsBy({ nameA, compare }: Comparison, play: Play, last: Play, scope: Scope): boolean {
  const plays = nameA === play.cardset.name ? { A: play, B: last } : { A: last, B: play };
  return plays[compare(cardsetScope(scope, [], plays))] === play;
}
