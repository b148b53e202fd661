import type { Scenario } from "../../case.ts";
import type { Diagnosis, Episode } from "../../causes/diagnosis.ts";
import type { Fields } from "../../fields.ts";
import { withoutFacing } from "../notation.ts";
import { piecesIn } from "../pieces.ts";
import { blame, unnoticed } from "./blame.ts";
import { around, isSmall, reductions, size } from "./reductions.ts";
import { stepsOf } from "./steps.ts";
import { summary, topicOf } from "./summary.ts";
import { bearing } from "./symptoms.ts";

export const babaDiagnosis: Diagnosis = {
  episodes,
  blame,
  unnoticed,
  isSmall,
  bearing,
  topicOf,
  summary,
  around,
  reductions,
  size,
  showing,
};

function* episodes(scenario: Scenario, reports: readonly string[]): Generator<Episode[]> {
  for (const { episodeOf, episodeOfRule, newRules } of stepsOf(scenario, reports))
    yield [...new Set(episodeOf.values()), ...newRules.map(episodeOfRule)];
}

function showing({ status, objects, rules, level, bonus }: Fields, symptom: string): Fields {
  if (symptom.includes("rule")) return { rules };
  if (symptom === "facing") return { objects };
  if (symptom === "level" || symptom === "bonus") return symptom === "level" ? { level } : { bonus };
  return { ...(symptom.includes("ended") && { status }), objects: piecesIn(objects).map(withoutFacing) };
}
