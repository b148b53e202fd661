/** Edits that work on whole lines of text. */

import { textOf, wordOf } from "../../../../model/baba/notation.ts";
import type { BabaObject, BabaSetup } from "../../../../reference/baba/types.ts";
import { EVERY_WORD, STANDARD_NOUNS } from "../../../../reference/baba/vocabulary.ts";
import type { Edit, PlayedScenario } from "../../../fuzz/fuzzing.ts";
import { distinct, range } from "../../../fuzz/lists.ts";
import { AXES, type Axis, isText, setupOf, withObjects } from "./edits.ts";

const ACROSS = { x: "y", y: "x" } as const;
/** With more things than this, trying each on every other's tile is not worth its cost. */
const FEW_THINGS = 5;
/** AND is one more word for a reader to suspect, so it is brought in only to get down to this many objects. */
const FEW_OBJECTS = 12;

interface Line {
  axis: Axis;
  words: BabaObject[];
}

/** Each unbroken line of two or more words. */
function linesOf({ objects }: BabaSetup): Line[] {
  const text = objects.filter(isText);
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

export function fewerLines(played: PlayedScenario): Edit[] {
  const { objects } = setupOf(played);
  const kinds = distinct(objects.filter((object) => !isText(object)).map(({ name }) => name));
  const groups = [
    ...linesOf(setupOf(played)).map(({ words }) => words),
    ...kinds.map((kind) => objects.filter(({ name }) => name === kind)),
  ];
  return groups.map((group) => withObjects(played, (all) => all.filter((object) => !group.includes(object))));
}

/** Takes a few tiles out of a line, as a condition, a NOT or an AND cannot go otherwise. */
export function shorterSentences(played: PlayedScenario): Edit[] {
  const lines = linesOf(setupOf(played)).filter(({ words }) => words.length > 3);
  return lines.flatMap((line) =>
    [3, 2, 1].flatMap((count) =>
      distinct(line.words.map((word) => word[line.axis])).map((start) =>
        withObjects(played, (objects) => closedUp(objects, line, start, count)),
      ),
    ),
  );
}

/** Puts a word in the place of the letters that spell it. */
export function unspelled(played: PlayedScenario): Edit[] {
  return linesOf(setupOf(played)).flatMap((line) =>
    line.words.flatMap((first, from) =>
      range(line.words.length - from).flatMap((more) => {
        const word = line.words
          .slice(from, from + more + 1)
          .map(({ name }) => wordOf(name))
          .join("");
        if (more === 0 || !(EVERY_WORD.has(word) || STANDARD_NOUNS.has(word))) return [];
        const spelled = (object: BabaObject): BabaObject =>
          object === first ? { ...first, name: textOf(word) } : object;
        return [withObjects(played, (objects) => closedUp(objects, line, first[line.axis] + 1, more).map(spelled))];
      }),
    ),
  );
}

/** Without some tiles of a line, and with the rest of it moved up. */
function closedUp(objects: readonly BabaObject[], { axis, words }: Line, start: number, count: number): BabaObject[] {
  return objects.flatMap((object) => {
    if (!words.includes(object) || object[axis] < start) return [object];
    return object[axis] < start + count ? [] : [{ ...object, [axis]: object[axis] - count }];
  });
}

/** A sentence that only serves to bring two things together can go, if they start together. */
export function meetings(played: PlayedScenario): Edit[] {
  const things = setupOf(played).objects.filter((object) => !isText(object));
  const pairs = things.flatMap((guest) => things.filter((host) => host !== guest).map((host) => ({ guest, host })));
  if (things.length > FEW_THINGS) return [];
  return linesOf(setupOf(played)).flatMap(({ words }) =>
    pairs.map(({ guest, host: { x, y } }) =>
      withObjects(played, (objects) =>
        objects
          .filter((object) => !words.includes(object))
          .map((object) => (object === guest ? { ...guest, x, y } : object)),
      ),
    ),
  );
}

/** The lines that may be the sentences: rows of text make columns too, which mostly say nothing. */
function readings(played: PlayedScenario): BabaObject[][][] {
  const lines = linesOf(setupOf(played)).filter(({ words }) => words.length >= 3);
  return [["x"], ["y"], AXES]
    .map((axes) => lines.filter(({ axis }) => axes.includes(axis)).map(({ words }) => words))
    .filter((reading) => reading.length > 0);
}

/** Sets the sentences one to a row below everything else, with the rest cropped tightly or with room to move. */
export function retypeset(played: PlayedScenario): Edit[] {
  return readings(played).flatMap((lines) => typesettings(played, lines, lines));
}

/** Makes A IS X AND Y of two sentences. */
export function joinedSentences(played: PlayedScenario): Edit[] {
  if (setupOf(played).objects.length <= FEW_OBJECTS) return [];
  const opening = (line: readonly BabaObject[]): string => `${line[0]?.name} ${line[1]?.name}`;
  const joinings = (lines: BabaObject[][], host: BabaObject[]): Edit[] =>
    lines.flatMap((guest) => {
      const [, verb, ...targets] = guest;
      if (guest === host || !verb || opening(guest) !== opening(host)) return [];
      const joined = [...host, { ...verb, name: textOf("and") }, ...targets];
      return typesettings(played, lines, [...lines.filter((line) => line !== host && line !== guest), joined]);
    });
  return readings(played).flatMap((lines) => lines.flatMap((host) => joinings(lines, host)));
}

function typesettings(played: PlayedScenario, old: readonly BabaObject[][], rows: readonly BabaObject[][]): Edit[] {
  const rest = setupOf(played).objects.filter((object) => !old.flat().includes(object));
  const [xs = [], ys = []] = AXES.map((axis) => (rest.length > 0 ? rest.map((object) => object[axis]) : [0]));
  const margins = [0, 1].flatMap((side) => [0, 1].flatMap((top) => [0, 1].map((bottom) => ({ side, top, bottom }))));
  return margins.map(({ side, top, bottom }) => () => {
    const [dx, dy] = [side - Math.min(...xs), top - Math.min(...ys)];
    const shelf = rest.length > 0 ? Math.max(...ys) + dy + 1 + bottom : 0;
    const objects = [
      ...rest.map((object) => ({ ...object, x: object.x + dx, y: object.y + dy })),
      ...rows.flatMap((row, y) => row.map((word, x) => ({ ...word, x, y: shelf + y }))),
    ];
    const width = Math.max(Math.max(...xs) + dx + 1 + side, ...rows.map(({ length }) => length));
    return {
      setup: { ...setupOf(played), width, height: Math.max(1, shelf + rows.length), objects },
      actions: played.actions,
    };
  });
}
