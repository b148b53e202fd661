import type { Board } from "../board/board.ts";
import { Direction } from "../board/direction.ts";
import type { TurnRecord } from "../board/history.ts";
import type { Blueprint, Marks, Unit } from "../board/things.ts";
import type { Conditional } from "../table/rule.ts";
import { perTable } from "../table/table.ts";
import { wording } from "../table/wording.ts";
import { FACINGS } from "../types.ts";
import type { Ability } from "../vocabulary.ts";
import type { Derived } from "./derived.ts";
import type { State } from "./state.ts";
import type { World } from "./world.ts";

// The key holds whatever can decide the answer to a direction, a wait or a tick. Hidden state that only a certain word
// can bring to light is left out of a level in which that word cannot occur, so that a solver meets a position once.

const PRINTABLE = 0x20;
const MOST_ARGUMENTS = 8192;

type Part = (world: World) => unknown;

/** For what only undo can show, what is set before it is next read, and what only has to be unique. */
const IRRELEVANT = undefined;

function onlyWith(words: readonly (Ability | "level")[], part: Part): Part {
  return (world) => (words.some((word) => world.dictionary.mayOccur(word)) ? part(world) : "");
}

function onlyWithClock(part: Part): Part {
  return onlyWith(["level"], onlyWith(["auto"], part));
}

/** Each field of the state must say what the key has of it. */
const STATE: Record<keyof State, Part | typeof IRRELEVANT> = {
  board: ({ board }) => layoutOf(board),
  level: ({ level }) => `${level.x} ${level.y} ${level.facing.name}`,
  history: onlyWith(["back"], ({ history }) => JSON.stringify([...history.records()].map(pastOf), withNamedDirections)),
  knownNouns: ({ state }) => JSON.stringify([...state.knownNouns]),
  nextTag: onlyWith(["back"], ({ state }) => state.nextTag),
  stale: ({ state }) => state.stale,
  namedByUndo: ({ state, derived }) => state.namedByUndo.some((id) => derived.bearingOnRules.has(id)),
  hidden: ({ state, board }) => placesOf(board, state.hidden),
  anyMarked: IRRELEVANT,
  idle: IRRELEVANT,
  autoCount: ({ state }) => state.autoCount,
  firstKey: onlyWithClock(({ state }) => state.firstKey?.name),
  secondKey: onlyWithClock(({ state }) => state.secondKey.name),
  chance: ({ state }) => state.chance,
  dice: diceOf,
  bonus: ({ state }) => state.bonus,
  doom: ({ state }) => state.doom,
  ruin: ({ state }) => state.ruin,
  exit: ({ state }) => state.exit,
  into: ({ state }) => (state.exit === "transformed" ? JSON.stringify(state.into) : ""),
};

const DERIVED: Record<keyof Derived, Part | typeof IRRELEVANT> = {
  table: (world) => rulesOf(world.table) + sourcesOf(world),
  bearingOnRules: ({ derived, board }) => placesOf(board, derived.bearingOnRules),
  tagsBearingOnRules: onlyWith(["back"], ({ derived }) => [...derived.tagsBearingOnRules]),
};

function ofEachObject(fieldOf: (unit: Unit, world: World) => unknown): Part {
  return (world) => JSON.stringify(world.board.units.map((unit) => fieldOf(unit, world)));
}

/** Likewise for the hidden state of an object. */
const OBJECTS: Record<Exclude<keyof (Blueprint & Marks), "name" | "facing">, Part | typeof IRRELEVANT> = {
  tag: onlyWith(
    ["back"],
    ofEachObject(({ tag }) => tag),
  ),
  original: onlyWith(
    ["revert"],
    ofEachObject(({ original, name }) => original !== name && original),
  ),
  role: ({ board }) => board.units.reduce((roles, { role }, place) => (role ? `${roles}${place}${role}` : roles), ""),
  keeper: onlyWith(
    ["hold"],
    pointersOf(({ keeper }) => keeper),
  ),
  followed: onlyWith(
    ["follow"],
    pointersOf(({ followed }) => followed),
  ),
  backMark: onlyWith(
    ["back"],
    ofEachObject(({ backMark }) => backMark),
  ),
  floating: onlyWith(["float"], ({ board }) => placesWhere(board, ({ floating }) => floating)),
  broken: onlyWith(["broken"], ({ board }) => placesWhere(board, ({ broken }) => broken)),
};

const SETTING = { dictionary: ({ dictionary }: World) => dictionary.signature };

const PARTS = [SETTING, STATE, DERIVED, OBJECTS].flatMap((parts) => Object.values(parts).flatMap((part) => part ?? []));

export function keyOf(world: World): string {
  return PARTS.map((part) => part(world)).join("|");
}

/** Tags only have to be unique, so one that is pointed at is given as the place in ID order of its first bearer. */
function pointersOf(tagOf: (unit: Unit) => number | undefined): Part {
  return ({ board: { units } }) => {
    const places = new Map(units.map(({ tag }, place) => [tag as number | undefined, place] as const).reverse());
    return units.map((unit) => places.get(tagOf(unit)));
  };
}

/**
 * The objects in ID order, at three characters each, and then the names that those refer to. Between two actions every
 * object is inside the border, and no limit lets a character's code reach the surrogates.
 */
function layoutOf({ width, height, units }: Board): string {
  const names: string[] = [];
  const placeOfName: number[] = [];
  const codes: number[] = new Array(3 * units.length);
  let end = 0;
  for (const { meaning, tile, facing } of units) {
    placeOfName[meaning.number] ??= names.push(meaning.name) - 1;
    codes[end++] = PRINTABLE + (placeOfName[meaning.number] as number);
    codes[end++] = PRINTABLE + tile.x * FACINGS.length + facing.number;
    codes[end++] = PRINTABLE + tile.y;
  }
  let layout = `${width} ${height} ${units.length} `;
  // A call takes only so many arguments.
  for (let from = 0; from < end; from += MOST_ARGUMENTS)
    layout += String.fromCharCode(...codes.slice(from, from + MOST_ARGUMENTS));
  return layout + JSON.stringify(names);
}

/** The places in ID order of some objects. Their IDs would tell how many objects have come and gone. */
function placesWhere(board: Board, isWanted: (unit: Unit) => boolean): string {
  let places = "";
  board.units.forEach((unit, place) => {
    if (isWanted(unit)) places += `${place} `;
  });
  return places;
}

function placesOf(board: Board, ids: ReadonlySet<number>): string {
  return ids.size === 0 ? "" : placesWhere(board, ({ id }) => ids.has(id));
}

const rulesOf = perTable(({ rules, listed, crashes, members }) => {
  const wordings = [rules, listed, crashes].map((list) => list.map(wording).join());
  return JSON.stringify([wordings, [...members]], withoutWords);
});

/** Which objects spell each rule. It decides whether HIDE leaves the rule unlisted, and whether it supports WORD. */
const sourcesOf = onlyWith(["hide", "word"], ({ board, table }) => {
  const places = new Map(board.units.map(({ id }, place) => [id, place]));
  return JSON.stringify(table.listed.map(({ words }) => words.flat().map(({ id, name }) => places.get(id) ?? name)));
});

function diceOf({ state, table, board }: World): string {
  if (!state.dice) return "";
  const lists: Conditional[] = [...table.rules, ...table.crashes, ...[...table.members.values()].flat()];
  const dice = [...state.dice].map(([list, shown]) => [lists.indexOf(list), [...shown]]);
  return JSON.stringify([dice, board.units.map(({ id }) => id)]);
}

function withoutWords(field: string, value: unknown): unknown {
  return field === "words" ? undefined : value;
}

/** What BACK can see of a record. */
function pastOf({ entries, counts, bearingOnRules }: TurnRecord): unknown {
  return [entries, counts, [...bearingOnRules]];
}

function withNamedDirections(_: string, value: unknown): unknown {
  return value instanceof Direction ? value.name : value;
}
