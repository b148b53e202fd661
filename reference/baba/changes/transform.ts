import { NOTHING, plus } from "../board/collections.ts";
import { inheritedRole, type Unit } from "../board/things.ts";
import { leaveGhost } from "../queries/ghosts.ts";
import { meets } from "../queries/meets.ts";
import { rulesWith } from "../queries/query.ts";
import { refreshNewObject } from "../status/refresh.ts";
import { isPlain } from "../table/rule.ts";
import { WordSet } from "../table/word-set.ts";
import { defer } from "../world/deferred.ts";
import { newTag, remove } from "../world/edits.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { FROM_EMPTY, spawn } from "./create.ts";
import { planForEmpties } from "./fill.ts";
import { doAllJob, isUsedUpByAll, makeOneOfEverything } from "./is-all.ts";
import { type Outcome, plansOf } from "./outcomes.ts";
import { reportOutcomes, reportPlanning, reportPlans, reportTransformation } from "./transform-reports.ts";

const WORD = new WordSet("word");

/** Plans every transformation on an unchanging board. The next commit carries them out. */
export function planTransformations(world: World): void {
  const allIsOutcome = world.ruleset.has["baba.change.all-outcome"];
  for (const plan of plansOf(world.table)) {
    const { kind } = plan;
    if (!allIsOutcome) for (const rule of plan.allRules) defer(world, { carryOut: () => doAllJob(world, rule) });
    const outcomes = allIsOutcome ? plan.outcomes : plan.butAll;
    if (outcomes.length === 0) continue;
    // The result of the first outcome inherits the tag, unless ALL is among them.
    const heir = outcomes.some(({ type }) => type === "all") ? undefined : outcomes[0];
    if (kind === "empty") planForEmpties(world, outcomes);
    else for (const unit of world.board.ofKind(kind)) planForObject(world, unit, outcomes, heir);
  }
  if (world.events) reportPlans(world, world.events);
}

function planForObject(world: World, unit: Unit, outcomes: readonly Outcome[], heir: Outcome | undefined): void {
  if (world.events) reportPlanning(world, world.events, unit, outcomes);
  if (world.scratch.fresh.has(unit)) return;
  const chosen = outcomesFor(world, unit, outcomes);
  if (chosen.length === 0) return;
  world.scratch.fresh.add(unit);
  defer(world, { unit, carryOut: () => transform(world, unit, chosen, heir) });
}

/** Every outcome that holds applies, unless the object reverts. */
function outcomesFor(world: World, unit: Unit, outcomes: readonly Outcome[]): readonly Outcome[] {
  let chosen: readonly Outcome[] = NOTHING;
  for (const outcome of outcomes) {
    if (!meets(world, outcome.rule, unit) || isUnknownEmpty(world, unit, outcome)) continue;
    if (outcome.type !== "revert") chosen = plus(chosen, outcome);
    else if (unit.name !== unit.original) return [outcome];
  }
  return chosen;
}

/** Quirk `baba.rules.unknown-empty`: NOT ALL can bring EMPTY into a rule without making it a known noun. */
function isUnknownEmpty(world: World, unit: Unit, { type }: Outcome): boolean {
  const isUnknown = type === "emptied" && !isKnown(world, "empty");
  world.events?.quirk("baba.rules.unknown-empty", unit, isUnknown);
  return isUnknown;
}

function transform(world: World, source: Unit, outcomes: readonly Outcome[], heir: Outcome | undefined): void {
  if (world.events) reportOutcomes(world, world.events, source, outcomes);
  let stays = false;
  for (const outcome of outcomes) {
    if (outcome.type === "all") stays = !(makeOneOfEverything(world, source) && isUsedUpByAll(source));
    // Quirk `baba.undo.original-lost`: with no name to go back to, REVERT does nothing.
    else if (outcome.type === "revert" && source.original === undefined) stays = true;
    else turnInto(world, source, outcome, outcome === heir);
    if (!world.ruleset.has["baba.change.source-last"]) remove(world, source);
  }
  if (stays) return;
  if (world.events && outcomes.some(({ type }) => type === "all")) {
    world.events.emit("baba.change.text-is-all", "destroyed", source, { word: "all" });
  }
  remove(world, source);
}

function turnInto(world: World, source: Unit, outcome: Outcome, inheritsTag: boolean): void {
  const { tile, facing, original } = source;
  const name = outcome.type === "become" ? outcome.name : outcome.type === "revert" ? original : undefined;
  if (name === undefined || name === FROM_EMPTY) {
    if (world.events) reportTransformation(world, world.events, source, outcome);
    if (outcome.type === "vanish") return;
    world.scratch.emptied.add(tile);
    if (source.gone) leaveGhost(world, source);
    return;
  }
  const tag = inheritsTag ? source.tag : newTag(world);
  const result = spawn(world, { name, facing, tag, original, role: inheritedRole(source, name) }, tile, source);
  if (world.events) reportTransformation(world, world.events, source, outcome, result);
  refreshNewObject(world, result);
  if (world.table.usesAny(WORD) && isNamedByWordRule(world, result.kind)) world.state.stale = true;
}

/** As the subject, or as an argument of the conditions. A negated argument counts for every kind. */
function isNamedByWordRule(world: World, kind: string): boolean {
  return rulesWith(world, "word").some(
    ({ subject, conditions }) =>
      isPlain(subject, kind) || conditions.some(({ args }) => args.some((arg) => arg.not || arg.word === kind)),
  );
}
