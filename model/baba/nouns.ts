import { objectNameOf } from "../../reference/baba/board/names.ts";
import type { Result } from "../../reference/session.ts";
import type { Fields } from "../fields.ts";
import type { Fit } from "../suite.ts";
import { textOf, wordOf } from "./notation.ts";
import { isPiece, piecesIn } from "./pieces.ts";
import { rulesetIn } from "./ruleset.ts";

/** It has a base rule of its own, so no other noun can stand in for it, nor it for another. */
const CURSOR = "cursor";

/** Moves a scenario's plain nouns onto an engine's fixed ones. Those that the engine has keep their names. */
export function renameNouns(setup: Fields, fixed: readonly string[], namesMatter: boolean): Fit {
  const { words } = rulesetIn(setup);
  const defined = Array.isArray(setup.vocabulary) ? setup.vocabulary.filter((name) => typeof name === "string") : [];
  const used = new Set([...piecesIn(setup.objects).map(({ name }) => name), ...defined].map(objectNameOf));
  const foreign = [...used].filter((noun) => !words.has(noun) && !fixed.includes(noun));
  const spells = [...used].some((word) => words.get(word)?.class === "letter");
  if (spells || foreign.includes(CURSOR) || (namesMatter && foreign.length > 0)) return { unmet: ["nouns:any"] };
  const spare = fixed.filter((noun) => !used.has(noun) && !words.has(noun) && noun !== CURSOR);
  if (spare.length < foreign.length) return { unmet: ["nouns:more"] };
  if (foreign.length === 0) return { unmet: [] };

  const there = new Map(foreign.map((noun, index) => [noun, spare[index] ?? noun]));
  const back = new Map([...there].map(([noun, standIn]) => [standIn, noun]));
  const restore = (result: Result): Result =>
    result.state ? { ...result, state: renamed(result.state, back) } : result;
  return { unmet: [], translation: { setup: renamed(setup, there), restore } };
}

/** A setup or a state under other nouns. What is malformed stays as it is, for the comparison to report. */
function renamed(fields: Fields, nouns: ReadonlyMap<string, string>): Fields {
  const noun = (word: string): string => nouns.get(word) ?? word;
  const name = (old: string): string => {
    const word = wordOf(old);
    return word === undefined ? noun(old) : textOf(noun(word));
  };
  const inList = (key: string, change: (item: unknown) => unknown): Fields => {
    const list = fields[key];
    return Array.isArray(list) ? { [key]: list.map(change) } : {};
  };
  return {
    ...fields,
    ...inList("objects", (object) => (isPiece(object) ? { ...object, name: name(object.name) } : object)),
    ...inList("vocabulary", (entry) => (typeof entry === "string" ? name(entry) : entry)),
    ...inList("into", (target) => (typeof target === "string" ? name(target) : target)),
    ...inList("rules", (rule) => (typeof rule === "string" ? rule.split(" ").map(noun).join(" ") : rule)),
  };
}
