import { asGameError, type ErrorCode } from "./errors.ts";
import type { Cardset, Comparison } from "./rule.ts";
import { cardsetScope, type Scope } from "./scope.ts";
import { reportRivals, reportTrialOrder } from "./tracing/action-reports.ts";
import type { CardValue, Play, Player } from "./values.ts";

export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
}

const NO_MATCH: Refusal = { code: "no-matching-cardset", message: "the cards match no cardset" };

/** Classifies a player's cards, and refuses them unless they beat the last play. Only a broken flow throws. */
export function judge(player: Player, cards: readonly CardValue[], scope: Scope): Play | Refusal {
  const { world, events } = scope;
  const play = refusingOnError(scope, () => classify(cards, scope));
  if (!play) return NO_MATCH;
  events?.emit("cards.play.first-match", play, play.cardset.name);
  if (!world.lastPlay) return play;
  const last = world.lastPlay.play;
  if (refusingOnError(scope, () => beats(play, last, scope))) {
    events?.emit("cards.play.must-beat", true, last.cardset.name);
    return play;
  }
  // Quirk `cards.quirk.leader-not-freed`: the last play is never cleared, so even its own player must beat it.
  if (world.lastPlay.player === player) events?.emit("cards.quirk.leader-not-freed", last, player.id);
  return {
    code: "does-not-beat",
    message: `this "${play.cardset.name}" does not beat the last "${last.cardset.name}"`,
  };
}

function refusingOnError<Answer>({ events }: Scope, runFlows: () => Answer): Answer {
  try {
    return runFlows();
  } catch (error) {
    events?.failed(error);
    events?.emit("cards.play.flow-error-refuses", asGameError(error).code);
    throw error;
  }
}

/** The first cardset whose build flow matches gives the play its type and properties. */
function classify(cards: readonly CardValue[], scope: Scope): Play | undefined {
  if (scope.events) reportTrialOrder(scope, (order, unheard) => firstMatch(order, cards, unheard)?.cardset);
  return firstMatch(scope.rule.trialOrder, cards, scope);
}

function firstMatch(cardsets: readonly Cardset[], cards: readonly CardValue[], scope: Scope): Play | undefined {
  const building = cardsetScope(scope, cards);
  for (const cardset of cardsets) {
    const properties = cardset.build(building);
    if (properties) return { kind: "play", cardset, items: cards, properties };
  }
  return undefined;
}

function beats(play: Play, last: Play, scope: Scope): boolean {
  const { cardset } = play;
  const { events } = scope;
  if (cardset === last.cardset) {
    const wins = cardset.compare?.(cardsetScope(scope, [], { A: play, B: last })) === "A";
    events?.emit(cardset.compare ? "cards.play.same-type" : "cards.play.no-compare-flow", wins, cardset.name);
    return wins;
  }
  const comparisons = scope.rule.comparisons.filter((each) => isBetween(each, cardset.name, last.cardset.name));
  if (events) reportRivals(scope, events, comparisons, (rival, tried) => winsBy(rival, play, last, tried));
  events?.emit("cards.play.cross-type", comparisons.length > 0, last.cardset.name);
  if (comparisons[0]) return winsBy(comparisons[0], play, last, scope);
  const succeeds = cardset.successors.has(last.cardset.id);
  events?.emit("cards.play.successors", succeeds, last.cardset.name);
  return succeeds;
}

function isBetween({ nameA, nameB }: Comparison, one: string, other: string): boolean {
  return (nameA === one && nameB === other) || (nameA === other && nameB === one);
}

/** The comparison's own names say which play is A. */
function winsBy({ nameA, compare }: Comparison, play: Play, last: Play, scope: Scope): boolean {
  const plays = nameA === play.cardset.name ? { A: play, B: last } : { A: last, B: play };
  if (plays.B === play) scope.events?.emit("cards.play.reversed-comparison");
  return plays[compare(cardsetScope(scope, [], plays))] === play;
}
