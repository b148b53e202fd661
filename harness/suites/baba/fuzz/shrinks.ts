import { wordOf } from "../../../../model/baba/notation.ts";
import { isOnBoard } from "../../../../model/baba/pieces.ts";
import type { Scenario } from "../../../../model/case.ts";
import { ACTIONS, type BabaObject, type BabaSetup } from "../../../../reference/baba/types.ts";
import type { Edit, Script } from "../../../fuzz/fuzzing.ts";
import { distinct, range, withoutChunks } from "../../../fuzz/lists.ts";
import { AXES, type Axis, DIRECTION_KEYS, isText, setupOf, withObjects } from "./edits.ts";
import { fewerLines, joinedSentences, meetings, retypeset, shorterSentences, unspelled } from "./line-edits.ts";
import { fewerNouns, simplerWords } from "./word-edits.ts";
import { BY_SIMPLICITY, NOUNS } from "./words.ts";

const SIDE = { x: "width", y: "height" } as const;
const KEYS_BY_SIMPLICITY: readonly unknown[] = distinct([...DIRECTION_KEYS, ...ACTIONS]);

export const SHRINKS: readonly ((script: Script) => Edit[])[] = [
  startLater,
  fewerKeys,
  fewerLines,
  fewerObjects,
  shorterSentences,
  unspelled,
  smallerBoard,
  fewerNouns,
  meetings,
  simplerWords,
  retypeset,
  joinedSentences,
  tidier,
];

/** Steps outweigh objects, those the board's size, and that the choice of words, keys, facings and IDs. */
export function weight({ setup, actions }: Scenario): number {
  const { width, height, objects } = setup as BabaSetup;
  const rank = ({ name }: BabaObject): number => BY_SIMPLICITY.indexOf(wordOf(name) ?? name) + 1 || NOUNS.length + 1;
  const details = [
    ...objects.map((object) => 2 * rank(object) + Number(object.dir !== "right")),
    // An expected board may leave out its last rows, so what moves is best at the top.
    ...objects.map((object) => (isText(object) ? 0 : object.y)),
    ...objects.map((object, index) => Number(inColumnOrder(object, objects[index + 1] ?? object) > 0)),
    ...actions.map((action) => KEYS_BY_SIMPLICITY.indexOf(action) / KEYS_BY_SIMPLICITY.length),
  ];
  const detail = Math.round(KEYS_BY_SIMPLICITY.length * details.reduce((sum, part) => sum + part, 0));
  return ((actions.length * 1e3 + objects.length) * 1e2 + width + height) * 1e6 + detail;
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

function fewerObjects(script: Script): Edit[] {
  return withoutChunks(setupOf(script).objects).map((objects) => withObjects(script, () => objects));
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
