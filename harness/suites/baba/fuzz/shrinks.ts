import { inColumnOrder, wordOf } from "../../../../model/baba/notation.ts";
import { boardOf, isOnBoard } from "../../../../model/baba/pieces.ts";
import type { Scenario } from "../../../../model/case.ts";
import { ACTIONS, type BabaObject, type BabaSetup } from "../../../../reference/baba/types.ts";
import type { Edit, PlayedScenario } from "../../../fuzz/fuzzing.ts";
import { distinct, range, withoutChunks } from "../../../fuzz/lists.ts";
import { AXES, type Axis, DIRECTION_KEYS, isText, setupOf, withObjects } from "./edits.ts";
import { extrasCount, fewerExtras } from "./extras.ts";
import { fewerLines, joinedSentences, meetings, retypeset, shorterSentences, unspelled } from "./line-edits.ts";
import { fewerNouns, simplerWords } from "./word-edits.ts";
import { BY_SIMPLICITY, NOUNS } from "./words.ts";

const SIDE = { x: "width", y: "height" } as const;
const KEYS_BY_SIMPLICITY: readonly unknown[] = distinct([...DIRECTION_KEYS, ...ACTIONS]);

export const SHRINKS: readonly ((played: PlayedScenario) => Edit[])[] = [
  startLater,
  fewerKeys,
  fewerLines,
  fewerObjects,
  fewerExtras,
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

/** Steps outweigh objects, those the extras, then the board's size, and last the choice of words, keys, facings and IDs. */
export function weight(scenario: Scenario): number[] {
  const [{ width, height, objects }, { actions }] = [setupOf(scenario), scenario];
  const rank = ({ name }: BabaObject): number => BY_SIMPLICITY.indexOf(wordOf(name) ?? name) + 1 || NOUNS.length + 1;
  const details = [
    ...objects.map((object) => 2 * rank(object) + Number(object.dir !== "right")),
    // An expected board may leave out its last rows, so what moves is best at the top.
    ...objects.map((object) => (isText(object) ? 0 : object.y)),
    ...objects.map((object, index) => Number(inColumnOrder(object, objects[index + 1] ?? object) > 0)),
    ...actions.map((action) => KEYS_BY_SIMPLICITY.indexOf(action) / KEYS_BY_SIMPLICITY.length),
  ];
  const detail = Math.round(KEYS_BY_SIMPLICITY.length * details.reduce((sum, part) => sum + part, 0));
  return [actions.length, objects.length, extrasCount(setupOf(scenario)), width + height, detail];
}

/** The board as it stands after some steps becomes the setup. */
function startLater(played: PlayedScenario): Edit[] {
  const setup = setupOf(played);
  // In a long game, ever fewer of the earlier steps are tried.
  return range(played.actions.length)
    .map((nth) => Math.max(nth, Math.floor(1.3 ** nth) - 1))
    .filter((back) => back < played.actions.length)
    .map((back) => played.actions.length - back)
    .flatMap((steps) => {
      const objects = boardOf(setup, played.results[steps]?.state?.objects).objects as BabaObject[];
      const canStart = objects.every((object) => isOnBoard(setup, object) && object.dir !== "none");
      return canStart ? [() => ({ setup: { ...setup, objects }, actions: played.actions.slice(steps) })] : [];
    });
}

/** A move and its undoing can only go together. */
function fewerKeys({ setup, actions }: PlayedScenario): Edit[] {
  const withoutPairs = range(Math.max(0, actions.length - 2)).map((start) => actions.toSpliced(start, 2));
  return [...withoutChunks(actions), ...withoutPairs].map((fewer) => () => ({ setup, actions: fewer }));
}

function fewerObjects(played: PlayedScenario): Edit[] {
  return withoutChunks(setupOf(played).objects).map((objects) => withObjects(played, () => objects));
}

function smallerBoard(played: PlayedScenario): Edit[] {
  const setup = setupOf(played);
  const without = (axis: Axis, line: number): BabaSetup => ({
    ...setup,
    [SIDE[axis]]: setup[SIDE[axis]] - 1,
    objects: setup.objects
      .filter((object) => object[axis] !== line)
      .map((object) => (object[axis] > line ? { ...object, [axis]: object[axis] - 1 } : object)),
  });
  return AXES.filter((axis) => setup[SIDE[axis]] > 1).flatMap((axis) =>
    range(setup[SIDE[axis]]).map((line) => () => ({ setup: without(axis, line), actions: played.actions })),
  );
}

function tidier(played: PlayedScenario): Edit[] {
  const { setup, actions } = played;
  const faceRight = (object: BabaObject): BabaObject => ({ ...object, dir: "right" });
  return [
    withObjects(played, (objects) => objects.map(faceRight)),
    withObjects(played, (objects) => objects.toSorted(inColumnOrder)),
    ...setupOf(played).objects.map((object, index) => withObjects(played, (all) => all.with(index, faceRight(object)))),
    ...actions.flatMap((_, index) =>
      [...DIRECTION_KEYS, "wait"].map((key) => () => ({ setup, actions: actions.with(index, key) })),
    ),
  ];
}
