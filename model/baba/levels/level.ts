/** Turns the pair of files that the game's editor saves into a setup. */

import { RULESETS } from "../../../reference/baba/ruleset.ts";
import { checkSetup } from "../../../reference/baba/setup.ts";
import { type BabaObject, type BabaSetup, VERSIONS, type Version } from "../../../reference/baba/types.ts";
import { EVERY_WORD } from "../../../reference/baba/vocabulary.ts";
import { GameError } from "../../../reference/game.ts";
import { plural } from "../../text.ts";
import { wordOf } from "../notation.ts";
import { writesRoles } from "../pieces.ts";
import { changeIn } from "./changed-words.ts";
import type { Layer } from "./grid.ts";
import type { Metadata } from "./metadata.ts";
import { placeObjects } from "./objects.ts";
import type { Slot } from "./slots.ts";
import { needsVocabulary, wordsOn } from "./vocabulary.ts";

export interface Level {
  /** The path of its `.l` file. */
  file: string;
  title?: string;
  /** In the first of its versions. */
  setup: BabaSetup;
  /** Those that have its words, and in which all that it holds is settled. */
  versions: [Version, ...Version[]];
  /** What the level has and a setup cannot hold. */
  warnings: string[];
  /** Whether that includes a word, so that the setup has other rules than the level. */
  losesWords: boolean;
}

/** Bytes in a .ld file. A level's own is a few thousand. */
export const METADATA_SIZE = 1024 * 1024;

/** No setup can hold these: the property 3D, and text with no word. */
const UNPLAYED: readonly string[] = ["text_3d", "text_"];

export function levelOf(layers: readonly [Layer, ...Layer[]], metadata: Metadata, file: string): Level {
  const { board, slots: placed, warnings } = placeObjects(layers, metadata, file);
  const objects = board.objects.filter(({ name }) => !UNPLAYED.includes(name));
  const offered = metadata.offers.flatMap(({ slot }) => metadata.slots.get(slot) ?? []);
  const defined = offered.length > 0 ? offered : [...metadata.slots.values()];
  const vocabulary = [...new Set([...defined, ...objects].map(({ name }) => name))]
    .filter((name) => !UNPLAYED.includes(name))
    .sort();

  const hasLetters = [...wordsOn(objects)].some((word) => EVERY_WORD.get(word)?.class === "letter");
  const inPlay = [...placed].filter(({ name }) => !UNPLAYED.includes(name));
  const whole = { ...board, objects, vocabulary };
  const versions = versionsOf(whole, inPlay);
  const ruleset = RULESETS[versions[0]];
  const spellable = hasLetters ? defined.filter(({ name }) => ruleset.words.has(wordOf(name) ?? "")) : [];
  const lostWords = [...unplayedIn(board.objects), ...changesIn([...inPlay, ...spellable], versions[0])];
  const isNeeded = versions.some((version) => needsVocabulary(objects, vocabulary, RULESETS[version]));
  return {
    file,
    title: metadata.title,
    setup: inVersion(isNeeded ? whole : { ...board, objects }, versions[0]),
    versions,
    warnings: [...metadata.warnings, ...warnings, ...lostWords],
    losesWords: lostWords.length > 0,
  };
}

export function inVersion({ version: _, ...setup }: BabaSetup, version: Version): BabaSetup {
  return version === "448" ? setup : { version, ...setup };
}

export function canStart(setup: BabaSetup): boolean {
  try {
    return Boolean(checkSetup(setup));
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}

/** HOLD is a word of 480, but in an older level it may be a noun: the versions that read the words best are taken. */
function versionsOf(setup: BabaSetup, slots: readonly Slot[]): Level["versions"] {
  const misfits = (version: Version): number =>
    canStart(inVersion(setup, version)) ? changesIn(slots, version).length : Number.POSITIVE_INFINITY;
  const counts = VERSIONS.map(misfits);
  const [first = "448", ...others] = VERSIONS.filter((_, index) => counts[index] === Math.min(...counts));
  const knowsRoles = (version: Version): boolean => RULESETS[version].has["baba.icon.any-object"];
  return [first, ...others.filter((version) => knowsRoles(version) || !writesRoles(setup))];
}

function changesIn(slots: readonly Slot[], version: Version): string[] {
  return [...new Set(slots.flatMap((slot) => changeIn(slot, RULESETS[version]) ?? []))];
}

function unplayedIn(objects: readonly BabaObject[]): string[] {
  return UNPLAYED.flatMap((unplayed) => {
    const count = objects.filter(({ name }) => name === unplayed).length;
    return count > 0
      ? `the setup leaves out ${plural(count, "object")} named ${unplayed}, a word that is not played`
      : [];
  });
}
