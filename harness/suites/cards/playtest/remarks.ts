import type { RuleRemark } from "../../../../model/cards/playtest.ts";
import type { Fields } from "../../../../model/fields.ts";
import { isDefect } from "./fault.ts";
import type { Finding } from "./findings.ts";
import type { Games } from "./games/index.ts";
import { actionsOf } from "./games/logbook.ts";
import { keptGame } from "./kept-games.ts";
import { PLAYTEST } from "./limits.ts";
import type { RuleFile } from "./rule-file.ts";

/** Defects come first, and of those the ones that broke a game. Findings with one game share its case. */
export function remarksOf(
  findings: readonly Finding[],
  rule: RuleFile,
  games: Games,
): { remarks: RuleRemark[]; cases: Fields[] } {
  const rank = (finding: Finding): number =>
    !isDefect(finding) ? 2 : finding.symptom || finding.effects.length > 0 ? 0 : 1;
  const lined = findings.map((finding) => ({ ...finding, line: rule.lineOf(finding.path) }));
  lined.sort((a, b) => rank(a) - rank(b) || (isDefect(a) ? a.line - b.line : 0));
  const mostCases = Math.floor(PLAYTEST.caseText / JSON.stringify(rule.design).length);
  const kept = new Map<string, RuleRemark["game"]>();
  const cases: Fields[] = [];

  const remarks = lined.map((finding): RuleRemark => {
    const { severity = "defect", code, line, flow, node, problem, fix, clause, effects, shown } = finding;
    const place = flow && (node === undefined || code === "unused-nodes" ? flow.title : `${flow.title}, node ${node}`);
    const remark = { severity, code, line, flow: flow?.id, node, place, problem, clause, effects, fix };
    if (!shown || severity !== "defect") return remark;
    const [deal, actions] = [games.dealOf(shown.moves), actionsOf(shown.moves)];
    const key = JSON.stringify([shown.moves.order, actions]);
    if (!kept.has(key) && (kept.size === 0 || games.mayReplay)) {
      const { told, written } = keptGame(deal, actions, games.tallies.length > 1);
      const caseId = written && cases.length < mostCases ? `playtest/${cases.length + 1}-${code}` : undefined;
      if (caseId) cases.push({ id: caseId, title: [place, problem].filter(Boolean).join(": "), ...written });
      kept.set(key, { told, actions, caseId });
    }
    const game = kept.get(key);
    return game ? { ...remark, deckOrder: deal.deckOrder, game } : remark;
  });
  return { remarks, cases };
}
