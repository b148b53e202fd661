/** The events of choices and plays that take some working out. */

import { fieldsOf } from "../json.ts";
import type { Cardset, Comparison } from "../rule.ts";
import type { Scope } from "../scope.ts";
import type { Wait } from "../world.ts";
import type { Reporter } from "./reporter.ts";
import { TOO_MUCH, whatIf } from "./what-if.ts";

export function reportChoice(events: Reporter, { player, options }: Wait, choice: number): void {
  const isChosen = (option: unknown): boolean => option === choice || fieldsOf(option).value === choice;
  events.emit("cards.action.choice", choice, player.id);
  if (!JSON.parse(options).some(isChosen)) events.emit("cards.quirk.choice-unchecked", choice, player.id);
}

/** Without the bug, cardsets are tried as declared, which for numeric ids is in numeric order. */
export function reportTrialOrder(
  scope: Scope,
  firstMatch: (order: readonly Cardset[], scope: Scope) => Cardset | undefined,
): void {
  const { trialOrder, cardsets } = scope.rule;
  const declared = [...cardsets.values()];
  if (declared.every((cardset, position) => cardset === trialOrder[position])) return;
  const winnerIn = (order: readonly Cardset[]): unknown => whatIf(scope, (unheard) => firstMatch(order, unheard));
  if (winnerIn(declared) !== winnerIn(trialOrder)) scope.events?.emit("cards.quirk.cardset-id-order");
}

/** Of several comparisons for one pair of cardsets, the original uses any one. */
export function reportRivals(
  scope: Scope,
  events: Reporter,
  rivals: readonly Comparison[],
  winsBy: (rival: Comparison, scope: Scope) => boolean,
): void {
  if (rivals.length < 2) return;
  const heard = events.unsettledOnly();
  const outcomes = new Set(rivals.map((rival) => whatIf(scope, (tried) => winsBy(rival, tried), heard)));
  if (outcomes.size > 1 || outcomes.has(TOO_MUCH)) events.unsettled("cards.play.cross-type", "hash-order");
}
