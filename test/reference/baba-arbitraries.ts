import fc from "fast-check";
import type { BabaSetup } from "../../reference/baba/index.ts";
import { rulesetOf } from "../../reference/baba/ruleset.ts";
import { ACTIONS, FACINGS, type Version } from "../../reference/baba/types.ts";
import type { WordClass } from "../../reference/baba/vocabulary.ts";

export const SIDE = 9;
const OBJECTS = ["baba", "keke", "rock", "cursor", "level"];

const sometimes = (words: fc.Arbitrary<string[]>) => fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, words);
const maybeNot = (word: fc.Arbitrary<string>) =>
  fc.tuple(sometimes(fc.constant(["not"])), word).map((parts) => parts.flat());
const phrase = (...parts: fc.Arbitrary<string | string[]>[]) => fc.tuple(...parts).map((words) => words.flat());

const coordinate = fc.nat(SIDE - 1);
const scattered = (name: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(fc.record({ name, x: coordinate, y: coordinate, dir: fc.constantFrom(...FACINGS) }), {
    maxLength,
    size: "max",
  });

/** Rows of sentences, with objects and stray words of a version's whole vocabulary among them. */
function setupsOf(version: Version): fc.Arbitrary<BabaSetup> {
  const words = [...rulesetOf(version).words.values()];
  const wordOf = (wordClass: WordClass) =>
    fc.constantFrom(...words.filter((word) => word.class === wordClass).map(({ name }) => name));
  const noun = maybeNot(fc.oneof({ weight: 2, arbitrary: fc.constantFrom(...OBJECTS) }, wordOf("noun")));
  const property = maybeNot(wordOf("property"));
  const sentence = phrase(
    sometimes(maybeNot(wordOf("prefix"))),
    noun,
    sometimes(phrase(maybeNot(wordOf("infix")), fc.oneof(noun, noun, property))),
    fc.oneof({ weight: 3, arbitrary: phrase(fc.constant("is"), property) }, phrase(wordOf("verb"), noun)),
    sometimes(phrase(fc.constant("and"), property)),
  );
  return fc
    .tuple(
      fc.array(sentence, { minLength: 3, maxLength: SIDE - 2 }),
      scattered(fc.constantFrom(...OBJECTS), 20),
      scattered(fc.constantFrom(...words.map(({ name }) => `text_${name}`)), 8),
      fc.array(fc.constantFrom({ icon: "open" }, { icon: "locked" }, { icon: "hidden" }, { path: true } as const), {
        maxLength: 6,
      }),
    )
    .map(([sentences, objects, strays, roles]) => {
      const text = [["baba", "is", "you"], ...sentences].flatMap((words, y) =>
        words.slice(0, SIDE).map((word, x) => ({ name: `text_${word}`, x, y, dir: "right" as const })),
      );
      return {
        ...(version === "480" && { version }),
        width: SIDE,
        height: SIDE,
        objects: [
          ...objects.map((object, id) =>
            object.name === "level" && roles[id]?.path ? object : { ...object, ...roles[id] },
          ),
          ...text,
          ...strays,
        ],
      };
    });
}

export const setups = fc.oneof(setupsOf("448"), setupsOf("480"));

export const plays = fc.array(fc.constantFrom(...ACTIONS), { minLength: 5, maxLength: 15 });
