/** What a scenario asks of a partial engine that only playing it on the reference shows. */

import type { ClauseId } from "../../reference/baba/clauses.ts";
import type { BabaEvent } from "../../reference/baba/event.ts";
import { startBaba } from "../../reference/baba/index.ts";
import type { BabaState } from "../../reference/baba/types.ts";
import { type GameOptions, Trace } from "../../reference/game.ts";
import type { Scenario } from "../case.ts";
import type { Declaration } from "../declaration.ts";
import { type Fields, isMap } from "../fields.ts";
import { resultsOf } from "../replay.ts";
import type { PlayedUses } from "../suite.ts";
import { compare } from "./compare.ts";
import { renameNouns } from "./nouns.ts";
import { piecesIn } from "./pieces.ts";
import { rulesetIn } from "./ruleset.ts";
import { LACKS_IN_SETUP, usesOf } from "./uses.ts";

const BABA = { start: startBaba };

/** How an entry of `lacks` shows: in any state of the game, or in any event. */
interface Sign {
  state?(state: BabaState): boolean;
  event?(event: BabaEvent): boolean;
}

const LIMIT: ClauseId = "baba.limit.six-per-tile";

/** A rule may also hold twice without being listed twice, as under BABA IS MOVE with ALL IS MOVE. */
const REPEAT: ClauseId = "baba.move.steps";

/** The clauses of the level's area that ask nothing of the whole level. */
const BESIDE_THE_LEVEL: readonly ClauseId[] = [
  "baba.level.all-done",
  "baba.level.done-miscounted",
  "baba.level.icon-target",
  "baba.level.not-ordinary",
  "baba.level.tick",
];

/** A limit dooms the level too, but that is no rule of the level's. */
function isOfWholeLevel({ clause, kind, objects }: BabaEvent): boolean {
  if (kind === "stage" || BESIDE_THE_LEVEL.includes(clause)) return false;
  return clause.startsWith("baba.level.") || (kind !== "doomed" && objects.some(({ id }) => id === "level"));
}

const SIGNS: Record<string, Sign> = {
  "no-facing": { state: ({ objects }) => objects.some(({ dir }) => dir === "none") },
  limits: {
    state: ({ status }) => status === "too-complex" || status === "infinite-loop",
    event: ({ clause }) => clause === LIMIT,
  },
  "repeated-rules": {
    state: ({ rules }) => new Set(rules).size < rules.length,
    event: ({ clause }) => clause === REPEAT,
  },
  "whole-level": {
    state: ({ status, level }) => status === "transformed" || level.x !== 0 || level.y !== 0 || level.dir !== "down",
    event: isOfWholeLevel,
  },
};

/** The trace has these as features. */
const TRACED = ["transform", "stacked-text"];

export const LACKS: readonly string[] = [...TRACED, ...Object.keys(LACKS_IN_SETUP), "id-order", ...Object.keys(SIGNS)];

/** A rule rests on the very name of a noun, so that no other can stand in for it. */
const NAMED_NOUN = "named-noun";

/** Skipping costs more than playing only where an engine has few words, and such an engine plays only 448. */
const MOST_FORESEEN_WORDS = 6;

export function usesInPlay(
  scenario: Scenario,
  { words, nouns, lacks = [] }: Declaration,
  foreseen?: readonly string[],
): PlayedUses {
  if (!words && !nouns && lacks.every((lack) => lack in LACKS_IN_SETUP)) return { uses: [] };
  const found = (!mendsQuirks(lacks) && foreseen) || foundInPlay(scenario, lacks);
  return {
    uses: found.filter((use) => use !== NAMED_NOUN),
    ...(nouns && renameNouns(setupIn(scenario), nouns, found.includes(NAMED_NOUN))),
  };
}

/** Quirks are left out: few engines name one, and watching for them takes far longer. */
export function foresee(scenario: Scenario): string[] | undefined {
  const shown = usesOf(scenario);
  const isSmall = shown.filter((use) => use.startsWith("words:")).length <= MOST_FORESEEN_WORDS;
  if (!isSmall || setupIn(scenario).version !== undefined) return undefined;
  return foundInPlay(scenario, LACKS).filter((use) => !shown.includes(use));
}

function setupIn({ setup }: Scenario): Fields {
  return isMap(setup) ? setup : {};
}

function mendsQuirks(lacks: readonly string[]): boolean {
  return lacks.some((lack) => !LACKS.includes(lack));
}

function foundInPlay(scenario: Scenario, lacks: readonly string[]): string[] {
  const setup = setupIn(scenario);
  const { trace, shown } = watch(scenario, setup, lacks);
  const { features, quirks } = trace;
  const spelled = [...features]
    .filter((feature) => feature.startsWith("word:"))
    .map((feature) => feature.slice("word:".length))
    .filter((word) => rulesetIn(setup).words.has(word));
  const lacked = [...TRACED.filter((lack) => features.has(lack)), ...shown, ...quirks];
  return [
    ...spelled.map((word) => `words:${word}`),
    ...lacked.map((lack) => `lacks:${lack}`),
    ...(features.has(NAMED_NOUN) ? [NAMED_NOUN] : []),
  ];
}

/** Plays a scenario, and keeps no state, so that a long one takes no more memory. */
function watch(scenario: Scenario, setup: Fields, lacks: readonly string[]): { trace: Trace; shown: Set<string> } {
  const signs = Object.entries(SIGNS).filter(([lack]) => lacks.includes(lack));
  const [trace, shown] = [new Trace(), new Set<string>()];
  const onEvent = (event: BabaEvent): void => {
    for (const [lack, sign] of signs) if (sign.event?.(event)) shown.add(lack);
  };
  const listens = signs.some(([, { event }]) => event);
  const featuresOnly = !mendsQuirks(lacks);
  const options = { trace, quickTrace: true, featuresOnly, ...(listens && { onEvent }) } as GameOptions;
  const reversed = resultsOf(BABA, { ...scenario, setup: { ...setup, objects: piecesIn(setup.objects).toReversed() } });
  const watchesOrder = lacks.includes("id-order");
  for (const { state } of resultsOf(BABA, scenario, options)) {
    for (const [lack, sign] of signs) if (state && sign.state?.(state as BabaState)) shown.add(lack);
    if (watchesOrder && !shown.has("id-order") && differ(state, reversed.next().value?.state)) shown.add("id-order");
  }
  return { trace, shown };
}

function differ(one: Fields = {}, other: Fields = {}): boolean {
  return Object.keys(one).some((field) => compare(field, one[field], other[field], "literal").length > 0);
}
