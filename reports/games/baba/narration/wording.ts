/** A sentence for each kind of happening. */

import { tileOf } from "../../../../model/baba/pieces.ts";
import type { BabaEvent, EventObject, Happening } from "../../../../reference/baba/event.ts";
import { nameNew } from "./names.ts";

/** One happening, or several alike that happened to different objects. */
export interface Told extends Pick<BabaEvent, "clause" | "negated" | "direction" | "tile"> {
  /** Those it happened to, and the others concerned. */
  subjects: EventObject[];
  rest: EventObject[];
  who: string;
  others: string;
  /** The forms of "to be" that go with `who`, and with `others`. */
  was: string;
  are: string;
  /** In capitals, or empty. */
  word: string;
  rule: string;
  /** Whether it was turned to `direction` just before. */
  hasTurned: boolean;
}

/** Leaves out a phrase whose last part is missing. */
function phrase(lead: string, part: string | undefined): string {
  return part ? ` ${lead} ${part}` : "";
}

const way = ({ direction }: Told): string => (direction && direction !== "none" ? ` ${direction}` : "");
const isLevel = ({ subjects }: Told): boolean => subjects[0]?.id === "level";
const by = ({ others }: Told): string => phrase("by", others);
const because = ({ word, rule }: Told): string => (rule || word ? ` (${rule || word})` : "");
const to = ({ tile, subjects }: Told): string => (subjects.length === 1 ? phrase("to", tile && tileOf(tile)) : "");

function obstacle({ others, are, word, clause }: Told): string {
  if (!others) return clause === "baba.word.pull" ? "could not follow" : "the border is in the way";
  if (word === "PUSH") return `${others} cannot be pushed`;
  const isTheirs = word && clause !== "baba.word.pull" && clause !== "baba.level.hold";
  return `${others} ${are} ${isTheirs ? word : "in the way"}`;
}

function blocked(told: Told): string {
  const { who, was, others, clause, hasTurned } = told;
  if (clause === "baba.fall.lands") return `${who} came to rest against ${others || "the border"}`;
  const attempt = clause === "baba.word.pull" ? `${was} pulled` : hasTurned ? "turned" : "tried to move";
  return `${who} ${attempt}${way(told)}, but ${obstacle(told)}`;
}

function destroyed(told: Told): string {
  const { who, was, word, others, clause } = told;
  if (clause === "baba.border.destroys") return `${who} ${was} destroyed in the border`;
  if (clause === "baba.limit.six-per-tile") return `${who} vanished, as a tile holds only six alike`;
  if (clause === "baba.undo.restores" || word === "BACK") return `${who} ${was} taken away again${because(told)}`;
  if (word === "DONE") return `${who} left the board (DONE)`;
  if (word === "EAT") return `${who} ${was} eaten${by(told)}`;
  if (word === "MELT") return `${who} melted${phrase("on", others)}`;
  const isMutual = ["SINK", "OPEN", "SHUT"].includes(word);
  return `${who} ${was} destroyed${isMutual ? phrase("on meeting", others) : by(told)}${because(told)}`;
}

function spared(told: Told): string {
  const { who, was, others, word, clause } = told;
  const reason = clause === "baba.word.safe" ? ", being SAFE" : word === "FLOAT" ? ", as only one of them floats" : "";
  return word === "FLOAT"
    ? `${who} did not touch ${others}${reason}`
    : `${who} ${was} spared${phrase("from", word)}${phrase("on meeting", others)}${reason}`;
}

function transformed(told: Told): string {
  const { who, was, rest, clause } = told;
  const outcome = clause === "baba.change.vanish" ? "vanished" : `${was} transformed`;
  return `${who} ${rest.length > 0 ? `became ${nameNew(rest)}` : outcome}${because(told)}`;
}

function tested({ who, word, negated, rule }: Told, outcome: string): string {
  return `${negated ? "NOT " : ""}${word} ${outcome} for ${who}${phrase("in", rule)}`;
}

/** The level's word is what would have moved it, and not what holds it. */
function stuck(told: Told): string {
  const attempt = told.hasTurned ? `turned${way(told)}, but could not move` : `could not move${way(told)}`;
  return `${told.who} ${attempt}${isLevel(told) && told.word !== "SLEEP" ? "" : because(told)}`;
}

function doomed(told: Told): string {
  if (told.clause.startsWith("baba.loop.")) return "the game is caught in an INFINITE LOOP";
  if (told.clause.startsWith("baba.limit.")) return "the level is TOO COMPLEX";
  if (told.clause === "baba.level.vanish") return "the level vanished";
  return `the level was destroyed${by(told)}${because(told)}`;
}

function undone({ who, was, clause }: Told): string {
  if (clause === "baba.undo.bonus") return "the bonus was given back";
  if (!who) return "there was nothing to undo";
  return `${who} ${was} ${clause === "baba.undo.restores" ? "brought" : "put"} back`;
}

export const WORDING: Readonly<Record<Happening, (told: Told) => string>> = {
  spelled: ({ word }) => `letters spell ${word}`,
  read: ({ rule }) => `the rule ${rule} was made`,
  refused: ({ who }) => `${who} did not fit into the sentence`,
  derived: ({ rule }) => `the rule ${rule} follows from the others`,
  overruled: ({ rule }) => `the rule ${rule} is overruled`,
  met: (told) => tested(told, "held"),
  unmet: (told) => tested(told, "did not hold"),
  stepped: (told) => `${told.who} moved${way(told)}${told.word === "YOU" ? "" : because(told)}`,
  blocked,
  stuck,
  turned: (told) => `${told.who} turned${way(told)}${told.word === "YOU" ? "" : because(told)}`,
  bounced: (told) => `${told.who} turned around, as ${obstacle(told)}`,
  pushed: (told) => `${told.who} ${told.was} pushed${way(told)}${by(told)}`,
  pulled: (told) => `${told.who} ${told.was} pulled${way(told)}${by(told)}`,
  swapped: ({ who, others }) => `${who} changed places${phrase("with", others)}`,
  fell: (told) => `${told.who} fell${way(told)}`,
  teleported: (told) => `${told.who} ${told.was} teleported${to(told)}`,
  jumped: (told) => `${told.who} jumped${way(told)} (SELECT)`,
  rewound: (told) => `${told.who} went back${to(told)} (BACK)`,
  carried: (told) => `${told.who} ${told.was} carried${by(told)} (HOLD)`,
  transformed,
  created: (told) => `${nameNew(told.subjects)} appeared${phrase("from", told.others)}${because(told)}`,
  destroyed,
  spared,
  collected: (told) => `${told.who} ${told.was} collected${by(told)} (BONUS)`,
  won: (told) =>
    isLevel(told) ? `the level was won${phrase("on", told.others)}` : `${told.who} won${phrase("on", told.others)}`,
  ended: (told) => `${isLevel(told) ? "the level ended" : `${told.who} ended the level`}${because(told)}`,
  doomed,
  undone,
  restarted: () => "the level started again",
};
