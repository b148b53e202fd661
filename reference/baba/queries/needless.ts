import { DIRECTIONS, type Direction, NONE } from "../board/direction.ts";
import type { Empty, Subject, Thing } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { asksForPower, consultsRules, isPlain, type Rule } from "../table/rule.ts";
import { perTable } from "../table/table.ts";
import { COLOURS, type Property } from "../vocabulary.ts";
import type { World } from "../world/world.ts";
import { meets } from "./meets.ts";
import { afterReverse, count, emptiesUnder, holders, is, isOnLevelLayer, rulesWith, thingsUnder } from "./query.ts";

// The tests that the game makes although it does not need their answers. They show in two ways only: by fixing the
// answer that POWERED remembers, and by running into the limit of nesting. Where neither can happen they are not made.

const OF_LOOKER: readonly Property[] = ["open", "shut", "phantom"];
const OF_LOOKED_AT: readonly Property[] = ["stop", "push", "pull", "swap"];
const OF_EMPTY: readonly Property[] = [
  "open",
  "shut",
  "melt",
  "hot",
  "defeat",
  "you",
  "you2",
  "win",
  "bonus",
  "end",
  "done",
  "boom",
];

const hasPowered = perTable(({ rules }) => rules.some(({ conditions }) => conditions.some(asksForPower)));

const rulesOfLooks = perTable((table) =>
  (["phantom", ...COLOURS] as const).flatMap((property) => table.with(property)).filter(canRunAway),
);

/** Whether it can matter when a rule is tested. */
export function hasPowerMemory(world: World): boolean {
  return world.ruleset.has["baba.cond.power-memory"] && hasPowered(world.table);
}

/** Makes some tests, and notes for which quirk, in case one of them is the first to ask for power. */
function needlessly({ scratch }: World, clause: ClauseId, ask: () => void): void {
  const outer = scratch.needlessTest;
  scratch.needlessTest ??= clause;
  ask();
  scratch.needlessTest = outer;
}

// Each function below tests `hasPowerMemory` and leaves the rest to a second, so that other boards pay for no closure.

/** The refresh that turns nobody. */
export function askAtRefresh(world: World): void {
  if (hasPowerMemory(world)) askForDirections(world);
}

function askForDirections(world: World): void {
  needlessly(world, "baba.cond.power-asked-by-refresh", () => {
    for (const { name } of DIRECTIONS) holders(world, name as Property);
  });
}

/** A YOU phase with no key. */
export function askOnWait(world: World, property: "you" | "you2"): void {
  if (hasPowerMemory(world)) askOfPlayers(world, property);
}

function askOfPlayers(world: World, property: Property): void {
  needlessly(world, "baba.cond.power-asked-by-waiting", () => {
    const empties = world.table.withFor(property, "empty").flatMap((rule) => emptiesUnder(world, rule));
    for (const player of [...holders(world, property), ...empties]) {
      is(world, player, "sleep");
      askAboutStuck(world, player, NONE);
    }
  });
}

/** Whoever looks at a tile, ahead or behind. */
export function askAsLooker(world: World, asker: Thing): void {
  if (hasPowerMemory(world)) askOfLooker(world, asker);
}

function askOfLooker(world: World, asker: Thing): void {
  needlessly(world, "baba.cond.power-asked-by-looking", () => {
    for (const property of OF_LOOKER) is(world, asker, property);
    world.table.withFor("eat", asker.kind).some((rule) => meets(world, rule, asker));
  });
}

/** A thing on that tile. One that is leaving, or is about to be eaten or unlocked, is spared most of the questions. */
export function askAsLookedAt(world: World, thing: Thing, direction: Direction, isSpared: boolean): void {
  if (hasPowerMemory(world)) askOfLookedAt(world, thing, direction, isSpared);
}

function askOfLookedAt(world: World, thing: Thing, direction: Direction, isSpared: boolean): void {
  needlessly(world, "baba.cond.power-asked-by-looking", () => {
    is(world, thing, "weak");
    if (!isSpared) for (const property of OF_LOOKED_AT) is(world, thing, property);
  });
  if (!isSpared) askAboutStuck(world, thing, direction);
}

export function askAboutStuck(world: World, subject: Subject, direction: Direction): void {
  if (hasPowerMemory(world)) askWhatSticks(world, subject, direction);
}

function askWhatSticks(world: World, subject: Subject, direction: Direction): void {
  needlessly(world, "baba.cond.power-asked-by-stuck", () => {
    const isStill = is(world, subject, "still");
    const isHeld = is(world, world.level, "hold") && subject.sort !== "level" && isOnLevelLayer(world, subject);
    if (!isStill && !isHeld && direction !== NONE) is(world, subject, afterReverse(world, subject, direction).locked);
  });
}

/** An empty, as its end-of-turn effects begin. */
export function askOfEmpty(world: World, empty: Empty): void {
  if (!hasPowerMemory(world)) return;
  needlessly(world, "baba.cond.power-asked-by-empties", () => {
    is(world, empty, "safe");
    for (const property of OF_EMPTY) count(world, empty, property);
  });
}

/** PLAY, which has its place among the effects though it changes nothing. */
export function askAboutPlay(world: World): void {
  if (hasPowerMemory(world)) askAtEffect(world, rulesWith(world, "play"));
}

/** EAT is tested for the empties too, which eat nothing by standing still. */
export function askEmptiesToEat(world: World): void {
  if (hasPowerMemory(world)) askAtEffect(world, world.table.withFor("eat", "empty"));
}

/** The victims of an effect are listed even if there is nothing to harm them. */
export function askForHolders(world: World, ...properties: readonly Property[]): void {
  if (hasPowerMemory(world)) askForVictims(world, properties);
}

function askForVictims(world: World, properties: readonly Property[]): void {
  needlessly(world, "baba.cond.power-asked-by-effects", () => {
    for (const property of properties) holders(world, property);
  });
}

function askAtEffect(world: World, rules: readonly Rule[]): void {
  needlessly(world, "baba.cond.power-asked-by-effects", () => {
    for (const rule of rules) thingsUnder(world, rule);
  });
}

/** A rule that names LEVEL is tested for the whole level, even if it says nothing about it. */
export function askOfLevelRule(world: World, rule: Rule): void {
  if (rule.conditions.length > 0 && isTestedInVain(world, rule) && canRunAway(rule))
    testUnused(world, rule, world.level);
}

function isTestedInVain({ ruleset }: World, { subject, verb, target }: Rule): boolean {
  const isAboutLevel = isPlain(subject, "level");
  if (!isAboutLevel && !isPlain(target, "level")) return false;
  if (verb !== "is" && verb !== "eat") return !ruleset.has["baba.cond.power-asked-by-effects"];
  return !isAboutLevel || target.not;
}

/** The rules that decide how objects are drawn. */
export function askAboutLooks(world: World): void {
  for (const rule of rulesOfLooks(world.table)) {
    if (!rule.subject.not) for (const unit of world.board.ofKind(rule.subject.word)) testUnused(world, rule, unit);
  }
}

function canRunAway({ conditions }: Rule): boolean {
  return conditions.some(consultsRules);
}

/** Quirk `baba.loop.unused-rule`: tests that nest too deep doom the level, whoever wanted to know. */
function testUnused(world: World, rule: Rule, subject: Subject): void {
  const { doom } = world.state;
  meets(world, rule, subject);
  world.events?.quirk("baba.loop.unused-rule", rule, world.state.doom !== doom);
}
