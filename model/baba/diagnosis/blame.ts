/** Which episodes an engine got wrong first. */

import type { EventObject } from "../../../reference/baba/event.ts";
import { type Moment, outcomesOf } from "../../case.ts";
import { scenarioIn } from "../../playbacks.ts";
import type { Blame, Playback } from "../../results.ts";
import { wordOf } from "../notation.ts";
import { piecesIn } from "../pieces.ts";
import { formOf } from "./rule-signs.ts";
import { type Slip, slipsIn } from "./slips.ts";
import { stepsOf } from "./steps.ts";
import { BOARD_SYMPTOMS, type Symptom } from "./symptoms.ts";

const MOST_BLAMED = 8;

/**
 * Whole states are compared, as a case often goes wrong before the step that it checks. A facing or a listed rule that
 * the case does not check is blamed only if it belongs to what goes wrong on the board later.
 */
export function blame(playback: Playback, reports: readonly string[]): Blame | undefined {
  const { frames } = playback;
  const unchecked: { step: number; slip: Slip }[] = [];
  let index = 0;
  for (const step of stepsOf(scenarioIn(playback), reports)) {
    const number = index++;
    if (step.events.some(({ kind }) => kind === "chance")) return undefined;
    const frame = frames.find((one) => one.step === number);
    if (!frame) continue;
    const slips = slipsIn(step, frame, reports);
    const isLast = frame === frames.at(-1);
    const onBoard = slips.filter(({ symptom }) => BOARD_SYMPTOMS.includes(symptom));
    const counts = (slip: Slip): boolean =>
      onBoard.includes(slip) || (isLast && !unnoticed([frame]).includes(slip.symptom));
    unchecked.push(...slips.filter((slip) => !counts(slip)).map((slip) => ({ step: number, slip })));
    const shown = slips.filter(counts);
    if (shown.length === 0 && isLast) return undefined;
    if (shown.length === 0) continue;
    const roots = unchecked.filter(({ slip }) => shown.some((later) => leadsTo(slip, later)));
    const first = roots[0]?.step ?? number;
    const direct = shown.filter((slip) => !shown.some((other) => other.rule && !slip.rule && leadsTo(other, slip)));
    const blamed = roots.length > 0 ? roots.filter((root) => root.step === first).map(({ slip }) => slip) : direct;
    const distinct = new Map(
      blamed.map(({ symptom, episode }) => [`${symptom}${episode}`, { symptom, signs: [...episode] }]),
    );
    return { step: first, wrong: [...distinct.values()].slice(0, MOST_BLAMED) };
  }
  return undefined;
}

export function unnoticed(moments: readonly Moment[]): Symptom[] {
  const expected = moments.flatMap(({ expect }) => outcomesOf(expect ?? {}));
  const checksRules = expected.some(({ rules }) => rules !== undefined);
  const checksFacing = expected.some(({ objects }) => piecesIn(objects).some(({ dir }) => dir !== undefined));
  return [
    ...(checksRules ? [] : (["missing-rule", "extra-rule", "rule-count"] as const)),
    ...(checksFacing ? [] : (["facing"] as const)),
  ];
}

function leadsTo(earlier: Slip, later: Slip): boolean {
  const objects = later.objects ?? [];
  if (earlier.rule !== undefined) {
    const { subject } = formOf(earlier.rule);
    const isAbout = ({ name }: EventObject): boolean => (subject ?? name) === (wordOf(name) ? "text" : name);
    return earlier.symptom !== "rule-count" && (later.rule === earlier.rule || objects.some(isAbout));
  }
  const followsFacing = later.symptom === "facing" || later.episode.some((sign) => /\.(move|shift|facing) /.test(sign));
  return followsFacing && objects.some(({ id }) => earlier.objects?.some((object) => object.id === id));
}
