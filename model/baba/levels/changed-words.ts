/** A level may give a word another class or other arguments. A setup cannot. */

import type { Ruleset } from "../../../reference/baba/ruleset.ts";
import { suits } from "../../../reference/baba/sentences/assemble.ts";
import { EVERY_WORD, type Infix, type Verb, type Word, type WordClass } from "../../../reference/baba/vocabulary.ts";
import { clip } from "../../text.ts";
import { wordOf } from "../notation.ts";
import type { Slot } from "./slots.ts";
import { DEFAULT_NAMES } from "./tiles.ts";

/** By the editor's number. */
const CLASSES: readonly WordClass[] = ["noun", "verb", "property", "prefix", "not", "letter", "and", "infix"];

/** What a verb or an infix might take. */
const ARGUMENTS: readonly Word[] = [...EVERY_WORD.values()].filter((word) => ["noun", "property"].includes(word.class));

/** How the level's own idea of a slot departs from what its name means in a setup, if it does. */
export function changeIn(slot: Slot, { words }: Ruleset): string | undefined {
  const { name, unitType } = slot;
  const word = wordOf(name);
  const [theirSort, ourSort] = [unitType === "text" ? "text" : "an object", word === undefined ? "an object" : "text"];
  if (unitType && theirSort !== ourSort) return `the level makes ${name} ${theirSort}, but in a setup it is ${ourSort}`;
  if (word === undefined) return undefined;
  const [theirs, ours] = [classIn(slot), words.get(word)?.class ?? "noun"];
  if (theirs && theirs !== ours) return `the level gives ${name} the class "${theirs}", but in a setup it is "${ours}"`;
  if ((ours === "verb" || ours === "infix") && changesArguments(slot, word as Verb | Infix))
    return `the level changes the arguments that ${name} takes, but in a setup it takes the usual ones`;
  return undefined;
}

/** A slot that is renamed keeps its class, unless the level changes that too. */
function classIn({ id, type }: Slot): string | undefined {
  if (type !== undefined) return CLASSES[Number(type)] ?? clip(type, 20);
  const word = wordOf(DEFAULT_NAMES.get(id) ?? "");
  return word && (EVERY_WORD.get(word)?.class ?? "noun");
}

function changesArguments({ argumentTypes, extraArguments }: Slot, governor: Verb | Infix): boolean {
  const isUsual = (word: string, wordClass: WordClass): boolean => suits({ word, wordClass }, governor);
  const classes = argumentTypes?.map((type) => CLASSES[Number(type)]);
  const differs = ({ name, class: wordClass }: Word): boolean => {
    const usualByClass = isUsual("", wordClass);
    const byClass = classes?.includes(wordClass) ?? usualByClass;
    const byName = extraArguments?.includes(name) ?? (!usualByClass && isUsual(name, wordClass));
    return (byClass || byName) !== isUsual(name, wordClass);
  };
  const takesOddClass = classes?.some((one) => one && !["noun", "property"].includes(one) && governor !== "play");
  return takesOddClass || ARGUMENTS.some(differs);
}
