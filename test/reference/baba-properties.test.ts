import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type BabaAction, type BabaSetup, type BabaState, startBaba } from "../../reference/baba/index.ts";
import { ACTIONS, FACINGS } from "../../reference/baba/types.ts";
import { WORDS, type WordClass } from "../../reference/baba/vocabulary.ts";
import { type GameOptions, Trace } from "../../reference/game.ts";

const SIDE = 9;
const OBJECTS = ["baba", "keke", "rock", "cursor", "level"];

const wordOf = (wordClass: WordClass) =>
  fc.constantFrom(...[...WORDS.values()].filter((word) => word.class === wordClass).map(({ name }) => name));
const sometimes = (words: fc.Arbitrary<string[]>) => fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, words);
const maybeNot = (word: fc.Arbitrary<string>) =>
  fc.tuple(sometimes(fc.constant(["not"])), word).map((parts) => parts.flat());
const phrase = (...parts: fc.Arbitrary<string | string[]>[]) => fc.tuple(...parts).map((words) => words.flat());

const noun = maybeNot(fc.oneof({ weight: 2, arbitrary: fc.constantFrom(...OBJECTS) }, wordOf("noun")));
const property = maybeNot(wordOf("property"));
const sentence = phrase(
  sometimes(maybeNot(wordOf("prefix"))),
  noun,
  sometimes(phrase(maybeNot(wordOf("infix")), fc.oneof(noun, noun, property))),
  fc.oneof({ weight: 3, arbitrary: phrase(fc.constant("is"), property) }, phrase(wordOf("verb"), noun)),
  sometimes(phrase(fc.constant("and"), property)),
);
const coordinate = fc.nat(SIDE - 1);
const scattered = (name: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(fc.record({ name, x: coordinate, y: coordinate, dir: fc.constantFrom(...FACINGS) }), {
    maxLength,
    size: "max",
  });

/** Rows of sentences, with objects and stray words of the whole vocabulary among them. */
const setups: fc.Arbitrary<BabaSetup> = fc
  .tuple(
    fc.array(sentence, { minLength: 3, maxLength: SIDE - 2 }),
    scattered(fc.constantFrom(...OBJECTS), 20),
    scattered(fc.constantFrom(...[...WORDS.keys()].map((word) => `text_${word}`)), 8),
  )
  .map(([sentences, objects, strays]) => {
    const text = [["baba", "is", "you"], ...sentences].flatMap((words, y) =>
      words.slice(0, SIDE).map((word, x) => ({ name: `text_${word}`, x, y, dir: "right" as const })),
    );
    return { width: SIDE, height: SIDE, objects: [...objects, ...text, ...strays] };
  });
const plays = fc.array(fc.constantFrom(...ACTIONS), { minLength: 5, maxLength: 15 });

function statesOf(setup: BabaSetup, actions: BabaAction[], options?: GameOptions): BabaState[] {
  const game = startBaba(setup, options);
  const later = actions.map((action) => {
    expect(game.play(action)).toBeUndefined();
    return game.state();
  });
  return [startBaba(setup, options).state(), ...later];
}

function forAnyGame(check: (setup: BabaSetup, actions: BabaAction[], seed: number) => void): void {
  fc.assert(fc.property(setups, plays, fc.integer(), check), { seed: 448, numRuns: 150 });
}

describe("on random boards over the whole vocabulary", () => {
  it("every action is played, and leaves every object inside the border", () => {
    forAnyGame((setup, actions, seed) => {
      const objects = statesOf(setup, actions, { seed }).flatMap((state) => state.objects);
      expect(objects.filter(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) >= SIDE)).toEqual([]);
    });
  });

  it("a restart gives the start state", () => {
    forAnyGame((setup, actions, seed) => {
      const states = statesOf(setup, [...actions, "restart"], { seed });
      expect(states.at(-1)).toEqual(states[0]);
    });
  });

  it("a seed repeats, with or without a trace", () => {
    forAnyGame((setup, actions, seed) => {
      expect(statesOf(setup, actions, { seed, trace: new Trace() })).toEqual(statesOf(setup, actions, { seed }));
    });
  });

  it("the seed matters only where the trace says that chance does", () => {
    forAnyGame((setup, actions, seed) => {
      const trace = new Trace();
      const states = statesOf(setup, actions, { seed, trace });
      if (!trace.unsettled.has("chance")) expect(statesOf(setup, actions, { seed: seed + 1 })).toEqual(states);
    });
  });

  it("undoing every turn puts every object back on its tile", () => {
    const places = ({ objects }: BabaState) => objects.map(({ name, x, y }) => `${name} ${x},${y}`).sort();
    forAnyGame((setup, actions, seed) => {
      const states = statesOf(setup, [...actions, ...actions.map(() => "undo" as const)], { seed });
      expect(places(states.at(-1) as BabaState)).toEqual(places(states[0] as BabaState));
    });
  });
});
