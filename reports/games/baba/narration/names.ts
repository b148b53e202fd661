/** What a sentence calls the objects in it. */

import { wordOf } from "../../../../model/baba/notation.ts";
import { tileOf } from "../../../../model/baba/pieces.ts";
import { groupBy } from "../../../../model/collections.ts";
import { clip } from "../../../../model/text.ts";
import type { EventObject } from "../../../../reference/baba/event.ts";
import { listed } from "../../../sentences.ts";

const CHARACTERS = new Set(["baba", "keke", "me", "fofo", "jiji", "badbad", "anni"]);
const MOST_KINDS = 4;

export type Namer = (objects: readonly EventObject[]) => string;

/** An object's tile is given only where the board has another of its name. */
export function namerFor(board: readonly { name: string }[]): Namer {
  const counts = groupBy(board, ({ name }) => name);
  const one = (object: EventObject): string => {
    if (object.id === "level") return "the level";
    const isAlone = object.name !== "empty" && (counts.get(object.name)?.length ?? 0) < 2;
    const kind = CHARACTERS.has(object.name) ? kindOf(object) : `the ${kindOf(object)}`;
    return isAlone ? kind : `${kind} at ${tileOf(object)}`;
  };
  return (objects) => {
    const kinds = [...groupBy(distinct(objects), ({ id, name }) => (id === "level" ? "" : name)).values()];
    const named = kinds.slice(0, MOST_KINDS).map((kind) => (kind.length > 1 ? several(kind) : kind.map(one).join()));
    const others = kinds.slice(MOST_KINDS).flat().length;
    return listed(others > 0 ? [...named, `${others} more`] : named);
  };
}

export function distinct(objects: readonly EventObject[]): EventObject[] {
  return [...groupBy(objects, ({ id }) => id).values()].flatMap((same) => same.slice(0, 1));
}

/** For what is new on the board: `a rock and Keke`. */
export function nameNew(objects: readonly EventObject[]): string {
  const one = (object: EventObject): string => {
    const kind = kindOf(object);
    if (wordOf(object.name) !== undefined) return `the ${kind}`;
    return CHARACTERS.has(object.name) ? kind : `${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`;
  };
  return listed(
    [...groupBy(objects, ({ name }) => name).values()].map((kind) =>
      kind.length > 1 ? several(kind) : kind.map(one).join(),
    ),
  );
}

function kindOf({ name }: EventObject): string {
  const word = wordOf(name);
  if (word !== undefined) return `word ${clip(word, 30).toUpperCase()}`;
  if (CHARACTERS.has(name)) return name.charAt(0).toUpperCase() + name.slice(1);
  return name === "empty" ? "empty tile" : name === "level" ? "level icon" : clip(name, 30);
}

function several(objects: readonly EventObject[]): string {
  const [first] = objects as [EventObject];
  const kind = kindOf(first);
  if (wordOf(first.name) !== undefined) return `${objects.length} words ${kind.slice("word ".length)}`;
  return `${objects.length} ${kind}${/(?:s|x|ch|sh)$/.test(kind) ? "es" : "s"}`;
}
