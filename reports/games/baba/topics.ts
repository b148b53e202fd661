/** What the site's readers browse by. */

import { EVERY_WORD, type WordClass } from "../../../reference/baba/vocabulary.ts";
import type { Word } from "../view.ts";

export const AREAS: Readonly<Record<string, string>> = {
  basics: "The basics",
  word: "What each word does",
  keys: "The keys",
  base: "Unwritten rules",
  grammar: "Grammar",
  parse: "Reading sentences",
  stack: "Stacked text",
  rules: "The rule table",
  meta: "Rules that change rules",
  cond: "Conditions",
  facedby: "FACEDBY",
  group: "Groups",
  hide: "Hidden rules",
  order: "The order of a turn",
  move: "Moving and pushing",
  pull: "Pulling",
  locked: "LOCKED and STILL",
  shift: "Shifting",
  hold: "Holding",
  tele: "Teleporting",
  fall: "Falling",
  facing: "Facing",
  change: "Transforming and creating",
  write: "WRITE",
  become: "BECOME",
  destroy: "Destruction and winning",
  has: "Drops",
  border: "The border",
  empty: "Empty tiles",
  level: "The whole level",
  icon: "Level icons",
  select: "The cursor and paths",
  id: "Internal IDs",
  undo: "Undo",
  restart: "Restart",
  loop: "Infinite loops",
  limit: "Limits",
  save: "Saved games",
  version: "Other versions",
};

const GROUPS: Record<Exclude<WordClass, "letter">, string> = {
  property: "Properties",
  verb: "Verbs",
  prefix: "Conditions",
  infix: "Conditions",
  noun: "Special nouns",
  not: "Joining words",
  and: "Joining words",
};

/** Statements say LOCKED of all four LOCKED words, and so on. */
const FAMILY = /^(?:locked|nudge|fall|beside|powered|power|group)/;

function wordNamed(name: string, group: string): Word {
  const names = [...new Set([name, FAMILY.exec(name)?.[0] ?? name])].join("|");
  const inStatement = new RegExp(`\\b(?:${names.toUpperCase()})s?\\b`);
  const isArea = new RegExp(`^baba\\.(?:(?:${names})\\.|word\\.${name}$)`);
  return {
    name,
    label: name.toUpperCase(),
    group,
    isIn: ({ id, statement }) => isArea.test(id) || inStatement.test(statement),
  };
}

export const VOCABULARY: readonly Word[] = Object.entries(GROUPS).flatMap(([wordClass, group]) =>
  [...EVERY_WORD.values()].filter((word) => word.class === wordClass).map(({ name }) => wordNamed(name, group)),
);
