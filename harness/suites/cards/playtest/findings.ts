/** Joins what reading and playing found, so that each cause is told once, with what it leads to. */

import { ERROR_CLAUSES, type ErrorCode, type WrittenFlow } from "../../../../reference/cards/index.ts";
import { causeOf } from "./causes.ts";
import { type Fault, faultAt, isDefect, placeKey } from "./fault.ts";
import { shapeFault } from "./faults/load.ts";
import type { Games } from "./games/index.ts";
import { isError, type Moves, type Sighting } from "./games/logbook.ts";
import { LEADER_NOT_FREED } from "./games/play-out.ts";
import type { RuleFile } from "./rule-file.ts";
import { toldOf } from "./sightings.ts";

export interface Finding extends Fault {
  effects: string[];
  /** Its entry in the logbook, which has its shortest game. */
  shown?: { moves: Moves };
  /** Present on what went wrong in a game, and may have its cause elsewhere. */
  symptom?: Sighting;
}

/** Quirks whose events do not come from the node that is to blame. */
const PLACED_ELSEWHERE: readonly unknown[] = [
  LEADER_NOT_FREED,
  "cards.quirk.turn-holder-ignored",
  "cards.quirk.current-player-not-target",
  "cards.quirk.card-numbering",
];

const isSymptom = ({ kind }: Sighting): boolean => kind !== "quirk" && kind !== "hash-order";

/** The faults that reading found, and all that the games showed besides. */
export function findingsOf(
  flows: readonly WrittenFlow[],
  faults: readonly Fault[],
  { logbook, umpire }: Games,
): Finding[] {
  const flowById = new Map(flows.map((flow) => [flow.id, flow]));
  const sightings = [...logbook.sightings.values()].sort((a, b) => a.moves.length - b.moves.length);
  // Reading may place a quirk better than play does, and a deadlock says all that its quirk would.
  const told = new Set([...faults.map(({ clause }) => clause), ...sightings.filter(isSymptom).map(({ code }) => code)]);
  const toldAt = new Set(faults.map(({ clause, flow, node }) => `${clause} ${placeKey(flow?.id, node)}`));
  const isNews = ({ code, flow, node }: Sighting): boolean =>
    PLACED_ELSEWHERE.includes(code) ? !told.has(code) : !toldAt.has(`${code} ${placeKey(flow, node)}`);

  const read = faults.map((fault) => ({
    ...fault,
    effects: [],
    shown: logbook.ran.get(fault.flow?.id ?? "")?.get(fault.node ?? ""),
  }));
  const seen = sightings
    .filter((sighting) => isSymptom(sighting) || isNews(sighting))
    .map((sighting): Finding => {
      const [what, flow] = [toldOf(sighting, umpire.longest), flowById.get(sighting.flow ?? "")];
      const fault = flow ? faultAt(flow, sighting.node, what) : { ...what, path: ["cardsets"] };
      return { ...fault, effects: [], shown: sighting, symptom: isSymptom(sighting) ? sighting : undefined };
    });
  return [...read, ...seen];
}

/** Files each symptom under its cause, where one is found. */
export function withCauses(findings: readonly Finding[], rule: RuleFile, games: Games): Finding[] {
  const causes = findings.filter(({ symptom }) => !symptom);
  const suspects = new Map(
    causes
      .filter((finding) => isDefect(finding) && finding.node !== undefined && !/^no-(end|return)$/.test(finding.code))
      .reverse()
      .map((finding) => [placeKey(finding.flow?.id, finding.node), finding]),
  );
  const alone: Finding[] = [];
  for (const finding of findings) {
    const { symptom, code, flow, node, path, problem } = finding;
    if (!symptom) continue;
    if (ERROR_CLAUSES[code as ErrorCode]?.startsWith("cards.load.")) {
      const known = causes.find((cause) => cause.code === code);
      if (known) known.shown = symptom;
      else
        alone.push({ ...finding, ...(code === "malformed-design" && shapeFault(rule.design, symptom.message ?? "")) });
      continue;
    }
    const share = symptom.games > 0 ? [`This happened in ${symptom.games} of ${games.played} games.`] : [];
    const cause = isDefect(finding) && symptom.code !== LEADER_NOT_FREED && findCause(symptom, games, suspects, causes);
    if (!cause) {
      alone.push({ ...finding, effects: share });
      continue;
    }
    const inFlow = flow?.id === cause.flow?.id ? "" : ` of the ${flow?.title}`;
    const where =
      inFlow || node !== cause.node ? [`That shows at node ${node}${inFlow}, on line ${rule.lineOf(path)}.`] : [];
    if (cause.effects.length === 0) cause.shown = symptom;
    cause.effects.push([`As a result, ${problem[0]?.toLowerCase()}${problem.slice(1)}`, ...where, ...share].join(" "));
  }
  return [...causes, ...alone];
}

/** Some faults belong to a whole flow, or to the very node that failed. Any other is found by following the game. */
function findCause(
  symptom: Sighting,
  games: Games,
  suspects: ReadonlyMap<string, Finding>,
  causes: readonly Finding[],
): Finding | undefined {
  const { kind, code = "", flow, node, moves } = symptom;
  const here = isError(symptom) && suspects.get(placeKey(flow, node));
  const inFlow = (wanted: string): Finding | undefined =>
    causes.find((cause) => cause.code === wanted && cause.flow?.id === flow);
  const ofWholeFlow =
    (code === "compare-no-result" && inFlow("no-return")) ||
    (/step-limit$|flow-loop$/.test(code) && inFlow("step-cycle")) ||
    (code === "limit-exceeded" && inFlow("reference-cycle")) ||
    (kind === "stuck" && causes.find((cause) => isDefect(cause) && cause.flow?.kind === "build" && cause.shown)) ||
    ((kind === "endless" || kind === "deadlocked") && causes.find((cause) => cause.code === "no-end"));
  const known = ofWholeFlow || here;
  if (known) return known;
  return suspects.size > 0 && games.mayReplay ? causeOf(symptom, games.dealOf(moves).setup, suspects) : undefined;
}
