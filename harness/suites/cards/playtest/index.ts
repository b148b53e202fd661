import { deckOrdersOf } from "../../../../model/cards/deck-orders.ts";
import type { FlowCoverage, RulePlaytest, RuleRemark } from "../../../../model/cards/playtest.ts";
import { RunError } from "../../../../model/errors.ts";
import type { Fields } from "../../../../model/fields.ts";
import { plural } from "../../../../model/text.ts";
import { flowsIn, type WrittenFlow } from "../../../../reference/cards/index.ts";
import { outcomeLines } from "../../../../reports/games/cards/outcomes.ts";
import { range } from "../../../fuzz/lists.ts";
import type { Playtested, PlaytestOptions } from "../../playtesting.ts";
import { balanceAdvice, deckAdvice, unusedAdvice } from "./advice.ts";
import { isDefect } from "./fault.ts";
import { faultsIn } from "./faults/index.ts";
import { type Finding, findingsOf } from "./findings.ts";
import { type Deal, Games } from "./games/index.ts";
import { actionsOf, type Logbook } from "./games/logbook.ts";
import { type KeptGame, keptGame } from "./kept-games.ts";
import { PLAYTEST } from "./limits.ts";
import { type RuleFile, readRuleFile } from "./rule-file.ts";

/** Each is played again to be told. */
const MOST_GAMES_KEPT = 50;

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
  const find = (): Finding[] => findingsOf(rule, flows, faults, games, deals);
  games.shorten(find().flatMap((finding) => (isDefect(finding) && finding.shown) || []));

  const outcomes = games.tallies.map((tally) => tally.outcomes).filter((each) => each.games > 0);
  const played = outcomes.reduce((sum, each) => sum + each.games, 0);
  const advice = [
    ...balanceAdvice(games.tallies),
    ...deckAdvice(deck),
    ...(played > 0 ? flows.flatMap((flow) => unusedAdvice(flow, coverageOf(flow, games.logbook))) : []),
  ];
  const findings = [...find(), ...advice.map((fault) => ({ ...fault, effects: [] }))];
  const { remarks, cases } = remarksOf(findings, rule, flows, deals);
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
      games.isCutShort && outcomes.length < deals.length
        ? "the time ran out before a game was over in each deck order; raise --time"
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

/** Defects come first, and of those the ones that broke a game. Findings with one game share its case. */
function remarksOf(
  findings: Finding[],
  rule: RuleFile,
  flows: readonly WrittenFlow[],
  deals: readonly Deal[],
): { remarks: RuleRemark[]; cases: Fields[] } {
  const rank = (finding: Finding): number => (!isDefect(finding) ? 2 : finding.effects.length > 0 ? 0 : 1);
  const lined = findings.map((finding) => ({ ...finding, line: rule.lineOf(finding.path) }));
  lined.sort((a, b) => rank(a) - rank(b) || (isDefect(a) ? a.line - b.line : 0));
  const mostCases = PLAYTEST.nodesInCases / flows.reduce((sum, { nodes }) => sum + Object.keys(nodes).length, 1);
  const kept = new Map<string, KeptGame & { caseId?: string }>();
  const cases: Fields[] = [];

  const remarks = lined.map((finding): RuleRemark => {
    const { severity = "defect", code, line, flow, node, problem, fix, clause, effects, shown } = finding;
    const place = flow && (node === undefined || code === "unused-nodes" ? flow.title : `${flow.title}, node ${node}`);
    const remark = { severity, code, line, flow: flow?.id, node, place, problem, clause, effects, fix };
    if (!shown || severity !== "defect") return remark;
    const [deal, actions] = [deals[shown.moves.order] as Deal, actionsOf(shown.moves)];
    const key = JSON.stringify([shown.moves.order, actions]);
    if (!kept.has(key) && kept.size < MOST_GAMES_KEPT) {
      const game = keptGame(deal, actions, deals.length > 1);
      const caseId = cases.length < mostCases && game.written ? `playtest/${cases.length + 1}-${code}` : undefined;
      if (caseId) cases.push({ id: caseId, title: [place, problem].filter(Boolean).join(": "), ...game.written });
      kept.set(key, { ...game, caseId });
    }
    const game = kept.get(key);
    return game
      ? { ...remark, deckOrder: deal.deckOrder, game: { told: game.told, actions, caseId: game.caseId } }
      : remark;
  });
  return { remarks, cases };
}
