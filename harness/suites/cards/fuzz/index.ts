import { isMap } from "../../../../model/fields.ts";
import { equals, valueAt } from "../../../../model/patterns/match.ts";
import { plural } from "../../../../model/text.ts";
import { type CardsAction, NODE_TYPES, NodeType } from "../../../../reference/cards/index.ts";
import type { Fuzzing, PlayedScenario } from "../../../fuzz/fuzzing.ts";
import { distinct } from "../../../fuzz/lists.ts";
import { BUILT_IN } from "../built-in.ts";
import { nodeCount, type Setup } from "./design.ts";
import { generate } from "./generate.ts";
import { playInEarnest } from "./moves.ts";
import { readRule, withSettledDeck } from "./own-rule.ts";
import { failsToLoad, SHRINKS, weight } from "./shrinks.ts";

/** Features of the trace, in tiers. The later ones are how a rule gets at a value, or brings one into view. */
const TIERS: readonly RegExp[] = [
  /^node:(1|2|13|15)$|^op:(10:[^0]|11|12)/,
  /^node:(5|7|9|19)$|^op:(10:0|14|6:2)/,
  /^node:(8|16|24|30)$|^op:6:1/,
];

/** Parts of a design that the trace does not tell of. They belong to the second tier. */
const UNTRACED: readonly string[] = ["prop_pair", "successors", "cardset_comparisons"];

export const cardsFuzzing: Fuzzing = {
  generate,
  isKnown: () => true,
  ownFiles: /\.json$/i,
  readOwn: readRule,
  adapted: withSettledDeck,
  explore: (dice, _declaration, game) => playInEarnest(dice, game),
  isLively: ({ results }) => results.slice(1).some(({ error }) => !error),
  shrinks: SHRINKS,
  weight,
  size: (setup) => plural(nodeCount((setup as Setup).design), "node"),
  traits,
  symptomOf,
  decisive: [
    "state",
    "status",
    "active_flow",
    "pending_action",
    "pending_action.id",
    "pending_action.player_id",
    "hands",
    "deck",
  ],
  expectation: (field, expected, actual) => ({ [field]: telling(expected, actual, field) }),
};

function traits(played: PlayedScenario): string[][] {
  const { setup, traces, actions, results } = played;
  if (failsToLoad(played)) return [[], [], [results[0]?.error?.code ?? ""]];
  const { features = [] } = traces.at(-1) ?? {};
  const [first = [], second = [], third = []] = TIERS.map((tier) =>
    features.filter((feature) => tier.test(feature)).map(nameOf),
  );
  const design = JSON.stringify((setup as Setup).design);
  const written = UNTRACED.filter((key) => design.includes(`"${key}":`));
  const errors = results.flatMap(({ error }) => (error ? [error.code] : []));
  const passes =
    (actions as (CardsAction | null)[]).some((action) => action?.cards?.length === 0) &&
    features.includes(`node:${NodeType.WaitForCards}`);
  return [first, [...second, ...written], distinct([...third, ...errors, ...(passes ? ["pass"] : [])])];
}

/** Such as `sort` for node:2, or `arithmetic 3` for op:10:3. */
function nameOf(feature: string): string {
  const [, type, operator] = feature.split(":");
  return [NODE_TYPES.get(Number(type))?.name, ...(operator ? [operator] : [])].join(" ");
}

function symptomOf(path: string): string {
  const [field = "", key = ""] = path.split(/[.[]/);
  const property = field === "table" ? key : path.split(".properties.")[1];
  // Where a rule happens to store a wrong value says nothing of the fault.
  if (property) return BUILT_IN.includes(property) ? `property ${property}` : "property";
  return key && field === "pending_action" ? `${field}.${key}` : field;
}

/** A pattern that the right value fits and the wrong one does not, made of just the parts in which they differ. */
function telling(expected: unknown, actual: unknown, key: string): unknown {
  if (expected === undefined) return { $absent: true };
  if (Array.isArray(expected) && key !== "options") {
    const others: unknown[] = Array.isArray(actual) ? actual : [];
    const idsOf = (list: readonly unknown[]): unknown[] => list.map((item) => isMap(item) && item.id);
    const sameIds = equals(idsOf(expected), idsOf(others));
    return expected.map((item, index) => {
      if (sameIds && !equals(item, others[index]))
        return { id: item.id, ...(telling(item, others[index], "") as object) };
      return key === "players" ? { id: item.id } : item.id;
    });
  }
  if (!isMap(expected)) return expected;
  const other = isMap(actual) ? actual : {};
  const differing = distinct([...Object.keys(expected), ...Object.keys(other)]).filter(
    (name) => !equals(valueAt(expected, name), valueAt(other, name)),
  );
  // A case may not name a key that its rule never mentions, but it may ask for no keys beyond the right ones.
  if (differing.some((name) => valueAt(expected, name) === undefined) && key !== "") return { $exact: expected };
  return Object.fromEntries(
    differing.map((name) => [name, telling(valueAt(expected, name), valueAt(other, name), name)]),
  );
}
