import { fieldsOf } from "../json.ts";
import type { Cardset } from "../rule.ts";
import type { Scope } from "../scope.ts";
import type { CardValue, Play, Player } from "../values.ts";
import type { Wait } from "../world.ts";
import { outcomeOf, probe, quirk } from "./probes.ts";

export function noteChoice(scope: Scope, { options }: Wait, choice: number): void {
  if (!scope.trace) return;
  const offered: unknown[] = JSON.parse(options);
  if (!offered.some((option) => option === choice || fieldsOf(option).value === choice))
    quirk(scope, "choice-unchecked");
}

export function noteRefusal(scope: Scope, accepted: boolean, actorBefore: Player | undefined): void {
  if (!accepted && scope.world.lastActor !== actorBefore) quirk(scope, "refusal-sets-last-player");
}

export function noteMustBeat(scope: Scope, player: Player): void {
  if (scope.world.lastPlay?.player === player) quirk(scope, "leader-not-freed");
}

/** Without the bug, cardsets are tried as declared, which for numeric ids is in numeric order. */
export function noteTrialOrder(
  scope: Scope,
  cards: readonly CardValue[],
  firstMatch: (cardsets: readonly Cardset[], cards: readonly CardValue[], scope: Scope) => Play | undefined,
): void {
  if (!scope.trace) return;
  const { trialOrder, cardsets } = scope.rule;
  const declared = [...cardsets.values()];
  if (declared.every((cardset, position) => cardset === trialOrder[position])) return;
  const winnerIn = (order: readonly Cardset[]): unknown =>
    outcomeOf(() => firstMatch(order, cards, probe(scope))?.cardset);
  if (winnerIn(declared) !== winnerIn(trialOrder)) quirk(scope, "cardset-id-order");
}
