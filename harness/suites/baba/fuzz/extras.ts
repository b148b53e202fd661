/** The parts of a setup that only some engines are sent: its version, the roles of icons and paths, and its vocabulary. */

import { withoutRole } from "../../../../model/baba/notation.ts";
import { piecesIn } from "../../../../model/baba/pieces.ts";
import { LACKS_IN_SETUP } from "../../../../model/baba/uses.ts";
import type { Declaration } from "../../../../model/declaration.ts";
import { isMap } from "../../../../model/fields.ts";
import { type BabaObject, type BabaSetup, ICON_STATES } from "../../../../reference/baba/types.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import type { Adapted, Edit, PlayedScenario } from "../../../fuzz/fuzzing.ts";
import { withoutChunks } from "../../../fuzz/lists.ts";
import { isText, setupOf, withObjects } from "./edits.ts";
import type { Theme } from "./theme.ts";

export function withExtras(dice: Dice, theme: Theme, board: BabaSetup): BabaSetup {
  const withRole = (object: BabaObject): BabaObject => {
    if (object.name === "level") return dice.chance(0.7) ? { ...object, icon: dice.pick(ICON_STATES) } : object;
    if (isText(object) || !dice.chance(0.35)) return object;
    return dice.chance(0.6) ? { ...object, path: true } : { ...object, icon: dice.pick(ICON_STATES) };
  };
  const defined = theme.hasVocabulary && [...theme.words, ...theme.nouns].filter(() => dice.chance(0.7));
  return {
    ...(theme.version && { version: theme.version }),
    ...board,
    ...(theme.hasRoles && { objects: board.objects.map(withRole) }),
    ...(defined && { vocabulary: defined }),
  };
}

/** Nearly every real level has facings and a vocabulary, and is much the same level without them. */
export function adapted(given: unknown, { extras, lacks }: Declaration): Adapted {
  if (!isMap(given)) return { setup: given, warnings: [] };
  const { vocabulary, ...rest } = given;
  const objects = piecesIn(given.objects);
  const dropsVocabulary = vocabulary !== undefined && !extras?.includes("vocabulary");
  const dropsFacings = lacks?.includes("setup-facing") && LACKS_IN_SETUP["setup-facing"]?.(objects);
  return {
    setup: {
      ...(dropsVocabulary ? rest : given),
      ...(dropsFacings && { objects: objects.map((object) => ({ ...object, dir: "right" })) }),
    },
    warnings: [
      ...(dropsVocabulary ? ["it is played without its vocabulary, an extra that the engine does not declare"] : []),
      ...(dropsFacings ? ["it is played with everything facing right, as the engine lacks setup-facing"] : []),
    ],
  };
}

export function fewerExtras(played: PlayedScenario): Edit[] {
  const { version, vocabulary, ...board } = setupOf(played);
  const plainer: BabaSetup[] = [
    { ...board, ...(vocabulary && { vocabulary }) },
    { ...(version && { version }), ...board },
    ...withoutChunks(vocabulary ?? []).map((fewer) => ({ ...setupOf(played), vocabulary: fewer })),
  ];
  const plain = (object: BabaObject): BabaObject => withoutRole(object) as BabaObject;
  return [
    ...plainer.map((setup) => () => ({ setup, actions: played.actions })),
    withObjects(played, (objects) => objects.map(plain)),
    ...board.objects.flatMap((object, index) =>
      object.icon || object.path ? [withObjects(played, (objects) => objects.with(index, plain(object)))] : [],
    ),
  ];
}

export function extrasCount({ version, vocabulary, objects }: BabaSetup): number {
  const roles = objects.filter(({ icon, path }) => icon || path).length;
  return roles + (version ? 1 : 0) + (vocabulary ? vocabulary.length + 1 : 0);
}
