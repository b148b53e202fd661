import { deckOrdersOf } from "../../../../model/cards/deck-orders.ts";
import type { FlowCoverage, RulePlaytest } from "../../../../model/cards/playtest.ts";
import { RunError } from "../../../../model/errors.ts";
import { plural } from "../../../../model/text.ts";
import { flowsIn, type WrittenFlow } from "../../../../reference/cards/index.ts";
import { outcomeLines } from "../../../../reports/games/cards/outcomes.ts";
import { range } from "../../../fuzz/lists.ts";
import type { Playtested, PlaytestOptions } from "../../playtesting.ts";
import { balanceAdvice, deckAdvice, unusedAdvice } from "./advice.ts";
import { isDefect } from "./fault.ts";
import { faultsIn } from "./faults/index.ts";
import { findingsOf, withCauses } from "./findings.ts";
import { Games } from "./games/index.ts";
import type { Logbook } from "./games/logbook.ts";
import { PLAYTEST } from "./limits.ts";
import { remarksOf } from "./remarks.ts";
import { readRuleFile } from "./rule-file.ts";

export function playtestRule(
  file: string,
  { flags, onProgress }: PlaytestOptions,
): Playtested & { playtest: RulePlaytest } {
  const {
    players,
    games: asked = PLAYTEST.games,
    seed = 1,
    time = PLAYTEST.seconds,
  } = flags as Partial<Record<string, number>>;
  const rule = readRuleFile(file, players);
  const flows = flowsIn(rule.design);
  const deck = deckOrdersOf(rule.design);
  const seats = { name: rule.name, player_count: rule.players, players: range(rule.players).map((seat) => `p${seat}`) };
  const deals = deck.orders.map(({ design, properties }) => ({ setup: { ...seats, design }, deckOrder: properties }));

  const games = new Games(deals, { games: asked, seed, seconds: time, onProgress });
  refuseIfTooLarge(file, games.logbook);
  const faults = faultsIn(rule, flows);
  games.play();
  games.shorten(findingsOf(flows, faults, games).flatMap((finding) => (isDefect(finding) && finding.shown) || []));

  const outcomes = games.tallies.map((tally) => tally.outcomes).filter((each) => each.games > 0);
  const { played } = games;
  const advice = [
    ...balanceAdvice(games.tallies),
    ...deckAdvice(deck),
    ...(played > 0 ? flows.flatMap((flow) => unusedAdvice(flow, coverageOf(flow, games.logbook))) : []),
  ];
  const findings = [
    ...withCauses(findingsOf(flows, faults, games), rule, games),
    ...advice.map((fault) => ({ ...fault, effects: [] })),
  ];
  const { remarks, cases } = remarksOf(findings, rule, games);
  const playtest: RulePlaytest = {
    format: 1,
    suite: "cards",
    file,
    title: rule.name,
    summary: [
      plural(rule.players, "player"),
      games.canStart
        ? plural(played, "game") + (games.isCutShort ? ` of ${asked}, as the time ran out` : "")
        : "no game starts",
      ...(deals.length > 1 ? [plural(deals.length, "deck order")] : []),
      `seed ${seed}`,
    ].join(", "),
    inconclusive:
      games.isCutShort && played < PLAYTEST.leastGames
        ? `the time ran out after ${plural(played, "game")}; raise --time, or lower --games`
        : undefined,
    players: rule.players,
    seed,
    findings: remarks,
    outcomes,
    flows: flows
      .map((flow) => coverageOf(flow, games.logbook))
      .filter(({ ran, neverRan }) => ran.length + neverRan.length > 0),
  };
  const page = async (): Promise<string> =>
    (await import("../../../../reports/games/cards/playtest-page.tsx")).rulePage(playtest, rule.design);
  return { playtest, lines: outcomeLines(outcomes), cases, page };
}

/** A limit that is passed before any node runs is one of size, and says nothing of the rule. */
function refuseIfTooLarge(file: string, { sightings }: Logbook): void {
  const past = [...sightings.values()].find(({ code, flow }) => code === "limit-exceeded" && flow === undefined);
  if (past)
    throw new RunError(`${file}: ${past.message}`, "make the rule smaller; docs/cards-engine.md lists the limits");
}

function coverageOf({ id, title, nodes }: WrittenFlow, logbook: Logbook): FlowCoverage {
  const records = logbook.ran.get(id);
  const ids = Object.keys(nodes);
  return {
    flow: id,
    title,
    ran: ids
      .filter((node) => records?.has(node))
      .map((node) => ({ node, exits: [...(records?.get(node)?.exits ?? [])].sort() })),
    neverRan: ids.filter((node) => !records?.has(node)),
  };
}
