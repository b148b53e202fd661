/** What is no defect, but an author would want to know. */

import type { DeckOrders } from "../../../../model/cards/deck-orders.ts";
import type { FlowCoverage, Outcomes } from "../../../../model/cards/playtest.ts";
import { clip, plural } from "../../../../model/text.ts";
import type { WrittenFlow } from "../../../../reference/cards/index.ts";
import { describeDeckOrder, percentage } from "../../../../reports/games/cards/outcomes.ts";
import { type Fault, faultAt } from "./fault.ts";
import type { Tally } from "./games/index.ts";

/** Fewer games than this say nothing of balance. */
const LEAST_GAMES = 20;
/** A seat is favoured when it wins this many times its share, and by so many standard deviations. */
const FAVOURED = { times: 1.25, deviations: 3 };

export function deckAdvice({ orders, total }: DeckOrders): Fault[] {
  if (total < 2) return [];
  const names = orders[0]?.properties.join(", ");
  const played = orders.length < total ? ` The playtest tries ${orders.length} of them.` : "";
  return [
    {
      code: "deck-order",
      severity: "advice",
      clause: "cards.start.card-ids",
      problem: `The deck has ${total} orders, as the original takes the properties ${names} in hash order. So card ids and deals vary from run to run.${played}`,
      fix: 'keep one many-valued property under "default_properties" and one under "user_properties", which always comes second',
      path: ["classes", "card"],
    },
  ];
}

export function balanceAdvice(tallies: readonly Tally[]): Fault[] {
  const inOrder = ({ deckOrder }: Outcomes): string =>
    tallies.length > 1 ? ` with ${describeDeckOrder(deckOrder)}` : "";
  const advice = (code: string, problem: string, fix: string): Fault => ({
    code,
    severity: "advice",
    problem,
    fix,
    path: ["end_flow"],
  });
  const list = (sentences: string[]): string => clip(sentences.join("; "), 400);
  const fixed = tallies.filter(
    ({ outcomes, results }) =>
      results.size === 1 && finished(outcomes) === outcomes.games && outcomes.games >= LEAST_GAMES,
  );
  const favours = tallies.flatMap((tally) => {
    const favour = fixed.includes(tally) ? undefined : favourIn(tally.outcomes);
    return favour ? [favour + inOrder(tally.outcomes)] : [];
  });
  const always = fixed.map(({ outcomes }) => {
    const seat = outcomes.wins.findIndex((wins) => wins > 0);
    return (seat < 0 ? "it is always a draw" : `seat ${seat} always wins`) + inOrder(outcomes);
  });
  const passingTells = fixed.some(({ results, wilfulResults }) =>
    [...wilfulResults].some((each) => !results.has(each)),
  );
  const lacksResults = tallies.some(({ results }) => [...results].some((each) => each.includes("null")));
  return [
    fixed.length > 0 &&
      advice(
        "fixed-result",
        `The result is fixed${passingTells ? ", unless a player passes who could play" : ""}: ${list(always)}.`,
        "let the result depend on a choice that the players have; the deal is not random",
      ),
    favours.length > 0 &&
      advice(
        "imbalance",
        `In random play ${list(favours)}.`,
        "if that is not meant, even out the deal or the order of turns",
      ),
    lacksResults &&
      advice("no-result", "Some games finish with a player who has no result.", "leave settlement_index to the engine"),
  ].filter((fault) => fault !== false);
}

function decided({ wins }: Outcomes): number {
  return wins.reduce((sum, count) => sum + count, 0);
}

function finished(outcomes: Outcomes): number {
  return decided(outcomes) + outcomes.draws;
}

function favourIn(outcomes: Outcomes): string | undefined {
  const [games, most, fair] = [decided(outcomes), Math.max(...outcomes.wins), 1 / outcomes.wins.length];
  const deviation = Math.sqrt(games * fair * (1 - fair));
  if (
    games < LEAST_GAMES ||
    most < FAVOURED.times * fair * games ||
    most < fair * games + FAVOURED.deviations * deviation
  )
    return undefined;
  return `seat ${outcomes.wins.indexOf(most)} wins ${percentage(most, games)} of the decided games`;
}

export function unusedAdvice(flow: WrittenFlow, { ran, neverRan }: FlowCoverage): Fault[] {
  // A flow that is a lone start node is how the editor leaves one that nobody has drawn.
  if (neverRan.length === 0 || (ran.length === 0 && neverRan.length === 1)) return [];
  const problem =
    ran.length === 0
      ? "This flow never ran."
      : `${plural(neverRan.length, "node")} never ran: ${clip(neverRan.join(", "), 300)}.`;
  const fix = "remove what is not needed, or see why no game comes this way";
  return [
    faultAt(flow, ran.length === 0 ? undefined : neverRan[0], {
      code: "unused-nodes",
      severity: "advice",
      problem,
      fix,
    }),
  ];
}
