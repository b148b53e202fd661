import type { Scenario } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import type { Fields } from "../../model/fields.ts";
import type { Result } from "../../reference/session.ts";
import type { Dice } from "./dice.ts";

/** A scenario with what the reference makes of it. */
export interface Script extends Scenario {
  /** For the start, then for each action. */
  results: Result[];
  /** The trace as it stood after each result, so that a script can be cut short without being played again. */
  traces: { features: string[]; quirks: string[] }[];
}

/** Makes one candidate. Most are never asked for, as each one that is kept leads to a fresh list. */
export type Edit = () => Scenario;

/** All that the fuzzer knows of a game. */
export interface Fuzzing {
  /** A random scenario that keeps to the declaration as far as can be told without playing it. */
  generate(dice: Dice, declaration: Declaration): Scenario;
  /** Whether the original is known to give this last result. It adds to what the trace marks as unsettled. */
  isKnown(scenario: Scenario, result: Result): boolean;
  /** Whether no step may follow this result. */
  isOver(result: Result): boolean;
  /** Whether a scenario does more than fail at the start or idle along. */
  isLively(script: Script): boolean;

  /** Kinds of simplification, the boldest first. */
  shrinks: readonly ((script: Script) => Edit[])[];
  /** A whole number that every simplification lowers. */
  weight(scenario: Scenario): number;
  /** Such as `7 objects`. */
  size(setup: unknown): string;

  /** What a scenario uses, in tiers from the telling to the commonplace. */
  traits(script: Script): string[][];
  /** The scenario with one of its traits exchanged for others. */
  variants?(script: Script, trait: string): Edit[];
  /** The kind of a difference, from its path, free of the names and places that a scenario happens to have. */
  symptomOf(path: string): string;
  /** The symptoms after which two games have parted for good, the most basic first. */
  decisive: readonly string[];
  /** The keys under `expect` that tell one field's right value from a wrong one, and ask no more than that. */
  expectation(field: string, expected: unknown, actual: unknown, setup: unknown): Fields;
}
