/** Joins what reading and playing found, so that each cause is told once, with what it leads to. */

import { groupBy } from "../../../../model/collections.ts";
import { ERROR_CLAUSES, type ErrorCode, type WrittenFlow } from "../../../../reference/cards/index.ts";
import { causeOf } from "./causes.ts";
import { type Fault, faultAt, isDefect, placeKey } from "./fault.ts";
import { shapeFault } from "./faults/load.ts";
import type { Deal, Games } from "./games/index.ts";
import type { Moves, Sighting } from "./games/logbook.ts";
import { LEADER_NOT_FREED } from "./games/play-out.ts";
import type { RuleFile } from "./rule-file.ts";
import { toldOf } from "./sightings.ts";

export interface Finding extends Fault {
  effects: string[];
  /** Its shortest game. */
  shown?: { moves: Moves };
}

const isSymptom = ({ kind }: Sighting): boolean => kind !== "quirk" && kind !== "hash-order";

export function findingsOf(
  rule: RuleFile,
  flows: readonly WrittenFlow[],
  faults: readonly Fault[],
  games: Games,
  deals: readonly Deal[],
): Finding[] {
  const { logbook, umpire, tallies } = games;
  const flowById = new Map(flows.map((flow) => [flow.id, flow]));
  const placed = (sighting: Sighting): Finding => {
    const [told, flow] = [toldOf(sighting, umpire.longest), flowById.get(sighting.flow ?? "")];
    return {
      ...(flow ? faultAt(flow, sighting.node, told) : { ...told, path: ["cardsets"] }),
      effects: [],
      shown: sighting,
    };
  };
  const sightings = [...logbook.sightings.values()].sort((a, b) => a.moves.length - b.moves.length);
  const findings: Finding[] = faults.map((fault) => ({
    ...fault,
    effects: [],
    shown: logbook.ran.get(fault.flow?.id ?? "")?.get(fault.node ?? ""),
  }));

  // Reading may place a quirk better than play does, and a deadlock says all that its quirk would.
  const toldAlready = new Set([
    ...faults.map(({ clause }) => clause),
    ...sightings.filter(isSymptom).map(({ code }) => code),
  ]);
  const byReading = new Set(faults.map(({ clause, flow, node }) => `${clause} ${placeKey(flow?.id, node)}`));
  const isNews = ({ code, flow, node }: Sighting): boolean =>
    PLACED_ELSEWHERE.includes(code) ? !toldAlready.has(code) : !byReading.has(`${code} ${placeKey(flow, node)}`);
  findings.push(...sightings.filter((sighting) => !isSymptom(sighting) && isNews(sighting)).map(placed));

  const defects = groupBy(findings.filter(isDefect), ({ flow, node }) => placeKey(flow?.id, node));
  const suspects = new Map(
    [...defects]
      .filter(([, [first]]) => first?.node !== undefined && first.code !== "no-end")
      .map(([key, [first]]) => [key, first as Finding]),
  );
  const counted = tallies.reduce((sum, { outcomes }) => sum + outcomes.games, 0);
  for (const sighting of sightings.filter(isSymptom)) {
    const symptom = placed(sighting);
    if (symptom.code === "malformed-design") {
      findings.unshift({ ...shapeFault(rule.design, sighting.message ?? ""), effects: [], shown: sighting });
      continue;
    }
    const ofLoading =
      ERROR_CLAUSES[symptom.code as ErrorCode]?.startsWith("cards.load.") &&
      findings.find(({ code }) => code === symptom.code);
    if (ofLoading) {
      ofLoading.shown = sighting;
      continue;
    }
    const share =
      sighting.games > 0 && sighting.moves.length + counted > 0
        ? [`This happened in ${sighting.games} of ${counted} games.`]
        : [];
    const cause =
      isDefect(symptom) && sighting.code !== LEADER_NOT_FREED
        ? findCause(sighting, deals, suspects, findings)
        : undefined;
    if (!cause) {
      findings.push({ ...symptom, effects: share });
      continue;
    }
    const { flow, node, path, problem } = symptom;
    const where =
      flow === cause.flow && node === cause.node
        ? "Here"
        : `At node ${node}${flow === cause.flow ? "" : ` of the ${flow?.title}`} (line ${rule.lineOf(path)})`;
    if (cause.effects.length === 0) cause.shown = sighting;
    cause.effects.push([`${where}, as a result, ${problem[0]?.toLowerCase()}${problem.slice(1)}`, ...share].join(" "));
  }
  return findings;
}

/** Quirks whose events do not come from the node that is to blame. */
const PLACED_ELSEWHERE: readonly unknown[] = [
  LEADER_NOT_FREED,
  "cards.quirk.turn-holder-ignored",
  "cards.quirk.current-player-not-target",
  "cards.quirk.card-numbering",
];

function findCause(
  sighting: Sighting,
  deals: readonly Deal[],
  suspects: ReadonlyMap<string, Finding>,
  findings: readonly Finding[],
): Finding | undefined {
  const withCode = (code: string, flow?: string): Finding | undefined =>
    findings.find((finding) => finding.code === code && (flow === undefined || finding.flow?.id === flow));
  const { kind, code, flow } = sighting;
  if (code === "compare-no-result" && withCode("no-return", flow)) return withCode("no-return", flow);
  if (/step-limit$|flow-loop$/.test(code ?? "") && withCode("step-cycle", flow)) return withCode("step-cycle", flow);
  if (kind === "stuck") {
    const ofCardset = [...suspects.values()].find((suspect) => suspect.flow?.kind === "build" && suspect.shown);
    if (ofCardset) return ofCardset;
  }
  const noEnd = kind === "endless" || kind === "deadlocked" ? withCode("no-end") : undefined;
  return noEnd ?? (causeOf(sighting, (deals[sighting.moves.order] as Deal).setup, suspects) as Finding | undefined);
}
