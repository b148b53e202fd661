import { type Empty, inheritedRole, type Unit } from "../board/things.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { meets } from "../queries/meets.ts";
import { emptiesUnder, rulesWith } from "../queries/query.ts";
import { defer } from "../world/deferred.ts";
import { newTag, remove } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { spawn } from "./create.ts";
import { becomeAll } from "./is-all.ts";
import { type Outcome, plansOf } from "./outcomes.ts";

/** The original name of an object that came from an empty. No object has it. */
const FROM_EMPTY = "";

/** Plans every transformation on an unchanging board. The next commit carries them out. */
export function planTransformations(world: World): void {
  for (const [kind, { outcomes, allRules }] of plansOf(world.table)) {
    for (const rule of allRules) defer(world, { carryOut: () => becomeAll(world, rule) });
    if (kind === "empty") planForEmpties(world, outcomes);
    else if (outcomes.length > 0) for (const unit of world.board.ofKind(kind)) planForObject(world, unit, outcomes);
  }
}

/** Every outcome that holds applies, unless the object reverts. Only the first in the list hands on the tag. */
function planForObject(world: World, unit: Unit, outcomes: readonly Outcome[]): void {
  world.observer?.planning(unit, outcomes);
  if (world.scratch.fresh.has(unit)) return;
  for (const outcome of outcomes) {
    const reverts = outcome.type === "revert";
    if (!meets(world, outcome.rule, unit) || (reverts && unit.name === unit.original)) continue;
    world.scratch.fresh.add(unit);
    defer(world, { unit, carryOut: () => transform(world, unit, outcome, outcome === outcomes[0]) });
    if (reverts) return;
  }
}

function transform(world: World, source: Unit, outcome: Outcome, inheritsTag: boolean): void {
  world.events?.needs("baba.change.transform", "transform");
  const { tile, facing, original } = source;
  const name = outcome.type === "become" ? outcome.name : outcome.type === "revert" ? original : undefined;
  if (outcome.type === "emptied" || name === FROM_EMPTY) {
    world.scratch.emptied.add(tile);
  } else if (name !== undefined) {
    const tag = inheritsTag ? source.tag : newTag(world);
    const role = inheritedRole(source, name);
    const { kind } = spawn(world, { name, facing, tag, original, role }, tile, source);
    world.events?.applied("baba.icon.inherit", source, role !== undefined);
    world.events?.applied("baba.icon.blank", source, name === "level" && role !== "open");
    world.events?.quirk("baba.level.revert-unlocks", source, role !== source.role);
    if (world.table.uses("word") && (isWordSubject(world, kind) || isWordArgument(world, kind)))
      world.state.stale = true;
  }
  remove(world, source);
}

function planForEmpties(world: World, outcomes: readonly Outcome[]): void {
  for (const outcome of outcomes) {
    if (outcome.type !== "become") continue;
    for (const empty of emptiesUnder(world, outcome.rule)) {
      if (!world.scratch.emptied.has(empty.tile)) defer(world, { carryOut: () => fill(world, empty, outcome.name) });
    }
  }
}

function fill(world: World, empty: Empty, name: string): void {
  world.events?.needs("baba.change.transform", "transform");
  const { tile } = empty;
  const facing = facingOrRandom(world, empty);
  const unit = spawn(world, { name, facing, tag: newTag(world), original: FROM_EMPTY, role: undefined }, tile);
  world.scratch.newborn.add(unit);
  world.scratch.emptied.add(tile);
  if (isWordSubject(world, unit.kind)) world.state.stale = true;
}

function isWordSubject(world: World, kind: string): boolean {
  return world.table.withFor("word", kind).length > 0;
}

/** A negated argument counts for every kind. */
function isWordArgument(world: World, kind: string): boolean {
  const rules = rulesWith(world, "word");
  return rules.some(({ conditions }) =>
    conditions.some(({ args }) => args.some((arg) => arg.not || arg.word === kind)),
  );
}
