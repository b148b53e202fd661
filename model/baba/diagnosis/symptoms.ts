/** The ways in which an episode can go wrong, and how to say so. */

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

/** Clauses that have a say in nearly every move, creation or rule, and so tell no fault from another. */
const EVERYDAY = /^baba\.(word\.is|id\..*|move\.ranks|change\.(create|outcomes))$/;

export function bearing(sign: Sign, symptom: string): number {
  const { clause, kind } = partsOf(sign);
  if (TABLE[symptom]?.[1].includes(kind)) return 1;
  if (sign === LISTED || kind === "is" || (kind === "applied" && EVERYDAY.test(clause))) return 0.1;
  if (kind === "rule") return symptom.includes("rule") ? 0.8 : 0.4;
  if (kind === KEY || kind === "repeated") return 0.8;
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
  [KEY]: "the action is %",
};

/** The clauses that new engines most often break, and whose events are only remarks. */
const CLAUSE_SITUATIONS: Partial<Record<string, string>> = {
  "baba.basics.every-you": "several objects are YOU",
  "baba.basics.any-player": "one of several players meets something",
  "baba.basics.pile-up": "movers meet on one tile",
  "baba.basics.push-chain": "a line of objects is pushed",
  "baba.basics.push-over-stop": "an object is both PUSH and STOP",
  "baba.basics.rules-follow-text": "text has just moved",
  "baba.basics.shared-word": "two sentences share a word",
  "baba.base.text-push": "text is pushed",
  "baba.border.blocks": "a mover meets the edge",
  "baba.change.protection": "X IS X holds",
  "baba.change.transform": "a rule would transform an object",
  "baba.move.steps": "an object has several steps",
  "baba.move.leaving": "a mover follows one that is moving on",
};

function situationOf(sign: Sign): string | undefined {
  const { clause, kind, word } = partsOf(sign);
  if (word === "start") return "the level starts";
  if (word === "no-subject") return "a sentence does not begin with a noun";
  const named = /^baba\.word\.(.+)/.exec(clause)?.[1];
  if (kind === "applied" && named) return `a rule has ${named.toUpperCase()}`;
  if (kind === "applied" || (kind === "rule" && !word)) return CLAUSE_SITUATIONS[clause];
  const shown = kind === KEY ? word : word && word !== "is" ? word.toUpperCase() : "a rule";
  return SITUATIONS[kind]?.replace("%", shown ?? "");
}

export function summary([first = "", ...others]: readonly Sign[], symptom: string): string {
  const own = situationOf(first);
  // A happening says enough by itself, and a rule that brings one about adds nothing to it.
  const isEnough = bearing(first, symptom) === 1;
  const helps = (sign: Sign): boolean =>
    partsOf(sign).clause !== partsOf(first).clause && bearing(sign, symptom) >= 0.4;
  const [other] = isEnough ? [] : others.filter(helps).flatMap((sign) => situationOf(sign) ?? []);
  const situation = [...new Set([own, other].filter(Boolean))].join(" and ") || "it should follow this clause";
  const does = TABLE[symptom]?.[0] ?? COMMON_SYMPTOMS[symptom as keyof typeof COMMON_SYMPTOMS];
  return `When ${situation}${!own && other ? " under this clause" : ""}, the engine ${does}.`;
}
