import { GameError } from "../game.ts";
import { isInteger, isMap } from "../json.ts";
import { definedWords, objectNameOf, ownNounsOf } from "./board/names.ts";
import { checkSize, checkVocabularySize } from "./limits.ts";
import { RULESETS, type Ruleset, rulesetOf } from "./ruleset.ts";
import { type BabaObject, type BabaSetup, FACINGS, type Facing, ICON_STATES } from "./types.ts";

type Fields = Record<string, unknown>;

/** Checks a setup that may be anything at all, and gives a copy that shares nothing with it. */
export function checkSetup(input: unknown): BabaSetup {
  const fields = fieldsOf(input, "the setup");
  const version = versionOf(fields);
  const width = sideOf(fields, "width");
  const height = sideOf(fields, "height");
  if (!Array.isArray(fields.objects)) throw malformed(`objects must be a list, but is ${describe(fields.objects)}`);
  checkSize(width, height, fields.objects.length);
  const objects = Array.from(fields.objects, (object, index) =>
    checkObject(object, `objects[${index}]`, width, height),
  );
  const vocabulary = vocabularyOf(fields);
  checkWords(rulesetOf(version), objects, vocabulary);
  return { ...(version && { version }), width, height, objects, ...(vocabulary && { vocabulary }) };
}

/** A short form of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (value === undefined) return "missing";
  if (Array.isArray(value)) return "a list";
  return Object(value) === value ? "an object" : String(value);
}

function malformed(problem: string): GameError {
  return new GameError("malformed-setup", problem);
}

function fieldsOf(value: unknown, what: string): Fields {
  if (isMap(value)) return value;
  throw malformed(`${what} must be an object, but is ${describe(value)}`);
}

function versionOf({ version }: Fields): BabaSetup["version"] {
  if (version === undefined || version === "480") return version;
  throw malformed(`version must be the string "480", or be left out for version 448, but is ${describe(version)}`);
}

function sideOf(fields: Fields, key: string): number {
  const side = fields[key];
  if (isInteger(side) && side >= 1) return side;
  throw malformed(`${key} must be a whole number of at least 1, but is ${describe(side)}`);
}

function checkObject(value: unknown, where: string, width: number, height: number): BabaObject {
  const fields = fieldsOf(value, where);
  const { name, x, y, dir } = fields;
  if (typeof name !== "string" || name === "") {
    throw malformed(`${where} needs a name, but its name is ${describe(name)}`);
  }
  if (!isInteger(x) || !isInteger(y) || x < 0 || y < 0 || x >= width || y >= height) {
    const place = `x is ${describe(x)} and y is ${describe(y)}`;
    throw malformed(`${where}, ${describe(name)}, is not on the ${width} by ${height} board: ${place}`);
  }
  if (!FACINGS.includes(dir as Facing)) {
    throw malformed(
      `${where}, ${describe(name)}, needs a dir of ${FACINGS.join(", ")}, but its dir is ${describe(dir)}`,
    );
  }
  // Adding 0 turns -0 into 0.
  const object = { name, x: x + 0, y: y + 0, dir: dir as Facing };
  return fields.icon === undefined && fields.path === undefined ? object : { ...object, ...checkRole(fields, where) };
}

function checkRole({ name, icon, path }: Fields, where: string): Pick<BabaObject, "icon" | "path"> {
  const object = `${where}, ${describe(name)},`;
  if (icon !== undefined && path !== undefined)
    throw malformed(`${object} has both icon and path, but may have only one`);
  if (path === undefined) {
    const state = ICON_STATES.find((known) => known === icon);
    if (state) return { icon: state };
    throw malformed(`${object} may have an icon of ${ICON_STATES.join(", ")}, but its icon is ${describe(icon)}`);
  }
  if (path !== true)
    throw malformed(`${object} may have a path of true or none at all, but its path is ${describe(path)}`);
  if (name === "level") throw malformed(`${object} has path, but a level icon cannot start as a path`);
  return { path };
}

function vocabularyOf({ vocabulary }: Fields): string[] | undefined {
  if (vocabulary === undefined) return undefined;
  if (!Array.isArray(vocabulary)) throw malformed(`vocabulary must be a list of names, but is ${describe(vocabulary)}`);
  checkVocabularySize(vocabulary.length);
  return Array.from(vocabulary, (name, index) => {
    if (typeof name === "string" && objectNameOf(name) !== "") return name;
    throw malformed(`vocabulary[${index}] must be a name, but is ${describe(name)}`);
  });
}

/** A word that the game lacks is a noun of the level's own, so the level must define it or have an object of that name. */
function checkWords(ruleset: Ruleset, objects: readonly BabaObject[], vocabulary: readonly string[] = []): void {
  let ownNouns: ReadonlySet<string> | undefined;
  const isIn = ({ words, nouns }: Ruleset, word: string): boolean => words.has(word) || nouns.has(word);
  objects.forEach(({ name }, index) => {
    const word = objectNameOf(name);
    if (word === name || isIn(ruleset, word)) return;
    ownNouns ??= new Set([...ownNounsOf(objects), ...definedWords(ruleset, vocabulary)]);
    if (ownNouns.has(word)) return;
    const what = isIn(RULESETS[480], word)
      ? 'a word of version 480, but the setup does not say "version": "480"'
      : "no word of the game";
    throw malformed(`objects[${index}], ${describe(name)}, is ${what}, and no object is named ${describe(word)}`);
  });
}
