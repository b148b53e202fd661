import { NodeType } from "../../../../reference/cards/index.ts";
import { type Flow, FlowDraft } from "./design.ts";
import { type Statement, Statements, type Step } from "./statements.ts";
import type { Reach } from "./subflows.ts";
import type { Theme } from "./theme.ts";

const { WaitForCards, WaitForChoice } = NodeType;

/** Some preparation, then a round of waits and steps that is repeated until it settles. */
export function matchFlow(theme: Theme, reach: Reach): Flow {
  const { dice, uses, focus } = theme;
  const flow = new FlowDraft();
  const asksCards = uses(WaitForCards) && (focus === "plays" || dice.chance(0.5) || !uses(WaitForChoice));
  const asksChoice = uses(WaitForChoice) && (!asksCards || dice.chance(0.3));
  const waits = { cards: asksCards ? flow.reserve() : undefined, choice: asksChoice ? flow.reserve() : undefined };
  const write = new Statements(theme, { kind: "match", flow, waits, ...reach });
  const some = (most: number): Statement[] => dice.times(Math.floor(most / 3), most, () => write.any(1));
  const [before, within] = focus === "plays" ? [2, 2] : [6, 9];

  const asking = dice.some(
    [
      [WaitForCards, waits.cards],
      [WaitForChoice, waits.choice],
    ] as const,
    2,
  );
  const round = [
    ...asking.map(([type, id]) => write.wait(type, id)),
    ...some(within),
    write.passTurn(),
    write.maybeSettle(asksCards),
  ];
  const first = chain(round, asking.find(([, id]) => id !== undefined)?.[1]);
  const preparation = [...some(before / 2), write.shuffle(0.6), write.firstDeal(asksCards), ...some(before)];
  return flow.finish(uses(NodeType.MatchStart) ? NodeType.MatchStart : undefined, chain(preparation, first));
}

export function endFlow(theme: Theme, reach: Reach): Flow {
  const { dice, uses } = theme;
  const flow = new FlowDraft();
  const write = new Statements(theme, { kind: "end", flow, ...reach });
  const result = (): Step => write.result();
  const verdict = dice.chance(0.7) ? write.branch(write.expressions.truth(2), result(), result()) : result();
  const wait = dice.chance(0.08) && uses(WaitForChoice) ? [write.wait(WaitForChoice, flow.reserve())] : [];
  const steps = [...dice.times(0, 2, () => write.any(0)), ...wait];
  return flow.finish(uses(NodeType.EndStart) ? NodeType.EndStart : undefined, chain(steps, verdict));
}

function chain(statements: readonly Statement[], next: Step): Step {
  return statements.reduceRight((following, statement) => statement(following), next);
}
