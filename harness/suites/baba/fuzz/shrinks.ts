import { ACTIONS, type BabaObject, type BabaSetup } from "../../../../reference/baba/types.ts";
import { WORDS } from "../../../../reference/baba/vocabulary.ts";
import { textOf, wordOf } from "../../../../reports/games/baba/notation.ts";
import { isOnBoard } from "../../../../reports/games/baba/pieces.ts";
import type { Edit, Script } from "../../../fuzz/fuzzing.ts";
import { distinct, range, withoutChunks } from "../../../fuzz/lists.ts";
import type { Scenario } from "../../suite.ts";
import { BY_SIMPLICITY, familyOf, INERT, NOUNS } from "./words.ts";

type Axis = "x" | "y";

const AXES: readonly Axis[] = ["x", "y"];
const ACROSS = { x: "y", y: "x" } as const;
const SIDE = { x: "width", y: "height" } as const;
const DIRECTION_KEYS: readonly string[] = ["right", "left", "up", "down"];
const KEYS_BY_SIMPLICITY: readonly unknown[] = distinct([...DIRECTION_KEYS, ...ACTIONS]);

export const SHRINKS: readonly ((script: Script) => Edit[])[] = [
  startLater,
  fewerKeys,
  fewerLines,
  fewerObjects,
  shorterSentences,
  smallerBoard,
  fewerNouns,
  simplerWords,
  tidier,
];

/** Steps outweigh objects, those the board's size, and that the choice of words, keys, facings and IDs. */
export function weight({ setup, actions }: Scenario): number {
  const { width, height, objects } = setup as BabaSetup;
  const rank = ({ name }: BabaObject): number => BY_SIMPLICITY.indexOf(wordOf(name) ?? name) + 1 || NOUNS.length + 1;
  const details = [
    ...objects.map((object) => 2 * rank(object) + Number(object.dir !== "right")),
    ...objects.map((object, index) => Number(inColumnOrder(object, objects[index + 1] ?? object) > 0)),
    ...actions.map((action) => KEYS_BY_SIMPLICITY.indexOf(action) / KEYS_BY_SIMPLICITY.length),
  ];
  const detail = Math.round(KEYS_BY_SIMPLICITY.length * details.reduce((sum, part) => sum + part, 0));
  return ((actions.length * 1e3 + objects.length) * 1e2 + width + height) * 1e6 + detail;
}

function setupOf({ setup }: Scenario): BabaSetup {
  return setup as BabaSetup;
}

function withObjects(script: Script, change: (objects: readonly BabaObject[]) => readonly BabaObject[]): Edit {
  return () => ({ setup: { ...setupOf(script), objects: change(setupOf(script).objects) }, actions: script.actions });
}

function inColumnOrder(a: BabaObject, b: BabaObject): number {
  return a.x - b.x || a.y - b.y;
}

/** The board as it stands after some steps becomes the setup. */
function startLater(script: Script): Edit[] {
  const setup = setupOf(script);
  return range(script.actions.length)
    .map((back) => script.actions.length - back)
    .flatMap((steps) => {
      const objects = (script.results[steps]?.state?.objects ?? []) as BabaObject[];
      const canStart = objects.every((object) => isOnBoard(setup, object) && object.dir !== "none");
      return canStart ? [() => ({ setup: { ...setup, objects }, actions: script.actions.slice(steps) })] : [];
    });
}

/** A move and its undoing can only go together. */
function fewerKeys({ setup, actions }: Script): Edit[] {
  const withoutPairs = range(Math.max(0, actions.length - 2)).map((start) => actions.toSpliced(start, 2));
  return [...withoutChunks(actions), ...withoutPairs].map((fewer) => () => ({ setup, actions: fewer }));
}

/** Each unbroken line of two or more words. */
function linesOf({ objects }: BabaSetup): { axis: Axis; words: BabaObject[] }[] {
  const text = objects.filter(({ name }) => wordOf(name) !== undefined);
  return AXES.flatMap((axis) => {
    const at = (from: BabaObject, steps: number): BabaObject[] =>
      text.filter((word) => word[ACROSS[axis]] === from[ACROSS[axis]] && word[axis] === from[axis] + steps);
    const lineFrom = (first: BabaObject): BabaObject[] => {
      const words: BabaObject[] = [];
      for (let steps = 0; at(first, steps).length > 0; steps++) words.push(...at(first, steps));
      return words;
    };
    const firsts = text.filter(
      (word) => at(word, -1).length === 0 && at(word, 1).length > 0 && at(word, 0)[0] === word,
    );
    return firsts.map((first) => ({ axis, words: lineFrom(first) }));
  });
}

function fewerLines(script: Script): Edit[] {
  const { objects } = setupOf(script);
  const kinds = distinct(objects.map(({ name }) => name)).filter((name) => wordOf(name) === undefined);
  const groups = [
    ...linesOf(setupOf(script)).map(({ words }) => words),
    ...kinds.map((kind) => objects.filter(({ name }) => name === kind)),
  ];
  return groups.map((group) => withObjects(script, (all) => all.filter((object) => !group.includes(object))));
}

function fewerObjects(script: Script): Edit[] {
  return withoutChunks(setupOf(script).objects).map((objects) => withObjects(script, () => objects));
}

/** Takes a few tiles out of a line and closes the gap, as a condition, a NOT or an AND cannot go otherwise. */
function shorterSentences(script: Script): Edit[] {
  const lines = linesOf(setupOf(script)).filter(({ words }) => words.length > 3);
  return lines.flatMap(({ axis, words }) =>
    [3, 2, 1].flatMap((count) =>
      distinct(words.map((word) => word[axis])).map((start) =>
        withObjects(script, (objects) =>
          objects.flatMap((object) => {
            if (!words.includes(object) || object[axis] < start) return [object];
            return object[axis] < start + count ? [] : [{ ...object, [axis]: object[axis] - count }];
          }),
        ),
      ),
    ),
  );
}

function smallerBoard(script: Script): Edit[] {
  const setup = setupOf(script);
  const without = (axis: Axis, line: number): BabaSetup => ({
    ...setup,
    [SIDE[axis]]: setup[SIDE[axis]] - 1,
    objects: setup.objects
      .filter((object) => object[axis] !== line)
      .map((object) => (object[axis] > line ? { ...object, [axis]: object[axis] - 1 } : object)),
  });
  return AXES.filter((axis) => setup[SIDE[axis]] > 1).flatMap((axis) =>
    range(setup[SIDE[axis]]).map((line) => () => ({ setup: without(axis, line), actions: script.actions })),
  );
}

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

/** Merges two nouns, or gives one a plainer name. Then the same for one piece of text, such as ALL or NOT's noun. */
function fewerNouns(script: Script): Edit[] {
  const nouns = wordsIn(script).filter(isNoun);
  const targets = distinct([...nouns.filter((noun) => !WORDS.has(noun)), ...NOUNS.slice(0, nouns.length)]);
  const whole = nouns.flatMap((noun) =>
    targets.map((target) => withObjects(script, (all) => renamed(all, noun, target))),
  );
  const single = setupOf(script).objects.flatMap((object, index) => {
    const word = wordOf(object.name);
    const names = word === undefined ? [textOf(object.name)] : isNoun(word) ? targets.map(textOf) : [];
    return names.map((name) => withObjects(script, (all) => all.with(index, { ...object, name })));
  });
  return [...whole, ...single];
}

function simplerWords(script: Script): Edit[] {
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

function tidier(script: Script): Edit[] {
  const { setup, actions } = script;
  const faceRight = (object: BabaObject): BabaObject => ({ ...object, dir: "right" });
  return [
    withObjects(script, (objects) => objects.map(faceRight)),
    withObjects(script, (objects) => objects.toSorted(inColumnOrder)),
    ...setupOf(script).objects.map((object, index) => withObjects(script, (all) => all.with(index, faceRight(object)))),
    ...actions.flatMap((_, index) =>
      [...DIRECTION_KEYS, "wait"].map((key) => () => ({ setup, actions: actions.with(index, key) })),
    ),
  ];
}
