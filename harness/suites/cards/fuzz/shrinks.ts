import type { Scenario } from "../../../../model/case.ts";
import type { CardsAction, CardsState } from "../../../../reference/cards/index.ts";
import type { Edit, Script } from "../../../fuzz/fuzzing.ts";
import { distinct, range, withoutChunks } from "../../../fuzz/lists.ts";
import { changed, type Flow, flowsOf, nodeCount, type Path, type Setup } from "./design.ts";
import { bypasses, earlyEnds, reachablePart, renumbered, simplerOperands } from "./flow-edits.ts";
import { carriedOver } from "./moves.ts";

/** The maps and lists whose entries may go, and the fields that may be absent. */
const COLLECTIONS =
  /^(cardsets|cardset_comparisons|methods|parameters?|(default_|user_)?properties|config|successors|options|prop_pair)$/;
const OPTIONAL = /^(compare_flow|timer|count|default|lower_bound|upper_bound)$/;

export const SHRINKS: readonly ((script: Script) => Edit[])[] = [
  fewerActions,
  (script) => fewerEntries(script, 4),
  (script) => flowEdits(script, earlyEnds),
  (script) => flowEdits(script, bypasses),
  (script) => flowEdits(script, simplerOperands),
  fewerPlayers,
  (script) => fewerEntries(script, Number.POSITIVE_INFINITY),
  simplerValues,
  simplerActions,
  (script) => flowEdits(script, renumbered),
];

/** A step weighs as much as two nodes, and both far outweigh the length of the text and the size of its numbers. */
export function weight({ setup, actions }: Scenario): number {
  const text = JSON.stringify([setup, actions]);
  const digits = (text.match(/\d/g) ?? []).reduce((sum, digit) => sum + Number(digit), 0);
  return (nodeCount((setup as Setup).design) + 2 * actions.length) * 1e7 + text.length * 10 + digits;
}

/** The scenario with another setup, and with only some of its actions if their indices are given. */
function revised(script: Script, setup: Setup, kept: readonly number[] = range(script.actions.length)): Scenario {
  const actions = kept.map((index) => ({
    action: script.actions[index] as CardsAction,
    before: script.results[index]?.state as CardsState | undefined,
  }));
  return { setup, actions: carriedOver(actions, setup) };
}

function designEdit(script: Script, path: Path, to: () => unknown): Edit {
  return () => revised(script, changed(script.setup as Setup, ["design", ...path], to()));
}

/** Every value within another, the outer ones first. */
function placesIn(value: unknown, depth: number, path: Path = []): { path: Path; value: unknown }[] {
  if (typeof value !== "object" || value === null || depth === 0) return [];
  const inner = Object.entries(value).map(([key, item]) => ({ path: [...path, key], value: item }));
  return [...inner, ...inner.flatMap((place) => placesIn(place.value, depth - 1, place.path))];
}

function fewerActions(script: Script): Edit[] {
  return withoutChunks(range(script.actions.length)).map((kept) => () => revised(script, script.setup as Setup, kept));
}

function fewerEntries(script: Script, depth: number): Edit[] {
  const mayGo = ({ path }: { path: Path }): boolean => {
    const [parent, key] = [String(path.at(-2)), String(path.at(-1))];
    return (
      COLLECTIONS.test(parent) ||
      (COLLECTIONS.test(key) && key !== "cardsets") ||
      (OPTIONAL.test(key) && path[0] !== "cardset_comparisons")
    );
  };
  const places = placesIn((script.setup as Setup).design, depth).filter(mayGo);
  // What an absent list of sort keys does is in no recording.
  const known = places.filter(({ path, value }) => !(path.at(-1) === "properties" && Array.isArray(value)));
  return known.map(({ path }) => designEdit(script, path, () => undefined));
}

function fewerPlayers(script: Script): Edit[] {
  const setup = script.setup as Setup;
  const { players } = setup;
  const lists = [players, ...(players.length > 1 ? withoutChunks(players).toReversed() : [])];
  return lists.map((fewer) => () => revised(script, { ...setup, players: fewer, player_count: fewer.length }));
}

function simplerValues(script: Script): Edit[] {
  return placesIn((script.setup as Setup).design, Number.POSITIVE_INFINITY).flatMap(({ path, value }) => {
    const isNumber = typeof value === "number" && path.at(-1) !== "type";
    const isName = typeof value === "string" && /^(player|card)_\d+$/.test(value);
    const numbers = isNumber ? distinct([0, 1, Math.trunc(value / 2), value - Math.sign(value)]) : [];
    const names = isName ? ["table_0", value.startsWith("card") ? "card_1" : "player_0"] : [];
    return [...numbers, ...names]
      .filter((simpler) => simpler !== value)
      .map((simpler) => designEdit(script, path, () => simpler));
  });
}

function simplerActions({ setup, actions }: Script): Edit[] {
  return (actions as CardsAction[]).flatMap((action, index) => {
    const { player, cards = [] } = action;
    const simpler = [
      { player, cards },
      ...[0, 1].map((choice) => ({ player, choice })),
      ...withoutChunks(cards).map((fewer) => ({ ...action, cards: fewer })),
    ];
    return simpler.map((other) => () => ({ setup, actions: actions.with(index, other) }));
  });
}

function flowEdits(script: Script, editsOf: (flow: Flow) => (() => Flow)[]): Edit[] {
  return flowsOf((script.setup as Setup).design).flatMap(({ path, flow }) =>
    editsOf(flow).map((edit) => designEdit(script, path, () => reachablePart(edit()))),
  );
}
