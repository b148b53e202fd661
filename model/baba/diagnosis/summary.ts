/** A cause in one sentence. */

import { EVERY_WORD } from "../../../reference/baba/vocabulary.ts";
import { isTest, KEY, opening, partsOf, type Setting, type Sign } from "../../causes/diagnosis.ts";
import { bearing, describeSymptom } from "./symptoms.ts";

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
  "turned-in-place": "% turns an object that takes no step",
  changed: "a rule has been made or broken",
  "just-changed": "a rule is made or broken in this turn",
  stacked: "objects share a tile",
  downward: "a sentence reads downward",
  rival: "another effect acts beside %",
  negated: "a rule has NOT before its %",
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
  "baba.base.text-push": "text is among what is pushed",
  "baba.border.blocks": "a mover meets the edge",
  "baba.change.vanish": "a rule has X IS NOT X",
  "baba.change.protection": "X IS X holds",
  "baba.change.transform": "a rule would transform an object",
  "baba.move.steps": "an object has several steps",
  "baba.parse.fresh-start": "a sentence follows words that make none",
  "baba.basics.solid-line": "solid movers are in a line",
  "baba.basics.overlap-at-end": "objects pass each other",
  "baba.basics.no-you": "nothing is YOU",
  "baba.destroy.order": "two effects act in one turn",
  "baba.move.onward-once": "an object is pushed twice in one pass",
  "baba.move.same-phase-stack": "two movers enter one tile",
  "baba.move.contact-void": "two objects that would destroy each other part again",
  "baba.order.rereads": "the rules change within a turn",
  "baba.order.late-rule": "a rule is made after its stage",
  "baba.parse.stray-word-order": "a stray word changes the order of the rules",
  "baba.parse.retry-order": "a line of words changes the order of the rules",
  "baba.parse.table-order": "the order of the rules matters",
  "baba.pull.follows": "a PULL object follows",
  "baba.pull.chain": "a chain is pulled",
  "baba.cond.line": "a condition looks along a line",
  "baba.rules.listed": "it lists the rules",
  "baba.border.destroys": "an object is on the border",
  "baba.limit.six-per-tile": "a tile has more than six objects of a kind",
  "baba.move.nudge": "an object is nudged",
  "baba.pull.solid": "a mover meets a PULL object",
  "baba.has.drop": "an object that HAS something is destroyed",
  "baba.move.leaving": "a mover follows one that is moving on",
};

function situationOf(sign: Sign): string | undefined {
  const { clause, kind, word } = partsOf(sign);
  if (!word && isTest(sign)) return SITUATIONS[kind]?.replace("%", "a condition");
  if (word === "start") return "the level starts";
  if (word === "no-subject") return "a sentence does not begin with a noun";
  const named = /^baba\.word\.(.+)/.exec(clause)?.[1];
  if (kind === "applied" && named) return `a rule has ${named.toUpperCase()}`;
  if (kind === "transformed" && clause === "baba.change.vanish") return "a rule makes an object vanish";
  if (kind === "stepped" && clause.startsWith("baba.empty.")) return `${word?.toUpperCase()} moves an empty`;
  if (kind === "quirk") return CLAUSE_SITUATIONS[clause] ?? "this quirk of the original fires";
  if (kind === "applied" || kind === "listed" || (kind === "rule" && !word)) return CLAUSE_SITUATIONS[clause];
  if (!word && (kind === "blocked" || kind === "destroyed") && CLAUSE_SITUATIONS[clause])
    return CLAUSE_SITUATIONS[clause];
  const shown = kind === KEY || kind === "negated" ? word : word && word !== "is" ? word.toUpperCase() : "a rule";
  return SITUATIONS[kind]?.replace("%", shown ?? "");
}

/** A word's own clause and the area of its name are one topic. The area `move` is about all movement. */
export function topicOf(clause: string): string {
  const [, area = "", name = ""] = clause.split(".");
  const word = area === "word" ? name : area;
  return EVERY_WORD.has(word) && word !== "move" ? word : clause;
}

export function summary({ sign, narrowing, shared }: Setting, symptom: string): string {
  const own = situationOf(sign);
  // A happening says enough by itself, and a rule that brings one about adds nothing to it.
  const helps = (other: Sign): boolean => bearing(sign, symptom) < 1 && bearing(other, symptom) >= 0.4;
  // Cases wait so that nothing else happens, so a wait tells nothing unless it names the cause.
  const isNews = (other: Sign): boolean =>
    partsOf(other).word !== "wait" &&
    !(isTest(sign) && isTest(other)) &&
    (!own || topicOf(partsOf(other).clause) !== topicOf(partsOf(sign).clause));
  const [other] = [...narrowing, ...shared.filter(helps)].filter(isNews).flatMap((one) => situationOf(one) ?? []);
  const start = other && other !== own ? `${opening(own)} and ${other}` : opening(own);
  return `${start}, the engine ${describeSymptom(symptom)}.`;
}
