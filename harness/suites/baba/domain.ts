/** What a Baba state can hold. It is generous, as a case may guard against what only a faulty engine would give. */

import { textOf, wordOf } from "../../../model/baba/notation.ts";
import { startOf } from "../../../model/baba/pieces.ts";
import type { Scenario } from "../../../model/case.ts";
import { isMap } from "../../../model/fields.ts";
import { suggest } from "../../../model/hints.ts";
import { FACINGS, STATUSES } from "../../../reference/baba/types.ts";
import { EVERY_WORD, NOUNS_OF_480, STANDARD_NOUNS } from "../../../reference/baba/vocabulary.ts";
import type { Domain, Objection } from "../../cases/vacuous.ts";

export function domainOf({ setup, actions }: Scenario): Domain {
  const { width, height, objects } = startOf(setup);
  const defined = isMap(setup) && Array.isArray(setup.vocabulary) ? setup.vocabulary.map(String) : [];
  let known: Set<string> | undefined;
  const nouns = (): Set<string> => {
    known ??= new Set([
      ...STANDARD_NOUNS,
      ...NOUNS_OF_480,
      ...[...objects.map(({ name }) => name), ...defined].flatMap(nounsIn),
    ]);
    return known;
  };
  // LEVEL IS REVERT turns the level into "revert".
  const name: Objection = (written: string) => {
    const word = wordOf(written);
    const exists = word === undefined ? written === "level" || written === "revert" : EVERY_WORD.has(word);
    if (exists || nouns().has(word ?? written)) return undefined;
    const lower = written.toLowerCase();
    const fix =
      EVERY_WORD.has(lower) || nouns().has(lower)
        ? `names are in small letters, and text is written as "${textOf(lower)}"`
        : suggest(lower, [...nouns(), ...[...nouns(), ...EVERY_WORD.keys()].map(textOf)]);
    return [`no object can be named "${written}"`, fix];
  };
  // An engine without a border would let an object go a tile further in each turn.
  const within = (side: number): Domain => ({
    objection: (place: number) =>
      place < -1 - actions.length || place > side + actions.length
        ? [`no object can reach ${place}`, `the board's tiles count from 0 to ${side - 1}`]
        : undefined,
  });
  return {
    fields: {
      status: { values: STATUSES },
      bonus: { values: [true, false] },
      level: { fields: { x: {}, y: {}, dir: { values: FACINGS } } },
      into: { items: { objection: name } },
      objects: { items: { fields: { name: { objection: name }, x: within(width), y: within(height) } } },
      rules: { items: { objection: (line: string) => objectionToRule(line, nouns()) } },
    },
  };
}

/** An object's name is a noun even if a later version has made a word of it. */
function nounsIn(name: string): string[] {
  const word = wordOf(name);
  return word === undefined ? [name] : EVERY_WORD.has(word) ? [] : [word];
}

/** What letters spell for PLAY. */
const NOTE = /^[a-g](sharp|flat)?[4-6]?$/;
const SHOWN_AS = new Map([...EVERY_WORD.values()].map(({ name, shown }) => [shown, name]));
const MIMIC_MARK = " (mimic)";
const ONE_RULE = 'write one line of the pause screen, such as "baba on rock & key is not win"';

function objectionToRule(line: string, nouns: ReadonlySet<string>): ReturnType<Objection> {
  const refuse = (fix: string): [string, string] => [`"${line}" is never listed`, fix];
  const isCopy = line.endsWith(MIMIC_MARK);
  const written = (isCopy ? line.slice(0, -MIMIC_MARK.length) : line).split(" ").filter((word) => word !== "&");
  const words: string[] = [];
  for (let at = 0; at < written.length; at++) {
    const word = written[at] ?? "";
    const long = SHOWN_AS.get(`${word} ${written[at + 1]}`);
    const shown = EVERY_WORD.get(word)?.shown ?? word;
    // In a copy, a condition may have brackets, and then keeps its internal name.
    if (!long && !isCopy && shown !== word) return refuse(`${word.toUpperCase()} is listed as "${shown}"`);
    words.push(long ?? (isCopy ? word.replace(/[()]/g, "") : word));
    if (long) at += 1;
  }
  const unknown = words.find((word) => word !== "" && !EVERY_WORD.has(word) && !nouns.has(word) && !NOTE.test(word));
  if (unknown) return refuse(`"${unknown}" is no word here; ${suggest(unknown, [...EVERY_WORD.keys(), ...nouns])}`);
  const verb = words.findIndex((word) => EVERY_WORD.get(word)?.class === "verb" && !nouns.has(word));
  const target = words.slice(words[verb + 1] === "not" ? verb + 2 : verb + 1);
  const isOneRule = verb > 0 && target.length === 1 && target[0] !== "not" && !/ (and|not not) /.test(` ${line} `);
  return isOneRule ? undefined : refuse(ONE_RULE);
}
