import type { Scenario } from "../../../../model/case.ts";
import { type CardsAction, type CardsState, ERROR_CLAUSES, type ErrorCode } from "../../../../reference/cards/index.ts";
import type { JsonPath } from "../../../files/json-places.ts";
import type { Edit, PlayedScenario } from "../../../fuzz/fuzzing.ts";
import { distinct, range, withoutChunks } from "../../../fuzz/lists.ts";
import { carriedOver, isEditable } from "./carry-over.ts";
import { changed, type Flow, flowsOf, nodeCount, placesIn, type Setup } from "./design.ts";
import { bypasses, earlyEnds, reachablePart, renumbered, simplerOperands } from "./flow-edits.ts";

/** The maps and lists whose entries may go, and the fields that may be absent. */
const COLLECTIONS =
  /^(cardsets|cardset_comparisons|methods|parameters?|(default_|user_)?properties|config|successors|options|prop_pair)$/;
const PRESENTATION = ["position", "assets", "display", "returns", "hasReturn"];
const OPTIONAL = /^(compare_flow|timer|count|default|lower_bound|upper_bound)$/;

const OF_SOUND_RULES: readonly ((played: PlayedScenario) => Edit[])[] = [
  fewerActions,
  withoutPresentation,
  (played) => fewerEntries(played, 4),
  (played) => flowEdits(played, earlyEnds),
  (played) => flowEdits(played, bypasses),
  (played) => flowEdits(played, simplerOperands),
  fewerPlayers,
  (played) => fewerEntries(played, Number.POSITIVE_INFINITY),
  simplerValues,
  simplerActions,
  (played) => flowEdits(played, renumbered),
];

/** Those edits lean on a design's shape, which one that does not load may not have. */
export const SHRINKS: readonly ((played: PlayedScenario) => Edit[])[] = [
  ...OF_SOUND_RULES.map((editsOf) => (played: PlayedScenario) => (failsToLoad(played) ? [] : editsOf(played))),
  (played) =>
    (failsToLoad(played) ? placesIn(played.setup, Number.POSITIVE_INFINITY) : []).map(({ path }) => () => ({
      setup: changed(played.setup, path, undefined),
      actions: [],
    })),
];

export function failsToLoad({ results: [start] }: PlayedScenario): boolean {
  const code = start?.error?.code as ErrorCode | undefined;
  return code !== undefined && (code === "malformed-setup" || ERROR_CLAUSES[code]?.startsWith("cards.load.") === true);
}

/** A step weighs as much as two nodes, and both far outweigh the length of the text and the size of its numbers. */
export function weight({ setup, actions }: Scenario): number[] {
  const text = JSON.stringify([setup, actions]);
  const digits = (text.match(/\d/g) ?? []).reduce((sum, digit) => sum + Number(digit), 0);
  return [nodeCount((setup as Setup).design) + 2 * actions.length, text.length * 10 + digits];
}

/** The scenario with another setup, and with only some of its actions if their indices are given. */
function revised(
  played: PlayedScenario,
  setup: Setup,
  kept: readonly number[] = range(played.actions.length),
): Scenario {
  const actions = kept.map((index) => ({
    action: played.actions[index] as CardsAction,
    before: played.results[index]?.state as CardsState | undefined,
  }));
  return { setup, actions: carriedOver(actions, setup) };
}

function designEdit(played: PlayedScenario, path: JsonPath, to: () => unknown): Edit {
  return () => revised(played, changed(played.setup as Setup, ["design", ...path], to()));
}

function fewerActions(played: PlayedScenario): Edit[] {
  return withoutChunks(range(played.actions.length)).map((kept) => () => revised(played, played.setup as Setup, kept));
}

function fewerEntries(played: PlayedScenario, depth: number): Edit[] {
  const mayGo = ({ path }: { path: JsonPath }): boolean => {
    const [parent, key] = [String(path.at(-2)), String(path.at(-1))];
    return (
      COLLECTIONS.test(parent) ||
      (COLLECTIONS.test(key) && key !== "cardsets") ||
      (OPTIONAL.test(key) && path[0] !== "cardset_comparisons")
    );
  };
  const places = placesIn((played.setup as Setup).design, depth).filter(mayGo);
  return places.map(({ path }) => designEdit(played, path, () => undefined));
}

/** What the editor saves for people, all at once and then a key at a time. */
function withoutPresentation(played: PlayedScenario): Edit[] {
  const without = (keys: string[]): unknown =>
    JSON.parse(
      JSON.stringify((played.setup as Setup).design, (key, value) => (keys.includes(key) ? undefined : value)),
    );
  return [PRESENTATION, ...PRESENTATION.map((key) => [key])].map((keys) => designEdit(played, [], () => without(keys)));
}

function fewerPlayers(played: PlayedScenario): Edit[] {
  const setup = played.setup as Setup;
  const { players } = setup;
  const lists = [players, ...(players.length > 1 ? withoutChunks(players).toReversed() : [])];
  return lists.map((fewer) => () => revised(played, { ...setup, players: fewer, player_count: fewer.length }));
}

function simplerValues(played: PlayedScenario): Edit[] {
  return placesIn((played.setup as Setup).design, Number.POSITIVE_INFINITY).flatMap(({ path, value }) => {
    const isNumber = typeof value === "number" && path.at(-1) !== "type";
    const isName = typeof value === "string" && /^(player|card)_\d+$/.test(value);
    const numbers = isNumber ? distinct([0, 1, Math.trunc(value / 2), value - Math.sign(value)]) : [];
    const names = isName ? ["table_0", value.startsWith("card") ? "card_1" : "player_0"] : [];
    return [...numbers, ...names]
      .filter((simpler) => simpler !== value)
      .map((simpler) => designEdit(played, path, () => simpler));
  });
}

function simplerActions({ setup, actions }: PlayedScenario): Edit[] {
  return (actions as CardsAction[]).flatMap((action, index) => {
    if (!isEditable(action)) return [];
    const { player, cards = [] } = action;
    const simpler = [
      { player, cards },
      ...[0, 1].map((choice) => ({ player, choice })),
      ...withoutChunks(cards).map((fewer) => ({ ...action, cards: fewer })),
    ];
    return simpler.map((other) => () => ({ setup, actions: actions.with(index, other) }));
  });
}

function flowEdits(played: PlayedScenario, editsOf: (flow: Flow) => (() => Flow)[]): Edit[] {
  return flowsOf((played.setup as Setup).design).flatMap(({ path, flow }) =>
    editsOf(flow).map((edit) => designEdit(played, path, () => reachablePart(edit()))),
  );
}
