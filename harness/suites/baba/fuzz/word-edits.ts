/** Edits that put one word in the place of another. */

import { textOf, wordOf } from "../../../../model/baba/notation.ts";
import type { BabaObject } from "../../../../reference/baba/types.ts";
import { EVERY_WORD } from "../../../../reference/baba/vocabulary.ts";
import type { Edit, PlayedScenario } from "../../../fuzz/fuzzing.ts";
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

function wordsIn(played: PlayedScenario): string[] {
  return distinct(setupOf(played).objects.map(({ name }) => wordOf(name) ?? name));
}

function isNoun(word: string): boolean {
  return (EVERY_WORD.get(word)?.class ?? "noun") === "noun";
}

/** Merges two nouns, or gives one a plainer name. Then one object or noun at a time becomes a plain noun's text. */
export function fewerNouns(played: PlayedScenario): Edit[] {
  const nouns = wordsIn(played).filter(isNoun);
  const targets = distinct([...nouns.filter((noun) => !EVERY_WORD.has(noun)), ...NOUNS.slice(0, nouns.length)]);
  const whole = nouns.flatMap((noun) =>
    targets.map((target) => withObjects(played, (all) => renamed(all, noun, target))),
  );
  const single = setupOf(played).objects.flatMap((object, index) => {
    const word = wordOf(object.name);
    const names = isNoun(word ?? object.name) ? targets.map(textOf) : [];
    return names.map((name) => withObjects(played, (all) => all.with(index, { ...object, name })));
  });
  return [...whole, ...single];
}

export function simplerWords(played: PlayedScenario): Edit[] {
  return wordsIn(played).flatMap((word) =>
    exchanges(played, word, BY_SIMPLICITY.slice(0, BY_SIMPLICITY.indexOf(word))),
  );
}

/** The scenario with another word in the place of each word of a family. */
export function variants(played: PlayedScenario, family: string): Edit[] {
  const others = BY_SIMPLICITY.filter((word) => familyOf(word) !== family);
  return wordsIn(played).flatMap((word) => (familyOf(word) === family ? exchanges(played, word, others) : []));
}

function exchanges(played: PlayedScenario, word: string, others: readonly string[]): Edit[] {
  const wordClass = EVERY_WORD.get(word)?.class;
  if (!wordClass || wordClass === "letter" || wordClass === "noun") return [];
  const alike = others.filter((other) => EVERY_WORD.get(other)?.class === wordClass && INERT.indexOf(other) < 1);
  return alike.flatMap((other) => {
    const edit = withObjects(played, (objects) => renamed(objects, word, other));
    // What moved by itself needs the right key once it is YOU.
    const steered = other === "you" && played.actions.length > 0 ? DIRECTION_KEYS : [];
    return [edit, ...steered.map((key) => () => ({ ...edit(), actions: played.actions.with(-1, key) }))];
  });
}
