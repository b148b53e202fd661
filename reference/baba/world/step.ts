import type { VersionedClauseId } from "../clauses.ts";
import { WordSet } from "../table/word-set.ts";
import type { Ability } from "../vocabulary.ts";
import type { World } from "./world.ts";

/** An entry in a list of stages, phases or effects. */
export interface Step<Run> {
  /** The words of which some rule must use one for it to do anything. */
  readonly needs: WordSet | undefined;
  /** The clause that a ruleset must have for it to be played. */
  readonly given: VersionedClauseId | undefined;
  readonly run: Run;
}

export function always<Run>(run: Run): Step<Run> {
  return { needs: undefined, given: undefined, run };
}

export function when<Run>(words: readonly Ability[], run: Run): Step<Run> {
  return { needs: new WordSet(...words), given: undefined, run };
}

/** A step that only one version has. */
export function given<Run>(clause: VersionedClauseId, { needs, run }: Step<Run>): Step<Run> {
  return { needs, given: clause, run };
}

export function isDue(world: World, step: Step<unknown>): boolean {
  if (step.needs !== undefined && !world.table.usesAny(step.needs)) return false;
  return step.given === undefined || world.ruleset.has[step.given];
}
