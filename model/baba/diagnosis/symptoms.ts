/** The ways in which an episode can go wrong, and the signs that speak of each. */

import type { Happening } from "../../../reference/baba/event.ts";
import { COMMON_SYMPTOMS, KEY, partsOf, type Sign } from "../../causes/diagnosis.ts";
import { LISTED } from "./steps.ts";

const MOVES: Happening[] = [
  "stepped",
  "pushed",
  "pulled",
  "swapped",
  "fell",
  "teleported",
  "jumped",
  "rewound",
  "carried",
  "undone",
];
const HALTS: Happening[] = ["blocked", "stuck", "bounced"];

/** For each: what the engine does, and the happenings that it most likely gets wrong. */
const SYMPTOMS = {
  unchanged: ["leaves an object as it was, where the original transforms it", ["transformed", "undone"]],
  changed: ["turns an object into something that the original does not", ["transformed", "spared"]],
  survived: ["keeps an object that the original removes", ["destroyed", "transformed", "collected"]],
  "not-made": ["lacks an object that the original makes", ["created", "transformed", "undone"]],
  vanished: ["loses an object that the original keeps", ["spared"]],
  appeared: ["makes an object that the original does not", ["created", "spared"]],
  moved: ["moves an object that the original leaves in place", HALTS],
  stayed: ["leaves an object in place that the original moves", [...MOVES, "bounced"]],
  elsewhere: ["moves an object to another tile than the original does", [...MOVES, ...HALTS]],
  "not-ended": ["does not end the level as the original does", ["won", "ended", "doomed", "transformed"]],
  ended: ["ends the level, where the original plays on", ["spared"]],
  level: ["gives the whole level another offset or facing", [...MOVES, "turned"]],
  bonus: ["is wrong about whether the bonus is taken", ["collected"]],
  facing: ["leaves an object facing the wrong way", ["turned", "turned-in-place", "bounced"]],
  "missing-rule": ["does not list the rule as the original does", ["derived", "spelled"]],
  "extra-rule": ["lists a rule that the original does not", ["refused", "overruled"]],
  "rule-count": ["lists the rule another number of times", []],
} as const satisfies Record<string, readonly [string, readonly (Happening | "turned-in-place")[]]>;

export type Symptom = keyof typeof SYMPTOMS | keyof typeof COMMON_SYMPTOMS;

/** Those after which two games have parted, the gravest first. */
export const BOARD_SYMPTOMS: readonly Symptom[] = [
  ...(Object.keys(COMMON_SYMPTOMS) as Symptom[]),
  ...([
    "unchanged",
    "changed",
    "survived",
    "not-made",
    "vanished",
    "appeared",
    "moved",
    "stayed",
    "elsewhere",
  ] as const),
  ...(["not-ended", "ended"] as const),
];

const TABLE: Partial<Record<string, readonly [string, readonly string[]]>> = SYMPTOMS;

/** Clauses that have a say in nearly every move, creation or rule, and so tell no fault from another. */
const EVERYDAY = /^baba\.(word\.is|id\..*|move\.ranks|change\.(create|outcomes)|empty\.direction|parse\.table-order)$/;

/** For a symptom, the words that bring it about when they act where they should not. */
const OVEREAGER: Partial<Record<string, readonly string[]>> = {
  vanished: ["defeat", "sink", "hot", "melt", "weak", "open", "shut", "eat", "boom", "done"],
  appeared: ["more", "make", "has"],
  stayed: ["stop", "still", "sleep"],
  ended: ["win", "end"],
};

export function bearing(sign: Sign, symptom: string): number {
  const { clause, kind, word = "" } = partsOf(sign);
  if (TABLE[symptom]?.[1].includes(kind)) return 1;
  if (sign === LISTED || kind === "is" || (kind === "applied" && EVERYDAY.test(clause))) return 0.1;
  if (kind === "rival") return symptom === "ended" ? 1 : 0.7;
  if (kind === "downward" || kind.endsWith("changed")) return 0.8;
  if (kind === "stacked") return 0.4;
  if (kind === "rule" && OVEREAGER[symptom]?.includes(word)) return 0.7;
  if (kind === "rule" || kind === "negated") return symptom.includes("rule") ? 0.8 : 0.4;
  if (kind === KEY || kind === "repeated") return 0.8;
  return kind === "applied" || kind === "quirk" ? 0.6 : 0.5;
}

export function describeSymptom(symptom: string): string {
  return TABLE[symptom]?.[0] ?? COMMON_SYMPTOMS[symptom as keyof typeof COMMON_SYMPTOMS];
}
