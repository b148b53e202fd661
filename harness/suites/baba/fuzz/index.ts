import { withoutFacing, wordOf } from "../../../../model/baba/notation.ts";
import { misplaced, misturned, piecesIn } from "../../../../model/baba/pieces.ts";
import type { Fields } from "../../../../model/fields.ts";
import { plural } from "../../../../model/text.ts";
import type { BabaSetup, BabaState } from "../../../../reference/baba/types.ts";
import { WORDS } from "../../../../reference/baba/vocabulary.ts";
import type { Fuzzing, Script } from "../../../fuzz/fuzzing.ts";
import { distinct } from "../../../fuzz/lists.ts";
import { writeExpectation } from "../writing.ts";
import { hasEnded, isKnown } from "./bounds.ts";
import { collapsesAtOnce, pressKeys } from "./keys.ts";
import { layOut } from "./layout.ts";
import { writeSentences } from "./sentences.ts";
import { SHRINKS, weight } from "./shrinks.ts";
import { drawTheme } from "./theme.ts";
import { variants } from "./word-edits.ts";
import { familyOf } from "./words.ts";

/** How often a board that wrecks itself is drawn again. Some stay, since that too is to be tested. */
const SECOND_CHANCE = 0.75;

export const babaFuzzing: Fuzzing = {
  generate(dice, declaration) {
    const theme = drawTheme(dice, declaration);
    let setup = layOut(dice, theme, writeSentences(dice, theme));
    while (collapsesAtOnce(setup) && dice.chance(SECOND_CHANCE))
      setup = layOut(dice, theme, writeSentences(dice, theme));
    return { setup, actions: pressKeys(dice, theme, setup, declaration.actions) };
  },
  isKnown,
  isOver: ({ state = {} }) => hasEnded(state),
  isLively,
  shrinks: SHRINKS,
  weight,
  size: (setup) => plural((setup as BabaSetup).objects.length, "object"),
  traits,
  variants,
  symptomOf: (path) => path.replace(/\[\d+\]|\..*/g, ""),
  decisive: ["objects", "status"],
  expectation,
};

/** Whether some turn changes the status, the rules, what exists, or the place of anything that is not YOU. */
function isLively({ results, actions }: Script): boolean {
  const beyondWalking = ({ status, rules, objects, level }: BabaState): string => {
    const walkers = rules.filter((rule) => / is you2?$/.test(rule)).flatMap((rule) => rule.split(" "));
    const rest = objects.map(({ name, x, y }) => (walkers.includes(name) ? name : `${name} ${x} ${y}`));
    return JSON.stringify([status, rules.toSorted(), rest.sort(), level]);
  };
  const views = results.map(({ state }) => beyondWalking(state as BabaState));
  return actions.some((_, step) => views[step] !== views[step + 1]);
}

function traits({ setup, actions, traces }: Script): string[][] {
  const names = (setup as BabaSetup).objects.map(({ name }) => wordOf(name) ?? name);
  const words = names.filter((word) => WORDS.has(word) && !["is", "you", "and"].includes(word)).map(familyOf);
  const keys = actions
    .map(String)
    .flatMap((key) => (key.endsWith("2") ? ["second keys"] : /undo|restart/.test(key) ? [key] : []));
  const traced = (feature: string): string[] => (traces.at(-1)?.features.includes(feature) ? [feature] : []);
  return [
    distinct([...words, ...keys, ...traced("transform")]),
    [...(names.includes("and") ? ["and"] : []), ...traced("stacked-text")],
  ];
}

/** A facing is written only where it is the facing that is wrong. */
function expectation(field: string, expected: unknown, actual: unknown, setup: unknown): Fields {
  if (field !== "objects") return writeExpectation({ [field]: expected }, setup);
  const [right, wrong] = [piecesIn(expected), piecesIn(actual)];
  const { missing, extra } = misplaced(right, wrong);
  const turned = missing.length + extra.length > 0 ? [] : misturned(right, wrong).missing;
  const matters = ({ name, x, y }: (typeof right)[number]): boolean =>
    turned.some((piece) => piece.name === name && piece.x === x && piece.y === y);
  return writeExpectation({ objects: right.map((piece) => (matters(piece) ? piece : withoutFacing(piece))) }, setup);
}
