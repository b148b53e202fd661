import { objectNameOf } from "../../reference/baba/board/names.ts";
import { rulesetOf } from "../../reference/baba/ruleset.ts";
import { VERSIONS, type Version } from "../../reference/baba/types.ts";
import { nearest } from "../hints.ts";
import { type Board, BoardError, wordOf } from "./notation.ts";

type NamedBoard = Board & { vocabulary?: readonly string[] };

/** The names on a board that one of the versions could not start with. `text` is the board as it was written. */
export function misnamedIn(board: NamedBoard, text: string, versions: readonly string[]): BoardError[] {
  const faults = VERSIONS.filter((version) => versions.includes(version)).map((one) => faultsIn(board, text, one));
  return faults.find((errors) => errors.length > 0) ?? [];
}

function faultsIn({ objects, vocabulary = [] }: NamedBoard, text: string, version: Version): BoardError[] {
  const { words, nouns } = rulesetOf(version);
  const rows = text.split("\n").flatMap((line, row) => (line.trim() === "" ? [] : [row]));
  const lastRowOf = new Map(objects.map(({ name, y }) => [name, rows[y] ?? 0]));
  const defined = new Set([...lastRowOf.keys(), ...vocabulary.map(objectNameOf)]);
  const errors = [...lastRowOf].flatMap(([name, row]) => {
    const word = wordOf(name);
    if (word === undefined) {
      if (!words.has(name) || name === "level") return [];
      return new BoardError(
        row,
        `"${name}" in small letters is an object, not the word`,
        `write ${name.toUpperCase()}`,
      );
    }
    if (words.has(word) || nouns.has(word) || defined.has(word)) return [];
    const later = VERSIONS.find((other) => rulesetOf(other).words.has(word) || rulesetOf(other).nouns.has(word));
    if (later)
      return new BoardError(
        row,
        `${word.toUpperCase()} is a word of version ${later} alone`,
        `choose that version; in a case, write "versions: [${later}]"`,
      );
    const close = nearest(word, [...words.keys(), ...nouns]);
    const fix = close
      ? `did you mean ${close.toUpperCase()}?`
      : `for a noun of your own, put an object "${word}" on the board, or list it under "vocabulary"`;
    return new BoardError(row, `${word.toUpperCase()} is not a word of the game`, fix);
  });
  const pathIcon = objects.find(({ name, path }) => name === "level" && path);
  if (!pathIcon) return errors;
  const fix = "use another object, such as line(path)";
  return [new BoardError(rows[pathIcon.y] ?? 0, "a level icon cannot start as a path", fix), ...errors];
}
