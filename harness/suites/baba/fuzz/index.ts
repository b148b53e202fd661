import { inVersion } from "../../../../model/baba/levels/level.ts";
import { withoutFacing, wordOf } from "../../../../model/baba/notation.ts";
import { misplaced, misturned, piecesIn, writesRoles } from "../../../../model/baba/pieces.ts";
import { rulesetIn } from "../../../../model/baba/ruleset.ts";
import type { Fields } from "../../../../model/fields.ts";
import { plural } from "../../../../model/text.ts";
import type { BabaSetup, BabaState } from "../../../../reference/baba/types.ts";
import { LEVEL_FILE } from "../../../cases/paths.ts";
import type { Fuzzing, PlayedScenario } from "../../../fuzz/fuzzing.ts";
import { distinct } from "../../../fuzz/lists.ts";
import type { ReferenceGame } from "../../../fuzz/reference-game.ts";
import { readLevel } from "../levels/level.ts";
import { writeExpectation } from "../writing.ts";
import { isKnown } from "./bounds.ts";
import { runErrands, stageOf } from "./errands.ts";
import { adapted, withExtras } from "./extras.ts";
import { collapsesAtOnce, pressKeys } from "./keys.ts";
import { layOut } from "./layout.ts";
import { writeSentences } from "./sentences.ts";
import { SHRINKS, weight } from "./shrinks.ts";
import { holdersOf } from "./sight.ts";
import { drawTheme } from "./theme.ts";
import { variants } from "./word-edits.ts";
import { familyOf } from "./words.ts";

/** How often a board that wrecks itself is drawn again. Some stay, since that too is to be tested. */
const SECOND_CHANCE = 0.75;

export const babaFuzzing: Fuzzing = {
  generate(dice, declaration, start) {
    const theme = drawTheme(dice, declaration);
    const begin = (): ReferenceGame => start(withExtras(dice, theme, layOut(dice, theme, writeSentences(dice, theme))));
    let game = begin();
    while (dice.chance(SECOND_CHANCE) && collapsesAtOnce(game)) game = begin();
    pressKeys(dice, theme, declaration, game);
    return game;
  },
  isKnown,
  ownFiles: LEVEL_FILE,
  readOwn(path) {
    const { file, setup, versions, warnings } = readLevel(path);
    return { file, setups: versions.map((version) => inVersion(setup, version)), warnings };
  },
  adapted,
  explore: runErrands,
  stageOf,
  isLively,
  shrinks: SHRINKS,
  weight,
  size: sizeOf,
  traits,
  variants,
  symptomOf: (path) => path.replace(/\[\d+\]|\..*/g, ""),
  decisive: ["objects", "status"],
  expectation,
};

function sizeOf(setup: unknown): string {
  const { objects, version } = setup as BabaSetup;
  return `${version ? `version ${version}, ` : ""}${plural(objects.length, "object")}`;
}

/** Whether some turn changes the status, the rules, what exists, or the place of anything that is not YOU. */
function isLively({ results }: PlayedScenario): boolean {
  const beyondWalking = (state: BabaState): string => {
    const { status, rules, objects, level } = state;
    const walkers = holdersOf(state, "you", "you2");
    const rest = objects.map(({ name, x, y }) => (walkers.includes(name) ? name : `${name} ${x} ${y}`));
    return JSON.stringify([status, rules.toSorted(), rest.sort(), level]);
  };
  const [first, ...later] = results.flatMap(({ state }) => (state ? [state as BabaState] : []));
  const atFirst = first && beyondWalking(first);
  return later.some((state) => beyondWalking(state) !== atFirst);
}

function traits({ setup, actions, traces }: PlayedScenario): string[][] {
  const names = (setup as BabaSetup).objects.map(({ name }) => wordOf(name) ?? name);
  const words = names
    .filter((word) => rulesetIn(setup).words.has(word) && !["is", "you", "and"].includes(word))
    .map(familyOf);
  const keys = actions
    .map(String)
    .flatMap((key) => (key.endsWith("2") ? ["second keys"] : /undo|restart|tick/.test(key) ? [key] : []));
  const traced = (feature: string): string[] => (traces.at(-1)?.features.includes(feature) ? [feature] : []);
  return [
    distinct([
      ...words,
      ...keys,
      ...traced("transform"),
      ...(writesRoles(setup) ? ["icons"] : []),
      ...("vocabulary" in (setup as BabaSetup) ? ["vocabulary"] : []),
    ]),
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
