/** Edits that put one word in the place of another. */

import { textOf, wordOf } from "../../../../model/baba/notation.ts";
import type { BabaObject } from "../../../../reference/baba/types.ts";
import { WORDS } from "../../../../reference/baba/vocabulary.ts";
import type { Edit, Script } from "../../../fuzz/fuzzing.ts";
import { distinct } from "../../../fuzz/lists.ts";
import { DIRECTION_KEYS, setupOf, withObjects } from "./edits.ts";
import { BY_SIMPLICITY, familyOf, INERT, NOUNS } from "./words.ts";

function renamed(objects: readonly BabaObject[], from: string, to: string): BabaObject[] {
  const names = new Map([
    [from, to],
    [textOf(from), textOf(to)],
  ]);
  return objects.map((object) => ({ ...object, name: names.get(object.name) ?? object.name }));
}

function wordsIn(script: Script): string[] {
  return distinct(setupOf(script).objects.map(({ name }) => wordOf(name) ?? name));
}

function isNoun(word: string): boolean {
  return (WORDS.get(word)?.class ?? "noun") === "noun";
}

/** Merges two nouns, or gives one a plainer name. Then one object or noun at a time becomes a plain noun's text. */
export function fewerNouns(script: Script): Edit[] {
  const nouns = wordsIn(script).filter(isNoun);
  const targets = distinct([...nouns.filter((noun) => !WORDS.has(noun)), ...NOUNS.slice(0, nouns.length)]);
  const whole = nouns.flatMap((noun) =>
    targets.map((target) => withObjects(script, (all) => renamed(all, noun, target))),
  );
  const single = setupOf(script).objects.flatMap((object, index) => {
    const word = wordOf(object.name);
    const names = isNoun(word ?? object.name) ? targets.map(textOf) : [];
    return names.map((name) => withObjects(script, (all) => all.with(index, { ...object, name })));
  });
  return [...whole, ...single];
}

export function simplerWords(script: Script): Edit[] {
  return wordsIn(script).flatMap((word) =>
    exchanges(script, word, BY_SIMPLICITY.slice(0, BY_SIMPLICITY.indexOf(word))),
  );
}

/** The scenario with another word in the place of each word of a family. */
export function variants(script: Script, family: string): Edit[] {
  const others = BY_SIMPLICITY.filter((word) => familyOf(word) !== family);
  return wordsIn(script).flatMap((word) => (familyOf(word) === family ? exchanges(script, word, others) : []));
}

function exchanges(script: Script, word: string, others: readonly string[]): Edit[] {
  const wordClass = WORDS.get(word)?.class;
  if (!wordClass || wordClass === "letter" || wordClass === "noun") return [];
  const alike = others.filter((other) => WORDS.get(other)?.class === wordClass && INERT.indexOf(other) < 1);
  return alike.flatMap((other) => {
    const edit = withObjects(script, (objects) => renamed(objects, word, other));
    // What moved by itself needs the right key once it is YOU.
    const steered = other === "you" && script.actions.length > 0 ? DIRECTION_KEYS : [];
    return [edit, ...steered.map((key) => () => ({ ...edit(), actions: script.actions.with(-1, key) }))];
  });
}
