/** The ways in which an episode can go wrong, and how to say so. */

import type { Happening } from "../../../reference/baba/event.ts";
import { COMMON_SYMPTOMS, partsOf, type Sign } from "../../causes/diagnosis.ts";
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
  facing: ["leaves an object facing the wrong way", ["turned", "bounced"]],
  "missing-rule": ["does not list the rule as the original does", ["derived", "spelled"]],
  "extra-rule": ["lists a rule that the original does not", ["refused", "overruled"]],
  "rule-count": ["lists the rule another number of times", []],
} as const satisfies Record<string, readonly [string, readonly Happening[]]>;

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

export function bearing(sign: Sign, symptom: string): number {
  const { kind } = partsOf(sign);
  if (TABLE[symptom]?.[1].includes(kind)) return 1;
  if (sign === LISTED || kind === "is") return 0.1;
  if (kind === "rule") return symptom.includes("rule") ? 0.8 : 0.4;
  if (kind === "key" || kind === "repeated") return 0.8;
  return kind === "applied" || kind === "quirk" ? 0.6 : 0.5;
}

/** `%` stands for the word that brought it about. */
const SITUATIONS: Partial<Record<string, string>> = {
  spelled: "letters spell a word",
  derived: "a rule follows from another",
  refused: "words make no sentence",
  overruled: "one rule overrules another",
  repeated: "a rule is written twice",
  met: "% holds",
  unmet: "% does not hold",
  stepped: "% moves an object",
  blocked: "% blocks a mover",
  stuck: "% holds an object in place",
  turned: "% turns an object",
  bounced: "a mover bounces",
  pushed: "an object is pushed",
  pulled: "an object is pulled",
  swapped: "objects swap",
  fell: "an object falls",
  teleported: "an object teleports",
  jumped: "a cursor jumps",
  rewound: "BACK rewinds an object",
  carried: "an object is carried",
  transformed: "an object is transformed",
  created: "% makes an object",
  destroyed: "% destroys an object",
  spared: "% spares an object",
  collected: "a bonus is collected",
  won: "the level is won",
  ended: "% ends the level",
  doomed: "the level is doomed",
  undone: "a change is undone",
  restarted: "the level restarts",
  is: "text is involved",
  rule: "a rule has %",
  key: "the action is %",
};

export function summary(signs: readonly Sign[], symptom: string): string {
  const situations = signs.map(partsOf).flatMap(({ kind, word }, index) => {
    if (word === "start") return "the level starts";
    if (word === "no-subject") return "a sentence does not begin with a noun";
    const phrase = kind === "rule" && !word ? undefined : SITUATIONS[kind];
    const shown = kind === "key" ? word : word && word !== "is" ? word.toUpperCase() : "a rule";
    return phrase?.replace("%", shown ?? "") ?? (index === 0 ? "this clause applies" : []);
  });
  const does = TABLE[symptom]?.[0] ?? COMMON_SYMPTOMS[symptom as keyof typeof COMMON_SYMPTOMS];
  return `When ${[...new Set(situations)].join(" and ")}, the engine ${does}.`;
}
