import { NOTHING } from "../board/collections.ts";
import { type Direction, FALLS, NONE, NUDGES } from "../board/direction.ts";
import type { Empty, Thing } from "../board/things.ts";
import type { Outcome, Plan } from "../changes/outcomes.ts";
import { reportBecomingMany, reportWriting } from "../changes/transform-reports.ts";
import type { ClauseId } from "../clauses.ts";
import { meets } from "../queries/meets.ts";
import {
  afterReverse,
  emptiesUnder,
  floats,
  holders,
  is,
  isOnLevelLayer,
  players,
  rulesAbout,
} from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import { isPlain, type Rule } from "../table/rule.ts";
import { WordSet } from "../table/word-set.ts";
import type { Property } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import type { Keys } from "../world/keyboard.ts";
import { reportLater } from "../world/record-reports.ts";
import type { World } from "../world/world.ts";
import type { LevelStage } from "./stage.ts";

// The events of the whole level that take some working out. Nothing here changes the game.

export function reportSteering(world: World, events: Events, keys: Keys, direction: Direction, stuck: boolean): void {
  const { level } = world;
  if (direction === NONE) events.applied("baba.level.you", level);
  else events.emit("baba.level.you", stuck ? "stuck" : "stepped", level, { word: "you", direction });
  events.applied("baba.level.reverse", level, () => direction !== NONE && is(world, level, "reverse"));
  events.quirk("baba.level.still-facing", level, stuck && direction !== NONE && direction !== level.facing);
  events.quirk(
    "baba.level.you-second-keys",
    level,
    () => !stuck && keys.mode === "second" && !is(world, level, "you2"),
  );
}

export function reportSameFacing(world: World, events: Events): void {
  events.applied("baba.level.direction", world.level);
  reportLater(world.history.current, "same facing");
}

/** MOVE, NUDGE or FALL is about to move the level, or to fail to. */
export function reportDrift({ world, held, asleep }: LevelStage, events: Events, word: Property): void {
  const { level } = world;
  const fall = FALLS.get(word);
  const way = word === "move" ? level.facing : (fall ?? NUDGES.get(word));
  if (!way) return;
  const direction = events.detect(() => afterReverse(world, level, way)) ?? way;
  const sleeps = asleep && !fall;
  const clause = word === "move" ? "baba.level.move" : fall ? "baba.level.fall" : "baba.level.nudge";
  if (held || sleeps) events.emit(clause, "stuck", level, { word: held ? word : "sleep", direction });
  else events.emit(clause, fall ? "fell" : "stepped", level, { word, direction });
  events.applied("baba.level.reverse", level, () => is(world, level, "reverse"));
  if (word === "move" || sleeps) return;
  events.quirk("baba.level.locked-nudge", level, () => held !== isStuck(world, level, direction));
}

/** An undo gives the level the facing of the record's earliest entry. */
export function reportFacingOnRecord({ history, level }: World, facing: Direction): void {
  if (facing === level.facing || history.current.entries.some(({ type }) => type === "level")) return;
  reportLater(history.current, "reversed facing");
}

const INERT_ON_LEVEL = ["stop", "swap", "phantom", "more", "back", "word", "select", "has", "make", "fear", "follow"];

/** What the level's written rules come to as a whole. The base rule LEVEL IS STOP has no words. */
export function reportLevelRules(world: World, events: Events): void {
  const { table, level } = world;
  if (!events.hearsAll || table.namingLevel.length < 2) return;
  const holding =
    events.detect(() =>
      rulesAbout(world, "level").filter(
        (rule) => rule.words.length > 0 && !rule.target.not && meets(world, rule, level),
      ),
    ) ?? NOTHING;
  const eaters = table.namingLevel.filter(({ subject, verb }) => verb === "eat" && subject.word !== "level");
  events.applied("baba.word.level", level, holding.length > 0);
  events.applied("baba.level.rule-order", level, holding.length + eaters.length > 1);
  events.applied(
    "baba.level.inert",
    level,
    holding.some(({ verb, target }) => INERT_ON_LEVEL.includes(verb === "is" ? target.word : verb)),
  );
}

/** The clause that says what becomes of each property of the level, even where that is nothing. */
const MEETINGS: Partial<Record<Property, ClauseId>> = {
  win: "baba.level.win",
  end: "baba.level.win",
  defeat: "baba.level.defeat",
  bonus: "baba.level.bonus",
  hot: "baba.level.hot",
  melt: "baba.level.melt",
  open: "baba.level.unlock",
  shut: "baba.level.unlock",
  weak: "baba.level.weak",
  sink: "baba.level.sink",
  boom: "baba.level.sink",
  tele: "baba.level.tele",
};

const TOUCHED_BY_PLAYER = new WordSet("defeat", "win", "end", "bonus");

export function reportLevelProperty({ level, table }: World, events: Events, property: Property): void {
  const clause = MEETINGS[property];
  if (clause) events.applied(clause, level);
  if (property === "you" || property === "you2")
    events.applied("baba.level.player", level, table.usesAny(TOUCHED_BY_PLAYER));
}

export function reportNominalEmpty(world: World, events: Events, property: Property, nominally: boolean): void {
  if (world.table.withFor(property, "empty").length === 0) return;
  const fits = (empty: Empty): boolean => is(world, empty, property) && isOnLevelLayer(world, empty);
  events.applied("baba.level.touches-empties", world.level);
  events.applied(
    "baba.level.float",
    world.level,
    () => floats(world, world.level) || world.table.withFor("float", "empty").length > 0,
  );
  events.quirk("baba.level.nominal-empty", world.level, () => nominally !== world.board.empties().some(fits));
}

export function reportEaters(world: World, events: Events, rule: Rule, eaters: readonly Thing[]): void {
  events.quirk("baba.level.eaten-float", eaters, () => !eaters.some((eater) => isOnLevelLayer(world, eater)));
  events.quirk(
    "baba.empty.broken-unconditional",
    rule,
    () => rule.conditions.length === 0 && !eaters.some((eater) => meets(world, rule, eater)),
  );
}

const INERT_ON_EMPTIES: readonly Property[] = ["sink", "weak", "done", "more", "tele", "shift", "fall", "back", "word"];

export function reportInertEmpties(world: World, events: Events): void {
  const hasEmpty = (word: Property): boolean =>
    world.table.withFor(word, "empty").some((rule) => emptiesUnder(world, rule).length > 0);
  const missesPlayer = (): boolean =>
    (hasEmpty("defeat") || hasEmpty("win") || hasEmpty("end")) && players(world).length > 0;
  events.applied(
    "baba.empty.meets-no-object",
    undefined,
    () => missesPlayer() || (hasEmpty("hot") && holders(world, "melt").length > 0),
  );
  events.applied("baba.empty.inert", undefined, () => INERT_ON_EMPTIES.some(hasEmpty));
}

/** The level is doomed or has been left. */
export function reportUntransformed(world: World, events: Events, { butAll }: Plan): void {
  const wouldChange = (): boolean =>
    world.scratch.levelAsAll.length > 0 ||
    butAll.some(({ type, rule }) => type !== "emptied" && meets(world, rule, world.level));
  events.applied("baba.level.transform", world.level, wouldChange);
  if (!world.state.doom) events.open("baba.level.transform", "leaving-at-once", wouldChange);
}

export function reportLevelOutcomes(
  world: World,
  events: Events,
  plan: Plan,
  outcomes: readonly Outcome[],
  results: readonly string[],
): void {
  const { level, table, ruleset } = world;
  events.needs("baba.level.transform", "transform", results.length > 0);
  events.applied("baba.level.transform", level, outcomes.length < plan.outcomes.length);
  const isProtected = table.about("level").some(({ verb, target }) => verb === "is" && isPlain(target, "level"));
  events.applied("baba.level.protection", level, isProtected && plan.outcomes.length > 0);
  for (const outcome of outcomes) {
    const { verb, target } = outcome.rule;
    if (verb === "is") continue;
    events.applied(verb === "write" ? "baba.word.write" : "baba.word.become", level);
    if (verb === "write") reportWriting(events, level, outcome.rule);
    else if (isProtected || isPlain(target, "level") || isPlain(target, "empty"))
      events.quirk("baba.become.level", level);
    else reportBecomingMany(world, events, level);
  }
  const vanishes = ({ type }: Outcome): boolean => type === "vanish";
  if (!plan.outcomes.some(vanishes) || outcomes.some(vanishes)) return;
  if (ruleset.has["baba.level.vanish-conditions"]) events.applied("baba.level.vanish-conditions", level);
  else events.open("baba.level.vanish", "conditional-not-level");
}
