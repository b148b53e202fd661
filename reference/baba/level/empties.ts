import type { Empty } from "../board/things.ts";
import { destroy, destroyInTurn } from "../changes/destroy.ts";
import { Condemned } from "../effects/condemned.ts";
import { blastOf } from "../effects/destruction.ts";
import { meets } from "../queries/meets.ts";
import { askOfEmpty, hasPowerMemory } from "../queries/needless.ts";
import { does, floats, is, isOnLevelLayer, isPlayer, isSafe, rulesAbout } from "../queries/query.ts";
import { isPlain, type Rule } from "../table/rule.ts";
import type { Ability, Property } from "../vocabulary.ts";
import { collectBonus } from "../world/edits.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";
import { reportInertEmpties } from "./reports.ts";
import { type Course, doomAndStop, type LevelStage, leaveAndStop } from "./stage.ts";

/** An empty needs one of these for anything to happen to it at the end of a turn. */
const EFFECTIVE: readonly Ability[] = ["eat", "boom", "open", "shut", "melt", "you", "you2", "bonus", "end"];
const PLAYER: readonly Property[] = ["you", "you2"];

type Goal = "win" | "end";

/** What waits until every tile has been visited. */
interface Aftermath {
  readonly blasted: Condemned;
  readonly condemned: Empty[];
  /** The empties that reached a goal as they perished. */
  readonly reached: Record<Goal, Empty[]>;
}

/** The end-of-turn effects of each tile that is empty when its turn comes. */
export function affectEmpties({ world, safe }: LevelStage): Course {
  const { table, board } = world;
  if (table.about("empty").length === 0) return "go on";
  if (world.events) reportInertEmpties(world, world.events);
  if (EFFECTIVE.every((word) => table.withFor(word, "empty").length === 0) && !hasPowerMemory(world)) return "go on";
  const after: Aftermath = { blasted: new Condemned(world), condemned: [], reached: { win: [], end: [] } };
  for (const { isEmpty, empty } of board.tiles()) {
    if (!isEmpty) continue;
    askOfEmpty(world, empty);
    if (!safe && does(world, empty, "eat", "level") && isOnLevelLayer(world, empty)) {
      return doomAndStop(world, "baba.level.eaten", "eat", [empty]);
    }
    if (is(world, empty, "boom")) blast(world, empty, after);
    const peril = perilOf(world, empty);
    if (peril) {
      perish(world, empty, peril, after);
      continue;
    }
    const goal = goalOf(world, empty);
    if (goal) return leaveAndStop(world, goal, `baba.empty.${goal}`, [empty]);
  }
  return settle(world, after);
}

function settle(world: World, { blasted, condemned, reached }: Aftermath): Course {
  destroyInTurn(world, [...blasted.units, ...condemned]);
  for (const goal of ["win", "end"] as const) {
    const empty = reached[goal].find(({ tile }) => tile.isEmpty);
    if (empty) return leaveAndStop(world, goal, "baba.empty.win-destroyed", [empty]);
  }
  return "go on";
}

function levelLends(world: World, empty: Empty, property: Property): boolean {
  if (!is(world, world.level, property)) return false;
  world.events?.applied("baba.level.touches-empties", [empty, world.level]);
  return isOnLevelLayer(world, empty);
}

/** Whether an empty has a property itself, or lies in a level that has it. */
function meetsProperty(world: World, empty: Empty, property: Property): boolean {
  return is(world, empty, property) || levelLends(world, empty, property);
}

/** Quirk `baba.empty.blast-layer`: the layer of the blast is the one that an empty would have on the victim's tile. */
function blast(world: World, bomb: Empty, { blasted, condemned }: Aftermath): void {
  for (const unit of blastOf(world, bomb).flatMap(({ units }) => units)) {
    world.events?.quirk(
      "baba.empty.blast-layer",
      [unit, bomb],
      () => floats(world, bomb) !== floats(world, unit.tile.empty) && !isSafe(world, unit),
    );
    if (unit.floating === floats(world, unit.tile.empty)) blasted.add(unit, "boom", [bomb]);
  }
  const safe = isSafe(world, bomb);
  world.events?.emit("baba.empty.boom", safe ? "spared" : "destroyed", bomb, { word: "boom" });
  if (!safe) condemned.push(bomb);
}

/** The property by which an empty perishes, if any. BONUS is named only if nothing else fits. */
function perilOf(world: World, empty: Empty): Property | undefined {
  if (isSafe(world, empty)) {
    world.events?.applied("baba.empty.self-destruction", empty, () => threatTo(world, empty) !== undefined);
    world.events?.applied("baba.empty.bonus", empty, () => isCollected(world, empty));
    return undefined;
  }
  return threatTo(world, empty) ?? (isCollected(world, empty) ? "bonus" : undefined);
}

function threatTo(world: World, empty: Empty): Property | undefined {
  if (is(world, empty, "open") && meetsProperty(world, empty, "shut")) return "open";
  if (is(world, empty, "shut") && levelLends(world, empty, "open")) return "shut";
  if (is(world, empty, "melt") && meetsProperty(world, empty, "hot")) return "melt";
  return isPlayer(world, empty) && meetsProperty(world, empty, "defeat") ? "defeat" : undefined;
}

function isCollected(world: World, empty: Empty): boolean {
  return is(world, empty, "bonus") && PLAYER.some((word) => meetsProperty(world, empty, word));
}

/** Quirk `baba.empty.win-bonus`: an empty that is destroyed at once, if only as a bonus, does not win. */
function perish(world: World, empty: Empty, peril: Property, { condemned, reached }: Aftermath): void {
  const { has } = world.ruleset;
  if (world.events) reportPerishing(world, world.events, empty, peril);
  if (peril === "bonus" || (has["baba.empty.bonus-destroyed"] && isCollected(world, empty))) {
    world.events?.emit(peril === "bonus" ? "baba.empty.bonus" : "baba.empty.bonus-destroyed", "collected", empty, {
      word: "bonus",
    });
    collectBonus(world);
  }
  const goal = has["baba.empty.win-destroyed"] && goalOf(world, empty);
  if (goal) reached[goal].push(empty);
  if (has["baba.empty.destroyed-late"]) condemned.push(empty);
  else destroy(world, empty);
}

function goalOf(world: World, empty: Empty): Goal | undefined {
  if (isPlayer(world, empty) && meetsProperty(world, empty, "win")) return "win";
  return endsLevel(world, empty) ? "end" : undefined;
}

/** Quirk `baba.empty.end-order`: an empty that is YOU itself ends the level only if END comes before every such rule. */
function endsLevel(world: World, empty: Empty): boolean {
  if (!is(world, empty, "end")) return false;
  if (PLAYER.some((word) => levelLends(world, empty, word))) return true;
  if (!isPlayer(world, empty)) return false;
  const gives = ({ verb, target }: Rule, word: Property): boolean => verb === "is" && isPlain(target, word);
  const first = rulesAbout(world, "empty").find(
    (rule) => (gives(rule, "end") || PLAYER.some((word) => gives(rule, word))) && meets(world, rule, empty),
  );
  const ends = first?.target.word === "end";
  world.events?.quirk("baba.empty.end-order", empty, !ends);
  return ends;
}

function reportPerishing(world: World, events: Events, empty: Empty, peril: Property): void {
  const { ruleset, table } = world;
  events.emit(peril === "bonus" ? "baba.empty.bonus" : "baba.empty.self-destruction", "destroyed", empty, {
    word: peril,
  });
  events.applied("baba.empty.bonus", empty, () => peril !== "bonus" && isCollected(world, empty));
  events.applied(
    "baba.empty.destroyed-late",
    empty,
    ruleset.has["baba.empty.destroyed-late"] && table.withFor("has", "empty").length > 0,
  );
  const goal = events.detect(() => goalOf(world, empty));
  if (goal) events.applied(`baba.empty.${goal}`, empty);
  if (ruleset.has["baba.empty.win-destroyed"]) events.applied("baba.empty.win-destroyed", empty, goal !== undefined);
  else events.quirk("baba.empty.win-bonus", empty, peril === "bonus" && goal === "win");
}
